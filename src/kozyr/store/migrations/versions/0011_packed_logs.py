"""Room for packed logs. The club packs the old ones once it is running."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    unpacked = sa.text("packed_at IS NULL")
    op.add_column("tables", sa.Column("packed_at", sa.BigInteger))
    op.create_index(
        "ix_tables_unpacked", "tables", ["status"], sqlite_where=unpacked, postgresql_where=unpacked
    )
    op.create_table(
        "packed_logs",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
