"""Entering a tournament, and going out of one. Every change is made with the tournament locked."""

import secrets
from collections.abc import Callable, Set
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, exists, insert, or_, select, update

from kozyr.store.accounts import owner_of
from kozyr.store.clock import now
from kozyr.store.engine.database import Database, Query
from kozyr.store.engine.inserting import insert_if_new
from kozyr.store.holdings import Holding, rows_of
from kozyr.store.moderation import Measure, log_measure
from kozyr.store.notices import Notice, tell
from kozyr.store.schema import blocks, entrants, measures, people, strikes, tournaments
from kozyr.store.tournaments import LIVE, Tournament, in_good_standing, is_as_seen, lock

Fault = Literal["stale", "out_of_tournament", "already_entered", "tournament_full", "no_such_pair"]


class Entry(NamedTuple):
    person_id: str
    name: str
    rating: int
    entered_at: int
    checked_in: bool


class Terms(NamedTuple):
    size: int
    team_size: int
    seated: Set[str]
    """All who have been in a draw. Each keeps their place in the field, and their team."""
    barred: str | None
    check_quota: Query[None]


class _Entered(NamedTuple):
    person_id: str
    pair_key: str
    """Entrants with one key are partners."""
    out: str | None
    owner: str
    banned: bool


def places_in(tournament: str) -> Holding:
    return rows_of(entrants.c.person_id, entrants.c.tournament_id == tournament)


def places_around(moment: int, margin: int, *, with_running: bool) -> Holding:
    """In the live tournaments that start within the margin of that moment."""
    is_near = tournaments.c.starts_at.between(moment - margin, moment + margin)
    overlaps = is_near | (tournaments.c.status == "running") if with_running else is_near
    live = select(tournaments.c.id).where(~tournaments.c.settled, tournaments.c.status.in_(LIVE))
    is_there = entrants.c.tournament_id.in_(live.where(overlaps))
    return rows_of(entrants.c.person_id, is_there, entrants.c.out.is_(None))


def _new_key() -> str:
    return secrets.token_hex(4)


def _field(db: Connection, tournament: str) -> list[_Entered]:
    columns = entrants.c.person_id, entrants.c.pair_key, entrants.c.out
    query = select(*columns, owner_of(entrants.c.person_id), people.c.banned).join(people)
    return [
        _Entered(*row) for row in db.execute(query.where(entrants.c.tournament_id == tournament))
    ]


def _either_blocks(db: Connection, one: Set[str], other: Set[str]) -> bool:
    by, of = blocks.c.person_id, blocks.c.blocked_id
    either = or_(by.in_(one) & of.in_(other), by.in_(other) & of.in_(one))
    return bool(db.scalar(select(exists().where(either))))


def _link_holds(db: Connection, holders: list[_Entered], comer: Set[str], terms: Terms) -> bool:
    if not 0 < len(holders) < terms.team_size:
        return False
    is_free = not any(each.out or each.banned or each.person_id in terms.seated for each in holders)
    people = {person for each in holders for person in (each.person_id, each.owner)}
    return is_free and not _either_blocks(db, comer, people)


def _free_partners(db: Connection, tournament: str, person: str) -> None:
    """The partners are told, and get a new key, so that the old link leads to none of them."""
    here = entrants.c.tournament_id == tournament
    key = db.scalar(select(entrants.c.pair_key).where(here, entrants.c.person_id == person))
    partner = here, entrants.c.pair_key == key, entrants.c.person_id != person
    left = db.scalars(select(entrants.c.person_id).where(*partner, entrants.c.out.is_(None)))
    tell(db, [Notice(each, "partner_left", tournament) for each in left], now(db))
    db.execute(update(entrants).where(*partner).values(pair_key=_new_key()))


def _has_struck(db: Connection, tournament: str, moderator: str) -> bool:
    """Or a moderator could thin the field first, and then come in."""
    theirs = select(measures.c.id).filter_by(by_id=moderator, kind="strike", detail=tournament)
    return bool(db.scalar(select(theirs.exists())))


