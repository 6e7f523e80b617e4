"""Today's deals, and puzzles."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def _days() -> None:
    op.create_table(
        "days",
        sa.Column("date", sa.String, primary_key=True),
        sa.Column("game", sa.String, primary_key=True),
        sa.Column("secret", sa.String, nullable=False),
        sa.Column("bot_seed", sa.BigInteger, nullable=False),
        sa.Column("ends_at", sa.BigInteger, nullable=False),
        sa.Column("stage", sa.String, nullable=False, index=True),
    )
    op.create_table(
        "tries",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("date", sa.String, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("person_id", sa.String, sa.ForeignKey("people.id"), index=True),
        sa.Column("bot", sa.String),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("deals", sa.Text, nullable=False),
        sa.Index("ix_tries_date_game", "date", "game"),
    )


def _puzzles() -> None:
    op.create_table(
        "puzzle_answers",
        sa.Column("person_id", sa.String, sa.ForeignKey("people.id"), primary_key=True),
        sa.Column("game", sa.String, primary_key=True),
        sa.Column("puzzle_id", sa.String, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("number", sa.Integer),
        sa.Column("mu", sa.Double),
        sa.Column("sigma", sa.Double),
        sa.Column("run", sa.Integer),
    )
    op.create_table(
        "puzzle_ratings",
        sa.Column("game", sa.String, primary_key=True),
        sa.Column("puzzle_id", sa.String, primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
    )
    op.create_table(
        "mistakes",
        sa.Column("person_id", sa.String, sa.ForeignKey("people.id"), primary_key=True),
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("match_id", sa.String, nullable=False, index=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("puzzle", sa.Text, nullable=False),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("answered_at", sa.BigInteger),
    )


def upgrade() -> None:
    _days()
    _puzzles()
