"""What fair play needs to know of people, and the settings that a backup carries."""

import re
import secrets

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def _people() -> None:
    op.add_column("people", sa.Column("address", sa.String))
    op.add_column(
        "people", sa.Column("name_locked", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column(
        "people", sa.Column("probation_until", sa.BigInteger, nullable=False, server_default="0")
    )
    for moment in ("banned_at", "amended_at", "follow_up_at"):
        op.add_column("people", sa.Column(moment, sa.BigInteger))
    for column in ("address", "amended_at", "follow_up_at"):
        op.create_index(f"ix_people_{column}", "people", [column])
    # Earlier bans and deletions did not reach everywhere.
    op.execute(
        "UPDATE people SET amended_at = 0, follow_up_at = 0 WHERE banned OR deleted_at IS NOT NULL"
    )


def _looks() -> None:
    """A stored name with a mark that cannot be seen also holds the name without it."""
    db, looks = op.get_bind(), sa.table("name_looks", sa.column("look"), sa.column("person_id"))
    owners = {row.look: row.person_id for row in db.execute(sa.select(looks))}
    for look, person in list(owners.items()):
        plain = re.sub(r"([\u0300-\u036f])\1+", r"\1", look)
        plain = re.sub(r"(?<=[ijl])(\u0328?)\u0307", r"\1", plain)
        if plain not in owners:
            owners[plain] = person
            db.execute(sa.insert(looks), {"look": plain, "person_id": person})


def _participants() -> None:
    op.create_table(
        "participants",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("person_id", sa.String, sa.ForeignKey("people.id"), primary_key=True, index=True),
        sa.Column("uses", sa.String, nullable=False),
        sa.Column("lapses", sa.Boolean, nullable=False, index=True),
        sa.Column("standing", sa.Text),
    )
    op.execute("""
        INSERT INTO participants (table_id, person_id, uses, lapses)
        SELECT table_id, person_id, '', table_id IN (SELECT table_id FROM listings)
        FROM (
            SELECT table_id, person_id FROM sitters
            UNION SELECT table_id, named FROM entries WHERE named IS NOT NULL
        ) AS known
        WHERE table_id IN (SELECT id FROM tables WHERE status IN ('waiting', 'playing'))
    """)


def _ratings_and_reports() -> None:
    for count in ("evidence", "contests"):
        op.add_column("ratings", sa.Column(count, sa.Double, nullable=False, server_default="0"))
    op.execute("UPDATE ratings SET evidence = matches, contests = matches")
    op.add_column("reports", sa.Column("tournament_id", sa.String))
    op.add_column("reports", sa.Column("evidence", sa.Text))


def _uploads() -> None:
    op.add_column("uploads", sa.Column("kilobytes", sa.Integer, nullable=False, server_default="0"))
    op.execute("UPDATE uploads SET kilobytes = 1 + (length(summary) + length(deals)) / 1000")
    op.create_index("ix_uploads_sizes", "uploads", ["person_id", "address", "kilobytes"])


def _club() -> None:
    op.add_column("club", sa.Column("secret", sa.String, nullable=False, server_default=""))
    op.execute(sa.text("UPDATE club SET secret = :drawn").bindparams(drawn=secrets.token_hex(32)))
    op.create_table(
        "settings",
        sa.Column("source", sa.String, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
    )


def _holdings() -> None:
    for table in (
        *("friendships", "reports", "participants", "seekers", "series"),
        *("tournaments", "entrants", "uploads", "review_queue"),
    ):
        op.add_column(table, sa.Column("address", sa.String))
        op.create_index(f"ix_{table}_address", table, ["address"])


def upgrade() -> None:
    _people()
    _looks()
    _participants()
    _ratings_and_reports()
    _holdings()
    _uploads()
    _club()