def _enter(db: Connection, id: str, entry: Entry, key: str | None, terms: Terms) -> Fault | None:
    person, field = entry.person_id, _field(db, id)
    owner = db.execute(select(owner_of(person))).scalar_one()
    mine = next((each for each in field if each.person_id == person), None)
    is_barred = mine.out if mine else owner == terms.barred or _has_struck(db, id, owner)
    if is_barred or not in_good_standing(db, person):
        return "out_of_tournament"
    if not mine and any(each.owner == owner for each in field):
        return "already_entered"
    is_pairing = key is not None and not (mine and mine.pair_key == key)
    holders = [each for each in field if each.pair_key == key]
    if is_pairing and not _link_holds(db, holders, {person, owner}, terms):
        return "no_such_pair"
    if mine:
        if is_pairing:
            _free_partners(db, id, person)
        own_row = update(entrants).filter_by(tournament_id=id, person_id=person)
        db.execute(own_row.values(pair_key=key or mine.pair_key, checked_in=entry.checked_in))
        return None
    if len({each.person_id for each in field if not each.out} | terms.seated) >= terms.size:
        return "tournament_full"
    row = {"tournament_id": id, "pair_key": key or _new_key(), **entry._asdict()}
    db.execute(insert(entrants), row)
    terms.check_quota(db)
    return None


def _put_out(db: Connection, id: str, person: str, why: str | None) -> None:
    """With no reason, the entry is forgotten. Only a removal overrides an earlier reason."""
    _free_partners(db, id, person)
    change = update(entrants).values(out=why) if why else delete(entrants)
    query = change.filter_by(tournament_id=id, person_id=person)
    db.execute(query if why == "removed" else query.where(entrants.c.out.is_(None)))


def rename_entrant(db: Connection, person: str, name: str) -> None:
    db.execute(update(entrants).filter_by(person_id=person).values(name=name))


class Entrants:
    """A change that is given the tournament as `seen` is not made if it has moved on since."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def _if_as_seen(self, seen: Tournament, change: Callable[[Connection], None]) -> bool:
        def write(db: Connection) -> bool:
            if is_current := is_as_seen(db, seen):
                change(db)
            return is_current

        return await self._database.write(write, seen.id)

    async def enter(
        self, seen: Tournament, entry: Entry, key: str | None, terms: Terms
    ) -> Fault | None:
        def enter(db: Connection) -> Fault | None:
            return _enter(db, seen.id, entry, key, terms) if is_as_seen(db, seen) else "stale"

        return await self._database.write(enter, seen.id)

    async def withdraw(self, seen: Tournament, person: str, *, is_seated: bool) -> bool:
        why = "withdrawn" if is_seated else None
        return await self._if_as_seen(seen, lambda db: _put_out(db, seen.id, person, why))

    async def remove(
        self, seen: Tournament, person: str, measure: Measure | None, *, is_seated: bool
    ) -> bool:
        def remove(db: Connection) -> None:
            entry = select(entrants.c.out).filter_by(tournament_id=seen.id, person_id=person)
            found = db.execute(entry).first()
            if is_new := found is not None and found.out != "removed":
                tell(db, [Notice(person, "struck", seen.id)], now(db))
            _put_out(db, seen.id, person, "removed")
            if is_seated:
                is_new = insert_if_new(db, strikes, tournament_id=seen.id, person_id=person)
            if is_new and measure:
                log_measure(db, measure)

        return await self._if_as_seen(seen, remove)

    async def expel(self, seen: Tournament, person: str, *, is_seated: bool) -> None:
        """At once, even during a draw, which may have seated them. The deleted have no entry."""

        def expel(db: Connection) -> None:
            may_be_seated = is_seated or not is_as_seen(db, seen)
            entered = exists().where(
                entrants.c.tournament_id == seen.id, entrants.c.person_id == person
            )
            if not lock(db, seen.id).is_live or not db.scalar(select(entered)):
                return
            _put_out(db, seen.id, person, "removed" if may_be_seated else None)
            if is_seated:
                insert_if_new(db, strikes, tournament_id=seen.id, person_id=person)

        await self._database.write(expel, seen.id)
