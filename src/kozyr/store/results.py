"""Finished matches: each player's part in them, and their running totals."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, String, bindparam, insert, select, update

from kozyr.store.engine.database import Database
from kozyr.store.people import Person, find_person, undeleted
from kozyr.store.ratings import Rated, Skill, keep_skill, players_at
from kozyr.store.schema import people, results, tallies


class Part(NamedTuple):
    person: str
    seat: int
    outcome: str
    scores: str
    """Their own first, as in "4:12"."""
    tallies: Mapping[str, int]


class Match(NamedTuple):
    table_id: str
    game: str
    at: int
    parts: Sequence[Part]
    rate: Callable[[Mapping[str, Rated]], Mapping[str, Skill]] | None
    """From the players on record to their new skills. None for a casual match."""


_WHO, _WHICH_GAME = bindparam("who", type_=String), bindparam("which_game", type_=String)
_ADD_TALLY = insert(tallies)
_RAISE_TALLY = (
    update(tallies)
    .filter_by(person_id=_WHO, game=_WHICH_GAME, kind=bindparam("which_kind"))
    .values(total=tallies.c.total + bindparam("more"))
)
_ADD_RESULT = insert(results)


def _raise_tally(db: Connection, person: str, game: str, kind: str, more: int) -> None:
    which = {"who": person, "which_game": game, "which_kind": kind, "more": more}
    if not db.execute(_RAISE_TALLY, which).rowcount:
        db.execute(_ADD_TALLY, {"person_id": person, "game": game, "kind": kind, "total": more})


def count_one(db: Connection, person: str, game: str, kind: str) -> None:
    if undeleted(db, [person]):
        _raise_tally(db, person, game, kind, 1)


def _record_part(
    db: Connection, match: Match, part: Part, old: Skill | None, new: Skill | None
) -> None:
    key = {"person_id": part.person, "game": match.game}
    if new:
        keep_skill(db, part.person, match.game, new)
    for kind, more in part.tallies.items():
        _raise_tally(db, part.person, match.game, kind, more)
    facts = {"seat": part.seat, "outcome": part.outcome, "scores": part.scores, "at": match.at}
    change = {"mu_before": old and new and old.mu, "mu_after": new and new.mu}
    db.execute(_ADD_RESULT, dict(table_id=match.table_id, **key, **facts, **change))


def record(db: Connection, match: Match) -> None:
    everybody = [part.person for part in match.parts]
    # It locks them too, since one person's two matches can end at the same moment on two nodes.
    remaining = undeleted(db, everybody)
    before = players_at(db, match.table_id, everybody, match.game, match.at) if match.rate else {}
    after = match.rate(before) if match.rate else {}
    for part in match.parts:
        if part.person in remaining:
            old = before[part.person].skill if before else None
            _record_part(db, match, part, old, after.get(part.person))


class Played(NamedTuple):
    """`mu_after` is None for a casual match, and `mu_before` for a first rated one too."""

    table_id: str
    person_id: str
    game: str
    seat: int
    outcome: str
    scores: str
    mu_before: float | None
    mu_after: float | None
    at: int
    name: str


_PLAYED = select(*results.c[Played._fields[:-1]], people.c.name).join(people)
_HISTORY = (
    _PLAYED.where(results.c.person_id == _WHO, results.c.at < bindparam("before"))
    .order_by(results.c.at.desc())
    .limit(bindparam("most"))
)
_AT_TABLE = _PLAYED.where(results.c.table_id == bindparam("table")).order_by(results.c.seat)
_COURSE = (
    select(results.c.mu_after)
    .filter_by(person_id=_WHO, game=_WHICH_GAME)
    .where(results.c.mu_after.is_not(None))
    .order_by(results.c.at.desc())
    .limit(bindparam("most"))
)
_TALLIES = select(tallies.c.game, tallies.c.kind, tallies.c.total).filter_by(person_id=_WHO)


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def _rows(self, query: Executable, **values: object) -> Sequence[Any]:
        return await self._database.look_up(lambda db: db.execute(query, values).all())

    async def player(self, person: str) -> Person | None:
        return await self._database.look_up(partial(find_person, person_id=person))

    async def tallies_of(self, person: str) -> dict[str, dict[str, int]]:
        by_game: dict[str, dict[str, int]] = {}
        for game, kind, total in await self._rows(_TALLIES, who=person):
            by_game.setdefault(game, {})[kind] = total
        return by_game

    async def history_of(self, person: str, before: int, most: int) -> list[Played]:
        """The latest first."""
        rows = await self._rows(_HISTORY, who=person, before=before, most=most)
        return [Played(*row) for row in rows]

    async def course_of(self, person: str, game: str, most: int) -> list[float]:
        """The person's skill after each of their latest rated matches, oldest first."""
        rows = await self._rows(_COURSE, who=person, which_game=game, most=most)
        return [mu for (mu,) in reversed(rows)]

    async def at_tables(self, table_ids: Sequence[str]) -> list[Played]:
        """At a few."""
        return [
            Played(*row) for each in table_ids for row in await self._rows(_AT_TABLE, table=each)
        ]
