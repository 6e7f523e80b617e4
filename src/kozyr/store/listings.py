"""The lobby's rows. The store does not know what a line says."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from kozyr.store.engine.database import Database
from kozyr.store.schema import listings

_ADD = insert(listings)
_REMOVE = delete(listings).filter_by(table_id=bindparam("table"))
_FIRST = (
    select(listings.c.line)
    .order_by(listings.c.started, listings.c.table_id)
    .limit(bindparam("most"))
    .subquery()
)
_LINES = select(func.aggregate_strings(_FIRST.c.line, "\n"))  # One row: see `Database.read`.


class Listing(NamedTuple):
    table_id: str
    game: str
    started: bool
    line: str | None
    """With no line break in it. None takes the table off the list."""
    changed_at: int


def rewrite(db: Connection, listing: Listing) -> None:
    db.execute(_REMOVE, {"table": listing.table_id})
    if listing.line is not None:
        db.execute(_ADD, listing._asdict())


def waiting_lines(db: Connection, most: int) -> list[str]:
    return list(db.scalars(select(listings.c.line).where(~listings.c.started).limit(most)))


class Listings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def lines(self, most: int) -> list[str]:
        """Waiting tables first. The order is steady, so that no row moves under a finger."""
        lines = await self._database.read(lambda db: db.scalar(_LINES, {"most": most}))
        return lines.split("\n") if lines else []
