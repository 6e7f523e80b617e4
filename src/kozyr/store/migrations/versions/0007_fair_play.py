"""What fair play needs to know of people, and the settings that a backup carries."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def _people() -> None:
    op.add_column("people", sa.Column("address", sa.String))
    op.create_index("ix_people_address", "people", ["address"])


def _settings() -> None:
    op.create_table(
        "settings",
        sa.Column("source", sa.String, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
    )


def upgrade() -> None:
    _people()
    _settings()
