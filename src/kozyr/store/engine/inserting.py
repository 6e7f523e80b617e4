"""Inserts that may meet a row with the same key, written alike for both databases."""

from functools import cache

from sqlalchemy import Connection, Table, bindparam
from sqlalchemy.dialects import postgresql, sqlite

from kozyr.store.engine.statements import Statement


def _insert(dialect: str, table: Table) -> postgresql.Insert | sqlite.Insert:
    return postgresql.insert(table) if dialect == "postgresql" else sqlite.insert(table)


@cache
def _if_new(dialect: str, table: Table, *columns: str) -> Statement:
    query = _insert(dialect, table).values({column: bindparam(column) for column in columns})
    return Statement(query.on_conflict_do_nothing().execution_options(preserve_rowcount=True))


def insert_if_new(db: Connection, table: Table, **row: object) -> bool:
    return _if_new(db.dialect.name, table, *row).run(db, **row) > 0


def insert_or_replace(db: Connection, table: Table, **row: object) -> None:
    key = list(table.primary_key)
    query = _insert(db.dialect.name, table).values(row)
    db.execute(query.on_conflict_do_update(index_elements=key, set_=row))
