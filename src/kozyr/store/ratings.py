"""Ratings: what a rated match needs to know of its players, and the leaderboards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from operator import attrgetter
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, String, bindparam, func, select, update

from kozyr.rules.games import GAMES
from kozyr.store.accounts import accounts_of, owner_of
from kozyr.store.engine.database import Database
from kozyr.store.engine.inserting import insert_or_replace
from kozyr.store.schema import participants, people, ratings, results

REPEATS_COUNT_FOR = 24 * 3_600_000


class Skill(NamedTuple):
    mu: float
    sigma: float
    matches: int
    evidence: float
    """Matches against proven opponents, with repeats counting for less."""
    contests: float
    """Matches that were really played, against people at other addresses."""


class Rated(NamedTuple):
    """A player as a match finds them."""

    skill: Skill | None
    owner: str
    address: str | None
    met_lately: Mapping[str, int]
    """Their rated matches with each owner."""


class Leader(NamedTuple):
    id: str
    name: str
    avatar: str
    bot_account: bool
    mu: float
    matches: int
    evidence: float


_STANDING = msgspec.json.Decoder(dict[str, Rated])
_WHO, _WHICH_GAME = bindparam("who", type_=String), bindparam("which_game", type_=String)
_SKILLS = select(ratings.c.game, *ratings.c[Skill._fields]).filter_by(person_id=_WHO)
_LEADING = (
    select(ratings.c.person_id)
    .join(people)
    .where(ratings.c.game == _WHICH_GAME, people.c.member, ~people.c.banned)
    .where(ratings.c.evidence >= bindparam("least"), ratings.c.evidence < bindparam("below"))
    .order_by(ratings.c.mu.desc())
    .limit(bindparam("most"))
    .subquery()
)
# One row: see `Database.read`.
_LEADERS_IDS = select(func.aggregate_strings(_LEADING.c.person_id, " "))
_LEADERS = (
    select(people.c.id, people.c.name, people.c.avatar, people.c.bot_account)
    .add_columns(ratings.c.mu, ratings.c.matches, ratings.c.evidence)
    .join(ratings)
    .where(ratings.c.game == _WHICH_GAME, ratings.c.person_id.in_(bindparam("ids")))
)


def _skills(db: Connection, person: str) -> dict[str, Skill]:
    return {game: Skill(*skill) for game, *skill in db.execute(_SKILLS, {"who": person})}


def _met(db: Connection, person: str, game: str, since: int) -> Counter[str]:
    theirs = results.alias()
    query = select(owner_of(theirs.c.person_id)).join_from(
        results, theirs, theirs.c.table_id == results.c.table_id
    )
    query = query.where(results.c.person_id.in_(accounts_of(db, person)), results.c.game == game)
    return Counter(db.scalars(query.where(results.c.mu_after.is_not(None), results.c.at > since)))


def _as_rated(db: Connection, person: str, game: str, at: int) -> Rated:
    return Rated(
        _skills(db, person).get(game),
        db.scalar(select(owner_of(person))) or person,
        db.scalar(select(people.c.address).filter_by(id=person)),
        _met(db, person, game, at - REPEATS_COUNT_FOR),
    )


def keep_standing(db: Connection, person: str, at: int) -> None:
    """Before a deletion, which must be worth as much to their opponents as any other leaving."""
    standing = msgspec.json.encode({game: _as_rated(db, person, game, at) for game in GAMES})
    seats = update(participants).filter_by(person_id=person, uses="rated")
    db.execute(seats.values(standing=standing.decode()))


def players_at(
    db: Connection, table: str, persons: Sequence[str], game: str, at: int
) -> dict[str, Rated]:
    seats = select(participants.c.person_id, participants.c.standing).filter_by(table_id=table)
    kept = {person: _STANDING.decode(text)[game] for person, text in db.execute(seats) if text}
    return {person: kept.get(person) or _as_rated(db, person, game, at) for person in persons}


def keep_skill(db: Connection, person: str, game: str, skill: Skill) -> None:
    insert_or_replace(db, ratings, person_id=person, game=game, **skill._asdict())


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def skills_of(self, person: str) -> dict[str, Skill]:
        return await self._database.look_up(partial(_skills, person=person))

    async def leaders(self, game: str, evidence: tuple[float, float], most: int) -> list[Leader]:
        """Members only, since only their names are their own. It may pass over many guests."""
        wanted = {"which_game": game, "least": evidence[0], "below": evidence[1], "most": most}
        ids = await self._database.read(lambda db: db.scalar(_LEADERS_IDS, wanted)) if most else ""
        if not ids:
            return []
        found = {"which_game": game, "ids": ids.split()}
        rows = await self._database.look_up(lambda db: db.execute(_LEADERS, found).all())
        # Not by the database, which might then walk through every rating in order.
        return sorted((Leader(*row) for row in rows), key=attrgetter("mu"), reverse=True)
