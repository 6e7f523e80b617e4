"""Records opened from files, and reviews."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _person() -> sa.Column[str]:
    return sa.Column("person_id", sa.String, sa.ForeignKey("people.id"), nullable=False, index=True)


def upgrade() -> None:
    op.create_table(
        "uploads",
        sa.Column("id", sa.String, primary_key=True),
        _person(),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("deals", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "review_queue",
        sa.Column("match_id", sa.String, primary_key=True),
        _person(),
        sa.Column("free_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "reviewed_deals",
        sa.Column("match_id", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("appraisals", sa.Text, nullable=False),
    )
