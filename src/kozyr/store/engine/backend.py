"""Where a club is kept: a SQLite folder, or a PostgreSQL database."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import SQLAlchemyError

from kozyr.store.clock import Clock
from kozyr.store.engine.database import Database
from kozyr.store.engine.files import written_whole
from kozyr.store.engine.migrating import newest_revision, revision_of
from kozyr.store.engine.sqlite_engine import sqlite_engine
from kozyr.store.errors import StoreError, cause_of
from kozyr.store.schema import club
from kozyr.store.settings import Export, attach_settings, stored_settings


@contextmanager
def explained(attempt: str) -> Iterator[None]:
    """Turns a failure into a sentence for the operator."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot {attempt}: {error.strerror}.") from None
    except SQLAlchemyError as error:
        raise StoreError(f"Cannot {attempt}: {cause_of(error).rstrip('.')}.") from None


class Backend(ABC):
    name: str
    """For messages. It holds no password."""
    export_settings: Export

    @abstractmethod
    def open(self, clock: Clock | None = None) -> Database:
        """For a node to serve from, made or migrated first."""

    @abstractmethod
    def transaction(self) -> AbstractContextManager[Connection]:
        """For moving a whole club, made or migrated first. No node can start meanwhile."""

    @contextmanager
    def while_serving(self) -> Iterator[Connection]:
        """A transaction for the operator's commands, whether or not the club is running."""
        with explained(f"use {self.name}"):
            self.check_has_club()
            with self._unclaimed().execution_options(writing=True).begin() as connection:
                if revision_of(connection, self.name) != newest_revision():
                    raise StoreError(f"Serve {self.name} with this Kozyr first, to upgrade it.")
                yield connection

    def club_id(self) -> str | None:
        with explained(f"open {self.name}"), self._unclaimed().connect() as connection:
            return revision_of(connection, self.name) and connection.scalar(select(club.c.id))

    def back_up_to(self, file: Path) -> None:
        with written_whole(file) as draft:
            self._snapshot_into(draft)
            with sqlite_engine(draft).begin() as backup:
                attach_settings(backup, self.export_settings(stored_settings(backup)))

    @abstractmethod
    def _unclaimed(self) -> Engine:
        """Reaches the database without keeping any node from it."""

    @abstractmethod
    def check_has_club(self) -> None:
        """So that a mistyped name is not taken for an empty club."""

    @abstractmethod
    def _snapshot_into(self, file: Path) -> None:
        """Make an empty file a SQLite database of the club at one moment, while it runs."""
