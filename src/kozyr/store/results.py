"""Finished matches: each player's part, their ratings and their running totals."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import Connection, String, bindparam, func, insert, select, update

from kozyr.store.database import Database
from kozyr.store.people import Person, find_person
from kozyr.store.schema import people, ratings, results, tallies
from kozyr.store.statements import Statement


class Skill(NamedTuple):
    mu: float
    sigma: float
    matches: int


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
    rate: Callable[[Mapping[str, Skill]], Mapping[str, Skill]] | None
    """From the skills on record to the new ones. None for a casual match."""


_WHO, _WHICH_GAME = bindparam("who", type_=String), bindparam("which_game", type_=String)
_LOCK = Statement(select(people.c.id).filter_by(id=_WHO).with_for_update(key_share=True))
_SKILLS = Statement(select(ratings.c.game, *ratings.c[Skill._fields]).filter_by(person_id=_WHO))
_ADD_RATING = Statement(insert(ratings))
_SET_RATING = Statement(
    update(ratings)
    .filter_by(person_id=_WHO, game=_WHICH_GAME)
    .values({field: bindparam(field) for field in Skill._fields})
)
_ADD_TALLY = Statement(insert(tallies))
_RAISE_TALLY = Statement(
    update(tallies)
    .filter_by(person_id=_WHO, game=_WHICH_GAME, kind=bindparam("which_kind"))
    .values(total=tallies.c.total + bindparam("more"))
)
_ADD_RESULT = Statement(insert(results))


def _skills(db: Connection, person: str) -> dict[str, Skill]:
    return {game: Skill(*skill) for game, *skill in _SKILLS.rows(db, who=person)}


def _record_part(
    db: Connection, match: Match, part: Part, old: Skill | None, new: Skill | None
) -> None:
    key, whose = (
        {"person_id": part.person, "game": match.game},
        {"who": part.person, "which_game": match.game},
    )
    if new and not _SET_RATING.run(db, **whose, **new._asdict()):
        _ADD_RATING.run(db, **key, **new._asdict())
    for kind, total in part.tallies.items():
        if not _RAISE_TALLY.run(db, **whose, which_kind=kind, more=total):
            _ADD_TALLY.run(db, **key, kind=kind, total=total)
    facts = {"seat": part.seat, "outcome": part.outcome, "scores": part.scores, "at": match.at}
    change = {"mu_before": old and new and old.mu, "mu_after": new and new.mu}
    _ADD_RESULT.run(db, table_id=match.table_id, **key, **facts, **change)


def record(db: Connection, match: Match) -> None:
    before = {}
    for person in sorted(part.person for part in match.parts):
        # Locked, since one person's two matches can end at the same moment on two nodes.
        _LOCK.rows(db, who=person)
        if match.rate and (skill := _skills(db, person).get(match.game)):
            before[person] = skill
    after = match.rate(before) if match.rate else {}
    for part in match.parts:
        _record_part(db, match, part, before.get(part.person), after.get(part.person))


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


class Leader(NamedTuple):
    id: str
    name: str
    avatar: str
    bot_account: bool
    mu: float
    matches: int


_PLAYED = select(*results.c[Played._fields[:-1]], people.c.name).join(people)
_HISTORY = Statement(
    _PLAYED.where(results.c.person_id == _WHO, results.c.at < bindparam("before"))
    .order_by(results.c.at.desc())
    .limit(bindparam("most"))
)
_AT_TABLE = Statement(
    _PLAYED.where(results.c.table_id == bindparam("table")).order_by(results.c.seat)
)
_COURSE = Statement(
    select(results.c.mu_after)
    .filter_by(person_id=_WHO, game=_WHICH_GAME)
    .where(results.c.mu_after.is_not(None))
    .order_by(results.c.at.desc())
    .limit(bindparam("most"))
)
_TALLIES = Statement(
    select(tallies.c.game, tallies.c.kind, tallies.c.total).filter_by(person_id=_WHO)
)
_LEADING = (
    select(ratings.c.person_id)
    .join(people)
    .where(ratings.c.game == _WHICH_GAME, people.c.member, ~people.c.banned)
    .where(ratings.c.matches >= bindparam("least"), ratings.c.matches < bindparam("below"))
    .order_by(ratings.c.mu.desc())
    .limit(bindparam("most"))
    .subquery()
)
# One row: see `Database.read`.
_LEADERS_IDS = select(func.aggregate_strings(_LEADING.c.person_id, " "))
_LEADERS = (
    select(people.c.id, people.c.name, people.c.avatar, people.c.bot_account)
    .add_columns(ratings.c.mu, ratings.c.matches)
    .join(ratings)
    .where(ratings.c.game == _WHICH_GAME, ratings.c.person_id.in_(bindparam("ids")))
)


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def _rows(self, statement: Statement, **values: object) -> Sequence[Sequence[Any]]:
        return await self._database.look_up(lambda db: statement.rows(db, **values))

    async def player(self, person: str) -> Person | None:
        return await self._database.look_up(partial(find_person, person_id=person))

    async def skills_of(self, person: str) -> dict[str, Skill]:
        return await self._database.look_up(partial(_skills, person=person))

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
        return await self._database.look_up(
            lambda db: [
                Played(*row) for each in table_ids for row in _AT_TABLE.rows(db, table=each)
            ]
        )

    async def leaders(self, game: str, matches: range, most: int) -> list[Leader]:
        """Members only, since only their names are their own. It may pass over many guests."""
        wanted = {"which_game": game, "least": matches.start, "below": matches.stop, "most": most}
        ids = await self._database.read(lambda db: db.scalar(_LEADERS_IDS, wanted)) if most else ""
        if not ids:
            return []
        found = {"which_game": game, "ids": ids.split()}
        rows = await self._database.look_up(lambda db: db.execute(_LEADERS, found).all())
        # Not by the database, which might then walk through every rating in order.
        return sorted((Leader(*row) for row in rows), key=attrgetter("mu"), reverse=True)
