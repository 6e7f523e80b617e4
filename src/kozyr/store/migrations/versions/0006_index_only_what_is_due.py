"""Most tables have no step due, and their every action rewrote an empty entry in this index."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    due = sa.text("due_at IS NOT NULL")
    op.drop_index("ix_tables_due_at", "tables")
    op.create_index(
        "ix_tables_due_at", "tables", ["due_at"], sqlite_where=due, postgresql_where=due
    )
