"""The lobby, table talk, results and ratings."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _table() -> sa.Column[str]:
    return sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True)


def _person(name: str = "person_id", *, key: bool = True, index: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey("people.id")
    return sa.Column(name, sa.String, owner, primary_key=key, nullable=False, index=index)


def _people() -> None:
    for column in (
        sa.Column("member", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("avatar", sa.String, nullable=False, server_default=""),
        sa.Column("muted_until", sa.BigInteger, nullable=False, server_default="0"),
    ):
        op.add_column("people", column)
    op.create_table("blocks", _person(), _person("blocked_id", index=True))


def _lobby() -> None:
    op.create_table(
        "listings",
        _table(),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("started", sa.Boolean, nullable=False),
        sa.Column("line", sa.Text, nullable=False),
        sa.Column("changed_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "seekers",
        _person(),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("since", sa.BigInteger, nullable=False),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
        sa.Column("table_id", sa.String),
    )
    op.create_table(
        "absences", _table(), _person(index=True), sa.Column("at", sa.BigInteger, nullable=False)
    )
    op.create_table(
        "chat_lines",
        _table(),
        sa.Column("id", sa.String, primary_key=True),
        _person(key=False, index=True),
        sa.Column("room", sa.String, nullable=False),
        sa.Column("is_phrase", sa.Boolean, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
    )


def _results() -> None:
    op.create_table(
        "ratings",
        _person(),
        sa.Column("game", sa.String, primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("matches", sa.Integer, nullable=False),
        sa.Index("ix_ratings_game_mu", "game", "mu"),
    )
    rated = sa.text("mu_after IS NOT NULL")
    op.create_table(
        "results",
        _table(),
        _person(),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("outcome", sa.String, nullable=False),
        sa.Column("scores", sa.String, nullable=False),
        sa.Column("mu_before", sa.Double),
        sa.Column("mu_after", sa.Double),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Index("ix_results_person_id_at", "person_id", "at"),
        sa.Index(
            "ix_results_rated",
            "person_id",
            "game",
            "at",
            sqlite_where=rated,
            postgresql_where=rated,
        ),
    )
    op.create_table(
        "tallies",
        _person(),
        sa.Column("game", sa.String, primary_key=True),
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("total", sa.Integer, nullable=False),
    )


def upgrade() -> None:
    _people()
    _lobby()
    _results()
