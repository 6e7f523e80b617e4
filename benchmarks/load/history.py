"""A club with a long past, made by copying the rows of a few real matches for other people.

Playing 100,000 matches would take hours. The copies' ratings are a random walk, and their packed
actions still name the first players.
"""

import asyncio
import random
import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.load import servers, tables
from benchmarks.load.sizes import all_packed
from benchmarks.load.tally import Tally
from kozyr.club.ratings.rating import NEWCOMER
from kozyr.club.table.opening import new_table_id
from kozyr.store.engine.sqlite import FILE_NAME

ORIGINALS = 20
MATCHES_A_PERSON = 20
MEMBERS = 0.2

_SWAPPED = "replace(replace(replace(replace({}, :p0, :q0), :p1, :q1), :p2, :q2), :p3, :q3)"
_COPY_TABLE = (
    "INSERT INTO tables (id, version, status, updated_at, packed_at) "
    "SELECT :copy, version, status, :at, :at FROM tables WHERE id = :original",
    "INSERT INTO packed_logs "
    "SELECT :copy, version, data FROM packed_logs WHERE table_id = :original",
    "INSERT INTO entries (table_id, version, at, event, named) "
    f"SELECT :copy, version, at, {_SWAPPED.format('event')}, {_SWAPPED.format('named')} "
    "FROM entries WHERE table_id = :original",
)
_COPY_PART = (
    "INSERT INTO sitters (table_id, person_id) VALUES (:copy, :person)",
    "INSERT INTO results "
    "(table_id, person_id, game, seat, outcome, scores, mu_before, mu_after, at) "
    "SELECT :copy, :person, game, seat, outcome, scores, :mu_before, :mu_after, :at "
    "FROM results WHERE table_id = :original AND seat = :seat",
)
_SUM_UP = (
    "INSERT INTO ratings (person_id, game, mu, sigma, matches) "
    "SELECT person_id, game, mu_after, 5, matches FROM ("
    "SELECT person_id, game, mu_after, max(at), count(*) AS matches FROM results "
    "WHERE mu_after IS NOT NULL GROUP BY person_id, game)",
    "INSERT INTO tallies (person_id, game, kind, total) "
    "SELECT person_id, game, outcome, count(*) FROM results "
    "WHERE mu_after IS NOT NULL GROUP BY person_id, game, outcome",
)


def _person(number: int) -> str:
    return f"{number:016x}"


KEENEST = _person(0)
"""Has played the most, and more in a club with a longer past."""


def _company(people: int) -> list[str]:
    """A few regulars play far more than the rest."""
    drawn: set[str] = set()
    while len(drawn) < tables.SEATS:
        drawn.add(_person(int(people * random.random() ** 2)))
    return list(drawn)


async def _play_originals(folder: Path) -> list[str]:
    async with servers.club(folder) as server:
        tokens, pace = await tables.guests(server.client), tables.Pace(Tally())
        matches = (tables.match_of_programs(server.client, tokens, pace) for _ in range(ORIGINALS))
        played = await asyncio.gather(*matches)
        await all_packed(folder)
        return played


def _copy(
    db: sqlite3.Connection, original: str, company: list[str], at: int, skills: dict[str, float]
) -> None:
    players = "SELECT person_id FROM results WHERE table_id = ? ORDER BY seat"
    match = {"original": original, "copy": new_table_id(), "at": at}
    swaps = {f"p{seat}": row[0] for seat, row in enumerate(db.execute(players, [original]))}
    swaps |= {f"q{seat}": person for seat, person in enumerate(company)}
    for statement in _COPY_TABLE:
        db.execute(statement, match | swaps)
    for seat, person in enumerate(company):
        before = skills.get(person, NEWCOMER.mu)
        after = skills[person] = before + random.gauss(0, 0.5)
        part = {"seat": seat, "person": person, "mu_before": before, "mu_after": after}
        for statement in _COPY_PART:
            db.execute(statement, match | part)


async def fill(folder: Path, matches: int) -> None:
    originals, people = await _play_originals(folder), matches * tables.SEATS // MATCHES_A_PERSON
    skills: dict[str, float] = {}
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        db.executescript("PRAGMA journal_mode=OFF; PRAGMA cache_size=-200000")
        db.executemany(
            "INSERT INTO people (id, name, created_at, member) VALUES (?, ?, 0, ?)",
            ((_person(n), f"Player {n}", random.random() < MEMBERS) for n in range(people)),
        )
        for at in range(matches - ORIGINALS):
            _copy(db, random.choice(originals), _company(people), at, skills)
        for statement in _SUM_UP:
            db.execute(statement)
