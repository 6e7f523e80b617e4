"""The statements of a table's log, which run for every card.

On SQLite they go straight to the driver, which takes a tenth of SQLAlchemy's time.
"""

import sqlite3
from typing import Any

from sqlalchemy import Connection, CursorResult, Insert, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError


class Statement:
    """Built once, with a `bindparam` for each value. Its values and columns are not converted."""

    def __init__(self, query: Select[*tuple[Any, ...]] | Insert | Update) -> None:
        self._query = query
        self._for_sqlite = query.compile(dialect=sqlite.dialect(paramstyle="named")).string

    def run(self, db: Connection, values: dict[str, Any]) -> sqlite3.Cursor | CursorResult[Any]:
        driver = db.connection.dbapi_connection
        if not isinstance(driver, sqlite3.Connection):
            return db.execute(self._query, values)
        try:
            return driver.execute(self._for_sqlite, values)
        except sqlite3.Error as error:
            raise DBAPIError(None, None, error) from None
