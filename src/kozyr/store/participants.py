"""Who has, wants or is expected in a seat, at each table that is not over."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from sqlalchemy import Connection, delete, exists, insert, or_, select

from kozyr.store.engine.database import Database
from kozyr.store.heartbeat import LONGEST_GAP
from kozyr.store.holdings import rows_of
from kozyr.store.schema import entrants, nodes, participants, presence, tables, tournaments

Use: TypeAlias = Literal["", "seat", "listing", "rated"]
"""What they take from others: nothing, a seat among strangers, or a line of the lobby too.

A seat in a rated match that has begun is "rated". Such a table's rows stay as they are to its end.
"""

SEATS = rows_of(participants.c.person_id, participants.c.uses != "")
LISTINGS = rows_of(participants.c.person_id, participants.c.uses == "listing")


def rewrite(db: Connection, table: str, uses: Mapping[str, Use], *, lapses: bool) -> None:
    """A seat stays with the address that took it."""
    held = select(participants.c.person_id, participants.c.address).where(participants.c.uses != "")
    kept = {row[0]: {"address": row[1]} for row in db.execute(held.filter_by(table_id=table))}
    db.execute(delete(participants).filter_by(table_id=table))
    for person, use in uses.items():
        row = {"table_id": table, "person_id": person, "uses": use, "lapses": lapses}
        db.execute(insert(participants), row | kept.get(person, {}))


def has_cards_that_count(db: Connection, person: str) -> bool:
    """A whole tournament counts, since a duplicate's deals are played at other tables too."""
    in_a_match = exists().where(participants.c.person_id == person, participants.c.uses == "rated")
    entries = select(entrants.c.tournament_id).filter_by(person_id=person, checked_in=True)
    in_a_tournament = exists().where(
        tournaments.c.id.in_(entries), tournaments.c.status == "running"
    )
    return bool(db.scalar(select(in_a_match | in_a_tournament)))


class Participants:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def tables_of(self, person: str) -> list[str]:
        query = select(participants.c.table_id).filter_by(person_id=person)
        return await self._database.read(lambda db: list(db.scalars(query)))

    async def tables_that_may_lapse(self, moment: int) -> list[str]:
        """Those that are waiting, or that have somebody who is connected to no node."""
        is_there = exists().where(
            presence.c.table_id == participants.c.table_id,
            presence.c.person_id == participants.c.person_id,
            presence.c.node_id == nodes.c.id,
            nodes.c.seen_at >= moment - LONGEST_GAP,
        )
        query = select(participants.c.table_id).distinct().join(tables).where(participants.c.lapses)
        query = query.where(or_(tables.c.status == "waiting", ~is_there))
        return await self._database.read(lambda db: list(db.scalars(query)))
