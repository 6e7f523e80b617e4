"""Inserts that may meet a row with the same key, written alike for both databases."""

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite


def _insert(dialect: str, table: Table) -> postgresql.Insert | sqlite.Insert:
    return postgresql.insert(table) if dialect == "postgresql" else sqlite.insert(table)


def insert_if_new(db: Connection, table: Table, **row: object) -> bool:
    query = _insert(db.dialect.name, table).on_conflict_do_nothing()
    return db.execute(query.execution_options(preserve_rowcount=True), row).rowcount > 0


def insert_or_replace(db: Connection, table: Table, **row: object) -> None:
    key = list(table.primary_key)
    query = _insert(db.dialect.name, table).values(row)
    db.execute(query.on_conflict_do_update(index_elements=key, set_=row))
