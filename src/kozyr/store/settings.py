"""The club's settings, in its database and in its backups. The store does not read the texts."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection, delete, inspect, select

from kozyr.store.engine.inserting import insert_or_replace
from kozyr.store.schema import settings


class Stored(NamedTuple):
    """The fields are named as the rows are."""

    served: str | None = None
    """What the latest node to start was given."""
    restored: str | None = None
    """What came with the club, if it came from a backup or another database."""
    page: str | None = None
    """What the owner has set on the host's page."""


Export: TypeAlias = Callable[[Stored], str | None]
"""The settings that go with a backup or a copy of the club. None if they are not known."""


def as_restored(stored: Stored) -> str | None:
    return stored.restored


def stored_settings(db: Connection) -> Stored:
    if not inspect(db).has_table(settings.name):  # A club of 0.1.0.
        return Stored()
    return Stored(**{row.source: row.text for row in db.execute(select(settings))})


def page_settings(db: Connection) -> str | None:
    return next(iter(db.scalars(select(settings.c.text).filter_by(source="page"))), None)


def store_page_settings(db: Connection, text: str) -> None:
    insert_or_replace(db, settings, source="page", text=text)


def store_settings(db: Connection, stored: Stored) -> None:
    for source, text in stored._asdict().items():
        if text is None:
            db.execute(delete(settings).where(settings.c.source == source))
        else:
            insert_or_replace(db, settings, source=source, text=text)


def attach_settings(backup: Connection, text: str | None) -> None:
    """Outside the schema, so that an older club's backup has them and its release ignores them."""
    backup.exec_driver_sql("DROP TABLE IF EXISTS backup_settings")
    backup.exec_driver_sql("CREATE TABLE backup_settings AS SELECT ? AS text", (text,))


def attached_settings(backup: Connection) -> str | None:
    if not inspect(backup).has_table("backup_settings"):
        return None
    text: str | None = backup.exec_driver_sql("SELECT text FROM backup_settings").scalar()
    return text
