"""The club's owner, slow games, Web Push and leagues."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def _person(*, primary_key: bool = False) -> sa.Column[str]:
    key = sa.ForeignKey("people.id")
    return sa.Column(
        "person_id", sa.String, key, primary_key=primary_key, nullable=False, index=True
    )


def _host() -> None:
    op.add_column("club", sa.Column("owner_id", sa.String))
    op.add_column("club", sa.Column("host_code_hash", sa.String))
    op.add_column("club", sa.Column("host_code_until", sa.BigInteger))
    op.create_table(
        "announcements",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "disk_use",
        sa.Column("date", sa.String, primary_key=True),
        sa.Column("size", sa.BigInteger, nullable=False),
    )


def _calling_back() -> None:
    op.add_column("club", sa.Column("push_key", sa.Text))
    op.create_table(
        "turns",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        _person(),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
    token = sa.ForeignKey("tokens.hash", ondelete="CASCADE")
    op.create_table(
        "subscriptions",
        sa.Column("token_hash", sa.String, token, primary_key=True),
        _person(),
        sa.Column("endpoint", sa.String, nullable=False, index=True),
        sa.Column("p256dh", sa.String, nullable=False),
        sa.Column("auth", sa.String, nullable=False),
        sa.Column("club_host", sa.String, nullable=False),
        sa.Column("wishes", sa.Text, nullable=False),
    )
    subscription = sa.ForeignKey("subscriptions.token_hash", ondelete="CASCADE")
    op.create_table(
        "pushes",
        sa.Column("token_hash", sa.String, subscription, primary_key=True),
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("place", sa.String, primary_key=True, index=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("due_at", sa.BigInteger, nullable=False, index=True),
        sa.Column("failures", sa.Integer, nullable=False),
    )


def _leagues() -> None:
    op.create_table(
        "leagues",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("organiser", sa.String, nullable=False, index=True),
        sa.Column("plan", sa.Text, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("ends_at", sa.BigInteger, nullable=False),
        sa.Column("address", sa.String, index=True),
    )
    op.create_table(
        "league_players",
        sa.Column("league_id", sa.String, sa.ForeignKey("leagues.id"), primary_key=True),
        _person(primary_key=True),
        sa.Column("team", sa.Integer, nullable=False),
        sa.Column("has_accepted", sa.Boolean, nullable=False),
        sa.Column("left_at", sa.BigInteger),
    )
    op.create_table(
        "league_fixtures",
        sa.Column("league_id", sa.String, sa.ForeignKey("leagues.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("home", sa.Integer, nullable=False),
        sa.Column("away", sa.Integer, nullable=False),
        sa.Column("deadline", sa.BigInteger, nullable=False),
        sa.Column("stage", sa.String, nullable=False),
        sa.Column("table_id", sa.String),
        sa.Column("claim", sa.Text),
        sa.Column("result", sa.Text),
        sa.Column("due_at", sa.BigInteger, index=True),
    )


def upgrade() -> None:
    _host()
    _calling_back()
    _leagues()
