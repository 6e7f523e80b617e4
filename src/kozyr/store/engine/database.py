"""The connection to the database: reads on a pool of threads, and writes committed in groups."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, func, select
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from kozyr.store.clock import Clock
from kozyr.store.cpu_time import MeteredThreads
from kozyr.store.engine.writers import LoopWriter, ThreadWriter, connect
from kozyr.store.errors import StoreError, cause_of
from kozyr.store.schema import club

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")
Query = Callable[[Connection], Answer]

SECONDS_BETWEEN_WARNINGS = 10
# A commit costs more than the writes in it. So when they come faster than the disk takes them, a
# small group waits a moment for more. A lone writer never waits.
WORTH_A_COMMIT, SECONDS_TO_GATHER = 8, 0.004


class _Write(NamedTuple):
    order: str
    query: Query[Any]
    done: asyncio.Future[Any]


def take_turn(db: Connection, queue: str) -> None:
    """Other nodes that ask for this queue wait until the transaction ends."""
    if db.dialect.name == "postgresql":
        db.execute(select(func.pg_advisory_xact_lock(func.hashtext(queue))))


def _lost_connection(error: Exception) -> bool:
    return isinstance(error, DBAPIError) and error.connection_invalidated


def _lost_a_deadlock(error: Exception) -> bool:
    """PostgreSQL has undone this transaction so that another could go on."""
    return isinstance(error, DBAPIError) and getattr(error.orig, "sqlstate", None) == "40P01"


def _for_the_caller(error: Exception) -> Exception:
    return StoreError(cause_of(error)) if isinstance(error, SQLAlchemyError) else error


def _run_noting(query: Query[Answer], place: int, begun: list[int], db: Connection) -> Answer:
    begun.append(place)
    return query(db)


class Database:
    def __init__(
        self, engine: Engine, clock: Clock, on_close: Callable[[], None] = lambda: None
    ) -> None:
        self.clock = clock
        engine.update_execution_options(clock=clock)
        with engine.connect() as connection:
            row = connection.execute(select(club)).one()
        self.club_id: str = row.id
        self.club_secret: str = row.secret
        self._engine = engine
        self._on_close = on_close
        self.is_shared = engine.dialect.name != "sqlite"
        """Another node may join at any moment."""
        self._at_hand = None if self.is_shared else engine.connect()
        self._readers = MeteredThreads(3, "kozyr-read")
        self._writer = LoopWriter(engine) if self._at_hand else ThreadWriter(engine)
        self._waiting: list[_Write] = []
        self._committing: asyncio.Task[None] | None = None
        self._quiet_until = 0.0

    async def read(self, query: Query[Answer]) -> Answer:
        """On a thread, which must win the interpreter back from the event loop after each row."""
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._readers, self._read, query
            )
        except StoreError as error:
            self._warn(error)
            raise

    async def look_up(self, query: Query[Answer]) -> Answer:
        """A `read` of a few rows by an index, whose statements need not all see one moment.

        SQLite's readers wait for no lock, so it answers sooner than a thread could be woken.
        """
        if self._at_hand is None:
            return await self.read(query)
        try:
            return query(self._at_hand)
        except SQLAlchemyError as error:
            failure = StoreError(cause_of(error))
            self._warn(failure)
            raise failure from None
        finally:
            self._at_hand.rollback()

    async def write(self, query: Query[Answer], order: str = "") -> Answer:
        """Returns once the write is on disk. Writes that arrive meanwhile share the next commit.

        A query may be run on the event loop, and again after a rollback. A group runs sorted by
        `order`, which names the row that a write locks, so that two nodes' groups seldom deadlock.
        The loser of a deadlock is run again.
        """
        done: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(order, query, done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return await done

    async def write_in_turn(self, query: Query[Answer], queue: str) -> Answer:
        """A `write` to rows that nodes could lock in any order, so one node has them at a time."""

        def in_turn(db: Connection) -> Answer:
            take_turn(db, queue)
            return query(db)

        return await self.write(in_turn, f"~{queue}")  # Last in its group, after every table's.

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._readers.shutdown()
        self._writer.close()
        if self._at_hand:
            self._at_hand.close()
        self._engine.dispose()
        self._on_close()

    def _warn(self, error: StoreError) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + SECONDS_BETWEEN_WARNINGS
            log.warning("The database has failed: %s", error)

    def _read(self, query: Query[Answer], *, first_try: bool = True) -> Answer:
        try:
            with connect(self._engine) as connection:
                connection.begin()
                return query(connection)
        except SQLAlchemyError as error:
            if first_try and _lost_connection(error):
                return self._read(query, first_try=False)
            raise StoreError(cause_of(error)) from None

    async def _commit_waiting(self) -> None:
        while self._waiting:
            group, self._waiting = sorted(self._waiting, key=attrgetter("order")), []
            answers = await self._write([write.query for write in group])
            for write, answer in zip(group, answers, strict=True):
                self._answer(write, answer)
            if 0 < len(self._waiting) < WORTH_A_COMMIT:
                await asyncio.sleep(SECONDS_TO_GATHER)

    def _answer(self, write: _Write, answer: object) -> None:
        if isinstance(answer, StoreError):
            self._warn(answer)
        if write.done.cancelled():
            return
        if isinstance(answer, Exception):
            write.done.set_exception(answer)
        else:
            write.done.set_result(answer)

    async def _write(self, queries: Sequence[Query[Any]]) -> list[Any]:
        """Each query's answer, or its error. The rest of a group go on without one that fails."""
        answers: dict[int, object] = {}
        first_try = True
        while pending := [place for place in range(len(queries)) if place not in answers]:
            begun: list[int] = []
            try:
                noted = [partial(_run_noting, queries[place], place, begun) for place in pending]
                answers.update(zip(pending, await self._writer.write(noted), strict=True))
            except StoreError as error:
                answers.update((place, type(error)(*error.args)) for place in pending)
            except Exception as error:  # Before the commit, so it is safe to try again.
                if first_try and _lost_connection(error):
                    first_try = False
                elif not _lost_a_deadlock(error):
                    answers.update(dict.fromkeys(begun[-1:] or pending, _for_the_caller(error)))
        return [answers[place] for place in range(len(queries))]
