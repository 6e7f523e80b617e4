from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from kozyr.store.schema import metadata


def test_the_migrations_build_the_schema(club):
    with create_engine(f"sqlite:///{club.data}/kozyr.sqlite3").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
