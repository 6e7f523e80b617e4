"""Entering a tournament, and going out of one."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from kozyr.store.database import Database
from kozyr.store.schema import entrants, tournaments

Fault = Literal["tournament_full", "no_such_pair"]


class Entry(NamedTuple):
    tournament_id: str
    person_id: str
    pair_key: str
    """Two entrants with one key are a pair."""
    rating: int
    entered_at: int
    checked_in: bool


def _enter(db: Connection, entry: Entry, partners_key: str | None, most: int) -> Fault | None:
    # Locked, so that two nodes cannot both give away the last place.
    db.execute(select(tournaments.c.id).filter_by(id=entry.tournament_id).with_for_update())
    here, mine = (
        entrants.c.tournament_id == entry.tournament_id,
        entrants.c.person_id == entry.person_id,
    )
    others = select(func.count()).select_from(entrants).where(here, ~mine, entrants.c.out.is_(None))
    own_key = db.scalar(select(entrants.c.pair_key).where(here, mine))
    is_pairing = partners_key not in (None, own_key)
    if is_pairing and db.scalar(others.where(entrants.c.pair_key == partners_key)) != 1:
        return "no_such_pair"
    if own_key is None and (db.scalar(others) or 0) >= most:
        return "tournament_full"
    key = partners_key or own_key or entry.pair_key
    if own_key is None:
        db.execute(insert(entrants), entry._replace(pair_key=key)._asdict())
    else:
        db.execute(
            update(entrants).where(here, mine).values(pair_key=key, checked_in=entry.checked_in)
        )
    return None


class Entrants:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def enter(self, entry: Entry, partners_key: str | None, most: int) -> Fault | None:
        return await self._database.write(
            lambda db: _enter(db, entry, partners_key, most), entry.tournament_id
        )

    async def put_out(self, tournament: str, person: str, why: str | None) -> None:
        """With no reason, the entry is forgotten."""
        change = update(entrants).values(out=why) if why else delete(entrants)
        query = change.filter_by(tournament_id=tournament, person_id=person)
        await self._database.write(lambda db: db.execute(query).rowcount, tournament)


def rename_entrant(db: Connection, person: str, name: str) -> None:
    db.execute(update(entrants).filter_by(person_id=person).values(name=name))
