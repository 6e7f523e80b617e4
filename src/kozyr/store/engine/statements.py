"""Statements that run so often that building and wrapping them would be most of their cost."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any

from sqlalchemy import Boolean, Connection, Delete, Insert, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

_InOrder = Callable[[dict[str, object]], Sequence[object]]


def _in_order(names: Sequence[str], constants: dict[str, object]) -> _InOrder:
    if len(names) > 1 and not constants:  # `itemgetter` gives a tuple only for several names.
        return itemgetter(*names)
    return lambda given: [*map((constants | given).__getitem__, names)]


def _driver(db: Connection) -> sqlite3.Connection:
    return db.connection.dbapi_connection  # type: ignore[return-value]


def execute_directly(db: Connection, text: str, values: Sequence[object] = ()) -> sqlite3.Cursor:
    """On SQLite, past SQLAlchemy."""
    try:
        return _driver(db).execute(text, values)
    except sqlite3.Error as error:
        raise DBAPIError(None, None, error) from None


class Statement:
    """Built once, with a `bindparam` for each value, and no list among them.

    On SQLite it goes straight to the driver, which takes a tenth of SQLAlchemy's time.
    """

    def __init__(self, query: Select[*tuple[Any, ...]] | Insert | Update | Delete) -> None:
        self._query = query

    def run(self, db: Connection, **values: object) -> int:
        """The number of rows that it changed."""
        if db.dialect.name != "sqlite":
            return db.execute(self._query, values).rowcount
        text, in_order = self._for_sqlite
        return execute_directly(db, text, in_order(values)).rowcount

    def run_each(self, db: Connection, rows: Iterable[dict[str, object]]) -> int:
        """On SQLite only. The number of rows that they changed in all."""
        text, in_order = self._for_sqlite
        try:
            return _driver(db).executemany(text, map(in_order, rows)).rowcount
        except sqlite3.Error as error:
            raise DBAPIError(None, None, error) from None

    def rows(self, db: Connection, **values: object) -> Sequence[Sequence[Any]]:
        if db.dialect.name != "sqlite":
            return db.execute(self._query, values).all()
        text, in_order = self._for_sqlite
        try:
            rows = execute_directly(db, text, in_order(values)).fetchall()
        except sqlite3.Error as error:
            raise DBAPIError(None, None, error) from None
        return list(map(self._with_booleans, rows)) if rows and self._booleans else rows

    def scalars(self, db: Connection, **values: object) -> list[Any]:
        return [row[0] for row in self.rows(db, **values)]

    @cached_property
    def _for_sqlite(self) -> tuple[str, _InOrder]:
        compiled = self._query.compile(dialect=sqlite.dialect(paramstyle="qmark"))
        given = {name: value for name, value in compiled.params.items() if value is not None}
        return compiled.string, _in_order(compiled.positiontup or (), given)

    @cached_property
    def _booleans(self) -> list[int]:
        columns = enumerate(self._query.exported_columns)
        return [place for place, column in columns if isinstance(column.type, Boolean)]

    def _with_booleans(self, row: Sequence[Any]) -> list[Any]:
        """SQLite keeps them as numbers."""
        values = list(row)
        for place in self._booleans:
            values[place] = bool(values[place])
        return values
