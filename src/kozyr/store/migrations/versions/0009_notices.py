"""Notices, of which an invitation is now one kind."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "notices",
        sa.Column("person_id", sa.String, sa.ForeignKey("people.id"), primary_key=True),
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("place", sa.String, primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True),
        sa.Column("by_id", sa.String),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("link_key", sa.String, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("is_read", sa.Boolean, nullable=False),
    )
    # One that had been put away kept no time of its own.
    op.execute("""
        INSERT INTO notices (person_id, kind, place, number, by_id, game, link_key, at, is_read)
        SELECT person_id, 'invited', table_id, 0, by_id, game, '', updated_at,
            pops_up_until = 0 OR status <> 'waiting'
        FROM invitations JOIN tables ON tables.id = table_id
    """)
    op.drop_table("invitations")
