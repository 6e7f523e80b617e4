"""Signing devices out, and keeping the reason until each next comes."""

from typing import Literal, TypeAlias

from sqlalchemy import Connection, delete, select

from kozyr.store.engine.inserting import insert_if_new
from kozyr.store.schema import sign_outs, tokens

Reason: TypeAlias = Literal["password", "recovery", "reset", "undo"]

KEPT_FOR = 90 * 24 * 3_600_000


def sign_out(
    db: Connection, person_id: str, reason: Reason, at: int, *, but: str = "", since: int = 0
) -> None:
    """End the person's tokens that were made `since`, `but` for the one with that hash."""
    ending = (tokens.c.person_id == person_id, tokens.c.hash != but, tokens.c.created_at >= since)
    for token_hash in db.scalars(select(tokens.c.hash).where(*ending)).all():
        insert_if_new(db, sign_outs, token_hash=token_hash, reason=reason, at=at)
    db.execute(delete(tokens).where(*ending))
    db.execute(delete(sign_outs).where(sign_outs.c.at < at - KEPT_FOR))


def reason_for(db: Connection, token_hash: str) -> Reason | None:
    reason: Reason | None = db.scalar(select(sign_outs.c.reason).filter_by(token_hash=token_hash))
    return reason


def forget(db: Connection, token_hash: str) -> None:
    db.execute(delete(sign_outs).filter_by(token_hash=token_hash))
