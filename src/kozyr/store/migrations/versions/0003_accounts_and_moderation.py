"""Accounts, friends and moderation."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _person(name: str, *, key: bool = False, index: bool = False) -> sa.Column[str]:
    return sa.Column(
        name, sa.String, sa.ForeignKey("people.id"), primary_key=key, nullable=False, index=index
    )


def _accounts() -> None:
    for flag in ("bot_account", "moderator", "banned"):
        column = sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column("people", column)
    op.add_column("people", sa.Column("deleted_at", sa.BigInteger))
    op.create_index("ix_people_deleted_at", "people", ["deleted_at"])
    op.create_table(
        "accounts",
        _person("person_id", key=True),
        sa.Column("password_hash", sa.String, nullable=False),
        sa.Column("recovery_hash", sa.String, nullable=False),
        sa.Column("settings", sa.Text, nullable=False),
    )
    op.create_table(
        "name_looks",
        sa.Column("look", sa.String, primary_key=True),
        _person("person_id", index=True),
    )
    op.create_table("bot_owners", _person("bot_id", key=True), _person("person_id", index=True))


def _friends() -> None:
    op.create_table(
        "friendships", _person("person_id", key=True), _person("friend_id", key=True, index=True)
    )
    op.create_table(
        "invitations",
        _person("person_id", key=True),
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        _person("by_id"),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("pops_up_until", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "online",
        sa.Column("person_id", sa.String, primary_key=True),
        sa.Column("process", sa.String, primary_key=True),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
    )


def _moderation() -> None:
    op.create_table(
        "reports",
        sa.Column("id", sa.String, primary_key=True),
        _person("by_id"),
        _person("about_id"),
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id")),
        sa.Column("reason", sa.String, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("is_open", sa.Boolean, nullable=False, index=True),
    )
    op.create_table(
        "measures",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("by_id", sa.String, sa.ForeignKey("people.id")),
        _person("about_id"),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("detail", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False, index=True),
    )


def upgrade() -> None:
    _accounts()
    _friends()
    _moderation()
