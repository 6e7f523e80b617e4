"""Tournaments."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _needed(name: str, kind: Any, *, index: bool = False) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, index=index)


def _pointing(name: str, target: str, **settings: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String, sa.ForeignKey(f"{target}.id"), nullable=False, **settings)


def _of_a_tournament(name: str, *columns: sa.Column[Any]) -> None:
    op.create_table(name, _pointing("tournament_id", "tournaments", primary_key=True), *columns)


def upgrade() -> None:
    op.create_table(
        "series",
        sa.Column("id", sa.String, primary_key=True),
        _pointing("organiser", "people"),
        _needed("fixture", sa.Text),
        _needed("public", sa.Boolean),
    )
    op.create_table(
        "tournaments",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("series", sa.String, index=True),
        sa.Column("organiser", sa.String),
        _needed("plan", sa.Text),
        _needed("public", sa.Boolean),
        _needed("starts_at", sa.BigInteger, index=True),
        _needed("secret", sa.String),
        _needed("status", sa.String),
        _needed("rounds", sa.Integer),
        _needed("settled", sa.Boolean, index=True),
    )
    _of_a_tournament(
        "entrants",
        _pointing("person_id", "people", primary_key=True, index=True),
        _needed("pair_key", sa.String),
        _needed("rating", sa.Integer),
        _needed("entered_at", sa.BigInteger),
        _needed("checked_in", sa.Boolean),
        sa.Column("out", sa.String),
    )
    _of_a_tournament(
        "rounds", sa.Column("number", sa.Integer, primary_key=True), _needed("draw", sa.Text)
    )
    _of_a_tournament(
        "round_results",
        _pointing("table_id", "tables", primary_key=True),
        _needed("result", sa.Text),
    )
    _of_a_tournament(
        "placings",
        _pointing("person_id", "people", primary_key=True, index=True),
        _needed("place", sa.Integer),
        _needed("points", sa.Integer),
    )
    _of_a_tournament(
        "tournament_chat",
        sa.Column("id", sa.String, primary_key=True),
        _pointing("person_id", "people", index=True),
        _needed("room", sa.String),
        _needed("is_phrase", sa.Boolean),
        _needed("text", sa.Text),
        _needed("at", sa.BigInteger),
    )
