"""Finished tournaments keep their standings, and entrants the names that they played under.

Those already finished are scored here as they were then, and put in their stored order.
"""

import json
from collections import defaultdict
from statistics import fmean
from typing import Any, TypeAlias

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

Json: TypeAlias = dict[str, Any]


def _tables() -> None:
    no: Json = {"nullable": False, "server_default": sa.false()}
    op.add_column("tournaments", sa.Column("drawing", sa.Boolean, **no))
    op.add_column("placings", sa.Column("trophy", sa.Boolean, **no))
    op.add_column("entrants", sa.Column("name", sa.String, nullable=False, server_default=""))
    op.create_index("ix_tournaments_organiser", "tournaments", ["organiser"])
    for table, column in {
        "final_standings": sa.Column("standings", sa.Text, nullable=False),
        "strikes": sa.Column("person_id", sa.String, primary_key=True),
    }.items():
        key = sa.ForeignKey("tournaments.id")
        op.create_table(table, sa.Column("tournament_id", sa.String, key, primary_key=True), column)


def _against_the_rest(values: Any) -> list[float]:
    others = len(values) - 1
    return [value - (sum(values) - value) / others if others else 0.0 for value in values]


class _Finished:
    def __init__(self, db: sa.Connection, id: str, plan: Json) -> None:
        def rows(columns: str, table: str) -> Any:
            query = sa.text(f"SELECT {columns} FROM {table} WHERE tournament_id = :id")
            return db.execute(query, {"id": id}).all()

        self.plan = plan
        self.rounds = [json.loads(draw) for _, draw in sorted(rows("number, draw", "rounds"))]
        self.sittings = [each for round in self.rounds for each in round["sittings"]]
        self.teams = [team for round in self.rounds for team in round["new_teams"]]
        self.results = {
            table: json.loads(text) for table, text in rows("table_id, result", "round_results")
        }
        self.entrants = dict(rows('person_id, "out"', "entrants"))
        self.placings = rows("person_id, place, points", "placings")

    def _at_table(self, sitting: Json) -> list[float]:
        is_kozel = self.plan["game"] == "kozel"
        if sitting["table"] is None:
            return [self.plan["deals"] * (1.0 if is_kozel else 0.5)] * len(sitting["teams"])
        scores = self.results[sitting["table"]]["scores"]
        return _against_the_rest(
            [-each if is_kozel else each / (len(scores) - 1) for each in scores]
        )

    def _scores(self, sittings: list[Json]) -> dict[int, float | None]:
        scores: Any = [self._at_table(each) for each in sittings]
        if self.plan["format"] == "duplicate":
            scores = zip(*map(_against_the_rest, zip(*scores, strict=True)), strict=True)
        return {
            team: score
            for sitting, at_table in zip(sittings, scores, strict=True)
            for team, score in zip(sitting["teams"], at_table, strict=True)
        }

    def _places(self, sittings: list[Json]) -> dict[int, float | None]:
        places: dict[int, float | None] = {}
        for sitting in sittings:
            places |= dict.fromkeys(sitting["teams"])
            if result := self.results.get(sitting["table"]):
                stayed = set(result["came"]) - set(result["left"])
                order = [sitting["teams"][side] for side in result["order"]]
                order = [team for team in order if team is not None]
                gone = {team: stayed.isdisjoint(self.teams[team]) for team in order}
                order.sort(key=gone.__getitem__)
                places |= {team: place for place, team in enumerate(order, 1)}
        return places

    def by_round_reached(self) -> list[tuple[Any, int, Json]]:
        rounds, merits = [self._places(each["sittings"]) for each in self.rounds], []
        for team in range(len(self.teams)):
            reached, places = sum(team in each for each in rounds), [e.get(team) for e in rounds]
            figures = {"score": reached, "opponents": None, "by_round": places}
            merits.append(((-reached, places[reached - 1] or 1), team, figures))
        return sorted(merits)

    def by_score(self) -> list[tuple[Any, int, Json]]:
        rounds = [self._scores(each["sittings"]) for each in self.rounds]
        met: dict[int, list[int]] = defaultdict(list)
        for teams in (each["teams"] for each in self.sittings):
            for team in teams:
                met[team] += [other for other in teams if other not in (team, None)]
        by_team = [[each.get(team) for each in rounds] for team in range(len(self.teams))]
        totals, merits = [round(sum(filter(None, each)), 6) for each in by_team], []
        for team, by_round in enumerate(by_team):
            opponents = round(fmean([totals[other] for other in met[team]] or [0]), 6)
            best = max(score for score in by_round if score is not None)
            figures = {"score": totals[team], "opponents": opponents, "by_round": by_round}
            merits.append(((-totals[team], -opponents, -best), team, figures))
        return sorted(merits)

    def notes(self) -> dict[str, str]:
        notes = {person: out for person, out in self.entrants.items() if out}
        for sitting in self.sittings:
            if result := self.results.get(sitting["table"]):
                for person in filter(None, sitting["seats"]):
                    if person not in result["came"]:
                        notes.setdefault(person, "no_show")
                    elif person in result["left"]:
                        notes.setdefault(person, "withdrawn")
        return notes

    def _final_places(self, order: list[int], notes: dict[str, str]) -> dict[int, int]:
        """A deleted person's placing is gone, so they get a place only where one stands empty."""
        stored = {person: place for person, place, _ in self.placings}
        places = {team: stored[p] for team in order for p in self.teams[team] if p in stored}
        last = max((place + points - 1 for _, place, points in self.placings), default=None)
        above, deleted = 0, list[int]()
        for team in [*order, -1]:
            if team == -1 or team in places:
                below = places.get(team, (last or len(order)) + 1)
                # One who deleted their account in mid-tournament was placed even as a no-show.
                came = sorted(deleted, key=lambda each: self._never_came(each, notes))
                chosen = sorted(came[: below - above - 1], key=deleted.index)
                places |= {each: place for place, each in enumerate(chosen, above + 1)}
                above, deleted = below, []
            elif any(person not in self.entrants for person in self.teams[team]):
                deleted.append(team)
        return places

    def _never_came(self, team: int, notes: dict[str, str]) -> bool:
        deleted = (person for person in self.teams[team] if person not in self.entrants)
        return all(notes.get(person) == "no_show" for person in deleted)

    def rows(self) -> list[Json]:
        merits = self.by_round_reached() if self.plan["format"] == "knockout" else self.by_score()
        stored, notes = {person for person, *_ in self.placings}, self.notes()
        places, rows = self._final_places([team for _, team, _ in merits], notes), []
        for _, team, figures in merits:
            people, place = self.teams[team], places.get(team)
            placed = [p for p in people if place and (p in stored or p not in self.entrants)]
            groups = [placed] * bool(placed) + [[each] for each in people if each not in placed]
            for at, group in enumerate(groups):
                members, said = [*map(people.index, group)], {*map(notes.get, group)}
                row = {"team": team, "members": members, "place": None, "figures": None}
                row |= {} if at else {"place": place, "figures": figures}
                rows.append(row | {"note": said.pop() if len(said) == 1 else None})
        return sorted(rows, key=lambda row: row["place"] or len(self.teams) + 1)


def upgrade() -> None:
    _tables()
    op.execute("UPDATE placings SET trophy = (place <= 3)")
    op.execute("UPDATE entrants SET name = (SELECT name FROM people WHERE id = person_id)")
    op.execute(
        "INSERT INTO strikes SELECT tournament_id, person_id FROM entrants JOIN tournaments "
        "ON id = tournament_id WHERE status = 'running' AND \"out\" = 'removed'"
    )
    db = op.get_bind()
    finished = db.execute(sa.text("SELECT id, plan FROM tournaments WHERE status = 'finished'"))
    for id, plan in finished.all():
        rows = _Finished(db, id, json.loads(plan)).rows()
        final = json.dumps({"rows": rows, "trophies": True, "earlier_rules": True})
        insert = sa.text("INSERT INTO final_standings VALUES (:id, :final)")
        db.execute(insert, {"id": id, "final": final})
