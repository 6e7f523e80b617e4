"""Copying every row of a club between two databases at the same revision."""

from sqlalchemy import Connection, MetaData, delete, insert, select

ROWS_AT_ONCE = 5_000


def copy_rows(source: Connection, target: Connection) -> dict[str, int]:
    """Replace the target's rows with the source's, and count them for each table."""
    # Read from the database, so that no table is forgotten and an older club can be copied too.
    schema = MetaData()
    schema.reflect(target)
    for table in reversed(schema.sorted_tables):
        target.execute(delete(table))
    counts = dict.fromkeys(schema.tables, 0)
    for table in schema.sorted_tables:
        rows = source.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
        for some in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in some])
            counts[table.name] += len(some)
    return counts
