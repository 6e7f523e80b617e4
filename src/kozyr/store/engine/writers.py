"""Running a group of writes as one transaction, in the way that costs each database least."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from kozyr.store.errors import InDoubt, StoreError, cause_of

Queries = Sequence[Callable[[Connection], Any]]

SECONDS_FOR_THE_LOCK, SECONDS_BETWEEN_TRIES = 5, 0.01
# SQLite could not write the commit at all. After any other failure it may be on disk.
_NEVER_COMMITTED = ("SQLITE_FULL", "SQLITE_IOERR_WRITE")


def connect(engine: Engine) -> Connection:
    try:
        return engine.connect()
    except SQLAlchemyError as error:
        raise StoreError(cause_of(error)) from None


def _sqlite_name(error: DBAPIError) -> str:
    return getattr(error.orig, "sqlite_errorname", "")


def _commit(connection: Connection) -> None:
    try:
        connection.commit()
    except DBAPIError as error:
        certain = _sqlite_name(error) in _NEVER_COMMITTED
        raise (StoreError if certain else InDoubt)(cause_of(error)) from None


class Writer(ABC):
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "kozyr-write")

    @abstractmethod
    async def write(self, queries: Queries) -> list[Any]:
        """Their answers, once on disk. After any error but `StoreError`, they may be run again."""

    def close(self) -> None:
        self._thread.shutdown()


class ThreadWriter(Writer):
    """For a database across a network, where every statement waits for an answer."""

    async def write(self, queries: Queries) -> list[Any]:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._write, queries)

    def _write(self, queries: Queries) -> list[Any]:
        with connect(self._engine) as connection:
            answers = [query(connection) for query in queries]
            _commit(connection)
            return answers


class LoopWriter(Writer):
    """For SQLite. Only the commit waits for the disk, so only that leaves the event loop.

    On a thread, winning back the interpreter after each statement costs more than the statement.
    """

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._connection = engine.connect()
        for pragma in ("busy_timeout=0", "cache_size=-2000"):
            self._connection.exec_driver_sql(f"PRAGMA {pragma}")
        self._connection.rollback()
        self._connection.execution_options(writing=True)

    async def write(self, queries: Queries) -> list[Any]:
        connection, loop = self._connection, asyncio.get_running_loop()
        await self._begin()
        try:
            answers = [query(connection) for query in queries]
            await loop.run_in_executor(self._thread, _commit, connection)
        except Exception:
            connection.rollback()
            connection.connection.rollback()  # After a failed commit SQLAlchemy sees no need.
            raise
        return answers

    def close(self) -> None:
        super().close()
        self._connection.close()

    async def _begin(self) -> None:
        """One of the operator's commands may hold the lock."""
        gives_up_at = time.monotonic() + SECONDS_FOR_THE_LOCK
        while True:
            try:
                self._connection.begin()
                return
            except DBAPIError as error:
                is_locked = _sqlite_name(error).startswith("SQLITE_BUSY")
                if not is_locked or time.monotonic() > gives_up_at:
                    raise StoreError(cause_of(error)) from None
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)
