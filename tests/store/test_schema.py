from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from kozyr.store.schema import metadata


def test_the_migrations_build_the_schema(place):
    with place.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_no_table_numbers_its_own_rows():
    """A copy or a restore carries rows and not PostgreSQL's sequences, so ids would come twice."""
    tables = metadata.sorted_tables
    assert [table.name for table in tables if table.autoincrement_column is not None] == []
