"""The connection to the database: reads on a pool of threads, and writes committed in groups."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

Answer = TypeVar("Answer")
Query = Callable[[Connection], Answer]


class StoreError(Exception):
    """The database cannot be used. A write that raises this may or may not have been committed."""


def store_error(error: SQLAlchemyError) -> StoreError:
    """The driver's own words, without the statement, whose values may hold a table's secret."""
    return StoreError(str(getattr(error, "orig", None) or type(error).__name__))


class Database:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._readers = ThreadPoolExecutor(2, "kozyr-read")
        self._writer = ThreadPoolExecutor(1, "kozyr-write")
        self._waiting: list[tuple[Query[Any], asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def read(self, query: Query[Answer]) -> Answer:
        return await asyncio.get_running_loop().run_in_executor(self._readers, self._read, query)

    async def write(self, query: Query[Answer]) -> Answer:
        """Returns once the write is on disk. Writes that arrive meanwhile share the next commit."""
        done: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append((query, done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return await done

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._readers.shutdown()
        self._writer.shutdown()
        self._engine.dispose()

    def _read(self, query: Query[Answer]) -> Answer:
        try:
            with self._engine.connect() as connection:
                return query(connection)
        except SQLAlchemyError as error:
            raise store_error(error) from None

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting, []
            queries = [query for query, _ in group]
            answers = await loop.run_in_executor(self._writer, self._commit, queries)
            for (_, done), answer in zip(group, answers, strict=True):
                if done.cancelled():
                    continue
                if isinstance(answer, Exception):
                    done.set_exception(answer)
                else:
                    done.set_result(answer)

    def _commit(self, queries: Sequence[Query[Any]]) -> list[Any]:
        """Each query's answer, or its error. One bad write does not fail the rest of its group."""
        try:
            with self._engine.begin() as connection:
                return [query(connection) for query in queries]
        except Exception as error:
            if len(queries) > 1:
                return [self._commit([query])[0] for query in queries]
            return [store_error(error) if isinstance(error, SQLAlchemyError) else error]
