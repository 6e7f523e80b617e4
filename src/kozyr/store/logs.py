"""Each table's append-only log. The store does not know what the entries mean."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from kozyr.store.engine.database import Database, Query
from kozyr.store.engine.inserting import insert_if_new
from kozyr.store.engine.statements import Statement
from kozyr.store.packing import unpack
from kozyr.store.schema import entries, packed_logs, sitters, tables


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
_READ = Statement(
    select(*(entries.c[field] for field in Row.__struct_fields__))
    .where(entries.c.table_id == bindparam("table"), entries.c.version > bindparam("after"))
    .order_by(entries.c.version)
)
_READ_PACKED = Statement(
    select(packed_logs.c.data).where(
        packed_logs.c.table_id == bindparam("table"), packed_logs.c.version > bindparam("after")
    )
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
        return _ADVANCE.run(db, _values(append, last)).rowcount > 0
    summary = {"status": append.status, "due_at": append.due_at, "updated_at": last.at}
    return insert_if_new(db, tables, id=append.table_id, version=last.version, **summary)


def _append(append: Append, db: Connection) -> bool:
    if not _sum_up(append, db):
        return False
    table = append.table_id
    # One at a time: a node frozen amid a batch would keep its locks past PostgreSQL's timeout.
    for row in append.rows:
        _ADD_ENTRY.run(db, _values(append, row))
    if append.sitters is not None:
        db.execute(delete(sitters).filter_by(table_id=table))
        for person in append.sitters:
            db.execute(insert(sitters), {"table_id": table, "person_id": person})
    for write in append.alongside:
        write(db)
    return True


def read_log(db: Connection, table: str, after: int = 0) -> list[Row]:
    """The packed entries are read last, so that none is missed while another node packs them."""
    values = {"table": table, "after": after}
    rows = {row[0]: Row(*row) for row in _READ.run(db, values).fetchall()}
    for (data,) in _READ_PACKED.run(db, values).fetchall():
        rows |= {entry[0]: Row(*entry) for entry in unpack(data) if entry[0] > after}
    return [rows[version] for version in sorted(rows)]


class Logs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.are_shared = database.is_shared

    async def append(self, append: Append) -> bool:
        """False, with nothing written, if another writer got to that version first."""
        return await self._database.write(partial(_append, append), order=append.table_id)

    async def read(self, table_id: str, after: int = 0) -> list[Row]:
        read = self._database.look_up if after else self._database.read
        return await read(partial(read_log, table=table_id, after=after))

    async def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        query = select(tables.c.id, tables.c.version).where(tables.c.id.in_(table_ids))
        return await self._database.read(lambda db: {row[0]: row[1] for row in db.execute(query)})

    async def due_by(self, moment: int) -> list[tuple[str, int]]:
        """The id and version of each table whose next step is due."""
        query = select(tables.c.id, tables.c.version).where(tables.c.due_at <= moment)
        return await self._database.read(lambda db: [(row[0], row[1]) for row in db.execute(query)])
