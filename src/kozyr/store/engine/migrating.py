"""Which release a database comes from, and bringing it up to this one."""

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from kozyr.store.errors import StoreError

MIGRATIONS = "kozyr.store:migrations"


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", MIGRATIONS)
    return config


def _revisions() -> list[str]:
    """The newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def newest_revision() -> str:
    return _revisions()[0]


def revision_of(connection: Connection, name: str) -> str | None:
    """None for a database with no club in it. One from a newer release is refused."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in _revisions():
        raise StoreError(f"A newer Kozyr wrote {name}. Upgrade to open it; nothing was changed.")
    return revision


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Within the caller's transaction, so that a failure leaves the database as it was."""
    command.upgrade(_config(connection), revision)
