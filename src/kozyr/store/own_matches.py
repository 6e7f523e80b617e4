"""Finding the tables that a person has been at, and the files that they have opened."""

from functools import partial
from typing import Any, Literal, NamedTuple, TypeAlias

from sqlalchemy import Select, literal, select, tuple_, union, union_all

from kozyr.store.engine.database import Database
from kozyr.store.schema import entries, participants, results, sitters, tables, uploads
from kozyr.store.turns import waiting_for

Which: TypeAlias = Literal["in_progress", "over", "files"]
"""Files are among those that are over, too."""

_IN_PROGRESS = tables.c.status.in_(("waiting", "playing"))


class Found(NamedTuple):
    at: int
    id: str
    entries: int
    """The length of a table's log. A file has none."""


def _tables_of(person: str) -> Select[Any]:
    """A seat's earlier holders are no longer its sitters, but the log still names them."""
    ids = union(
        select(sitters.c.table_id).filter_by(person_id=person),
        select(participants.c.table_id).filter_by(person_id=person),
        select(entries.c.table_id).filter_by(named=person),
    )
    columns = (tables.c.updated_at.label("at"), tables.c.id, tables.c.version)
    return select(*columns).where(tables.c.id.in_(ids))


def _matches_of(person: str, which: Which) -> list[Select[Any]]:
    if which == "in_progress":
        return [_tables_of(person).where(_IN_PROGRESS)]
    files = select(uploads.c.at, uploads.c.id, literal(0)).filter_by(person_id=person)
    return [files] if which == "files" else [_tables_of(person).where(~_IN_PROGRESS), files]


class OwnMatches:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(
        self, person: str, which: Which, before: tuple[int, str] | None, most: int
    ) -> list[Found]:
        """The latest first. `before` is the `at` and the `id` of the last one already seen."""
        found = union_all(*_matches_of(person, which)).subquery()
        query = select(found).order_by(found.c.at.desc(), found.c.id.desc()).limit(most)
        if before:
            query = query.where(tuple_(found.c.at, found.c.id) < before)
        return await self._database.read(lambda db: [Found(*row) for row in db.execute(query)])

    async def slow_turns(self, person: str, most: int) -> list[Found]:
        found = await self._database.look_up(partial(waiting_for, person=person, most=most))
        return [Found(at, table, 1) for table, at in found]

    async def outcomes(self, person: str, table_ids: list[str]) -> dict[str, str]:
        """By table, as they were recorded."""
        query = select(results.c.table_id, results.c.outcome).filter_by(person_id=person)
        query = query.where(results.c.table_id.in_(table_ids))
        return await self._database.read(lambda db: {row[0]: row[1] for row in db.execute(query)})

    async def first_entries(self, table_ids: list[str]) -> dict[str, str]:
        """Of those tables that exist."""
        query = select(entries.c.table_id, entries.c.event).filter_by(version=1)
        query = query.where(entries.c.table_id.in_(table_ids))
        return await self._database.read(lambda db: {row[0]: row[1] for row in db.execute(query)})
