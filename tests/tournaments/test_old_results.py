"""Tournaments that 0.1.0 finished keep their order and figures, though it scored them otherwise."""

import asyncio
import json

import pytest

from kozyr.club.tournaments.plan import stored_text
from kozyr.club.tournaments.state import TournamentState
from kozyr.server.schemas.tournaments import page_for_anybody
from kozyr.store.engine.migrating import upgrade
from kozyr.store.engine.sqlite import FILE_NAME, SqliteFolder, sqlite_engine
from kozyr.store.tournament_lists import TournamentLists
from kozyr.store.tournaments import Tournaments
from tests.tournaments.paper import entered, put_out, with_round


def stored_by_the_old_release(folder, state, placings, deleted):
    rows = {
        "people (id, name, created_at)": [(each, each.upper(), 0) for each in state.entrants],
        "tables": [(table, 1, "finished", None, 0) for table in state.results],
        "tournaments": [(*state.tournament[:7], "finished", len(state.rounds), True)],
        "entrants": [("t", *it[:6]) for id, it in state.entrants.items() if id not in deleted],
        "rounds": [("t", at, stored_text(each)) for at, each in enumerate(state.rounds, 1)],
        "round_results": [("t", table, stored_text(it)) for table, it in state.results.items()],
        "placings": [("t", *each) for each in placings if each[0] not in deleted],
    }
    with sqlite_engine(folder / FILE_NAME).begin() as db:
        upgrade(db, "0006")
        for table, values in rows.items():
            marks = ", ".join("?" * len(values[0]))
            db.exec_driver_sql(f"INSERT INTO {table} VALUES ({marks})", values)


async def reopened(folder):
    database = SqliteFolder(folder).open()
    try:
        state = TournamentState.of(await Tournaments(database).read("t", 0))
        return page_for_anybody(state), await TournamentLists(database).trophies(0, "p3", 9)
    finally:
        await database.close()


@pytest.mark.parametrize("deleted", [[], ["p1"], ["p0"], ["p0", "p1"]], ids=json.dumps)
def test_a_leader_who_withdrew_stays_first_and_the_removed_stay_out(tmp_path, deleted):
    state = entered(4, game="penki-kirciai", players=2, rounds=2)
    state = with_round(state, lambda each: [9 if 0 in each.teams else 2, 0])
    state = with_round(put_out(put_out(state, "p0"), "p1", why="removed"), lambda _: [1, 0])
    stored_by_the_old_release(tmp_path, state, [("p0", 1, 3), ("p3", 2, 2), ("p2", 3, 1)], deleted)
    page, trophies = asyncio.run(reopened(tmp_path))
    assert [(r.people, r.place, r.score, r.opponents, r.by_round) for r in page.standings] == [
        (["p0"], 1, 9, -10, [9, None]),
        (["p3"], 2, -1, -4, [-2, 1]),
        (["p2"], 3, -10, 4, [-9, -1]),
        (["p1"], None, 2, -1, [2, None]),
    ]
    assert [place for _, place in trophies] == [2]
    assert "P3" in [each.name for each in page.competitors]


def test_a_deleted_no_show_keeps_the_place_that_was_stored_for_them(tmp_path):
    state = entered(2, game="penki-kirciai", players=2, rounds=1)
    state = with_round(state, lambda _: [1, 0], missing=["p0"])
    stored_by_the_old_release(tmp_path, state, [("p0", 1, 2), ("p1", 2, 1)], ["p0"])
    page, _ = asyncio.run(reopened(tmp_path))
    assert [(row.people, row.place) for row in page.standings] == [(["p0"], 1), (["p1"], 2)]
