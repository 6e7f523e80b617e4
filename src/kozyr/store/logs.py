"""Each table's append-only log. The store does not know what the entries mean."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, bindparam, delete, insert, select, update
from sqlalchemy.exc import DBAPIError

from kozyr.store.engine.database import Database, Query, pass_on
from kozyr.store.engine.inserting import insert_if_new
from kozyr.store.engine.statements import Statement
from kozyr.store.schema import entries, sitters, tables


class Row(Struct, frozen=True, gc=False):
    version: int
    at: int
    event: str
    named: str | None = None
    """The person whose name the event holds."""


class Append(Struct, frozen=True):
    table_id: str
    rows: Sequence[Row]
    status: str
    due_at: int | None
    """When the server's own next step is due: a bot's turn, the next deal or a timeout."""
    sitters: frozenset[str] | None
    """Everybody with a seat, if that has changed."""
    alongside: Sequence[Query[None]] = ()
    """Other writes that must happen exactly when this one does."""


Then = Callable[[bool | Exception], None]

_ADD_ENTRY = Statement(
    insert(entries)
    .values({name: bindparam(name) for name in Row.__struct_fields__})
    .values(table_id=bindparam("table"))
)
_ADVANCE = Statement(
    update(tables)
    .where(tables.c.id == bindparam("table"), tables.c.version == bindparam("expected"))
    .values({name: bindparam(name) for name in ("version", "status", "due_at")})
    .values(updated_at=bindparam("at"))
)
_ADD_SITTER = Statement(insert(sitters))
_CLEAR_SITTERS = Statement(delete(sitters).where(sitters.c.table_id == bindparam("table")))
_READ = Statement(
    select(*(entries.c[field] for field in Row.__struct_fields__))
    .where(entries.c.table_id == bindparam("table"), entries.c.version > bindparam("after"))
    .order_by(entries.c.version)
)


def _values(append: Append, row: Row) -> dict[str, Any]:
    """For `_ADD_ENTRY`, and for `_ADVANCE` as far as that row."""
    return {
        "table": append.table_id, "expected": append.rows[0].version - 1, "status": append.status,
        "due_at": append.due_at, "version": row.version, "at": row.at, "event": row.event,
        "named": row.named,
    }  # fmt: skip


def _sum_up(append: Append, db: Connection) -> bool:
    """False if another writer got to that version first."""
    last = append.rows[-1]
    if append.rows[0].version > 1:
        return _ADVANCE.run(db, **_values(append, last)) > 0
    summary = {"status": append.status, "due_at": append.due_at, "updated_at": last.at}
    return insert_if_new(db, tables, id=append.table_id, version=last.version, **summary)


def _append(append: Append, db: Connection) -> bool:
    if not _sum_up(append, db):
        return False
    table = append.table_id
    # One at a time: a node frozen amid a batch would keep its locks past PostgreSQL's timeout.
    for row in append.rows:
        _ADD_ENTRY.run(db, **_values(append, row))
    if append.sitters is not None:
        _CLEAR_SITTERS.run(db, table=table)
        for person in append.sitters:
            _ADD_SITTER.run(db, table_id=table, person_id=person)
    for write in append.alongside:
        write(db)
    return True


class _Spoilt(Exception):
    """One of a batch cannot be written, and there is no telling which."""


class _Batch:
    """Appends of one entry and nothing more, as most are. SQLite takes them in two statements."""

    def __init__(self, database: Database) -> None:
        self.appends: list[tuple[Append, Then]] = []
        self.is_open = True
        self._database = database
        database.post(self._write, "", self._answer)

    def _write(self, db: Connection) -> bool:
        self.is_open = False
        values = [_values(append, append.rows[0]) for append, _ in self.appends]
        with suppress(DBAPIError):
            if _ADVANCE.run_each(db, values) == len(values):
                return _ADD_ENTRY.run_each(db, values) == len(values)
        raise _Spoilt

    def _answer(self, answer: bool | Exception) -> None:
        self.is_open = False
        for append, then in self.appends:
            if isinstance(answer, _Spoilt):
                self._database.post(partial(_append, append), append.table_id, then)
            else:
                pass_on(answer, then)


class Logs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.are_shared = database.is_shared
        self._batch: _Batch | None = None

    async def append(self, append: Append) -> bool:
        """False, with nothing written, if another writer got to that version first."""
        return await self._database.write(partial(_append, append), order=append.table_id)

    def post(self, append: Append, then: Then) -> None:
        """An `append` with no task to wait for it."""
        is_plain = len(append.rows) == 1 and append.sitters is None and not append.alongside
        if self.are_shared or not is_plain:
            return self._database.post(partial(_append, append), append.table_id, then)
        if self._batch is None or not self._batch.is_open:
            self._batch = _Batch(self._database)
        return self._batch.appends.append((append, then))

    async def read(self, table_id: str, after: int = 0) -> list[Row]:
        read = self._database.look_up if after else self._database.read
        return [Row(*row) for row in await read(partial(_READ.rows, table=table_id, after=after))]

    async def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        query = select(tables.c.id, tables.c.version).where(tables.c.id.in_(table_ids))
        return await self._database.read(lambda db: {row[0]: row[1] for row in db.execute(query)})

    async def due_by(self, moment: int) -> list[tuple[str, int]]:
        """The id and version of each table whose next step is due."""
        query = select(tables.c.id, tables.c.version).where(tables.c.due_at <= moment)
        return await self._database.read(lambda db: [(row[0], row[1]) for row in db.execute(query)])
