"""What the operator does to members from the command line. Running nodes need not be told."""

from sqlalchemy import Connection

from kozyr.club.people.credentials import hashed_code, new_recovery_code
from kozyr.club.people.names import member_named
from kozyr.club.refusal import Refusal
from kozyr.store import accounts, sign_outs
from kozyr.store.clock import now
from kozyr.store.moderation import Measure, log_measure
from kozyr.store.people import Person


def find_member(db: Connection, name: str) -> Person:
    member = member_named(db, name)
    if member is None or member.bot_account:
        raise Refusal("no_person", f"No member is called {name!r}. A guest must register first.")
    return member


def reset_password(db: Connection, member: Person) -> str:
    """Returns a recovery code, so that the operator never knows the new password."""
    code, old = new_recovery_code(), accounts.hashes_of(db, member.id)
    reset = accounts.Hashes("", hashed_code(code))
    if old is None or not accounts.swap_hashes(db, member.id, old, reset):
        raise Refusal("changed", "The account changed just now. Try again.")
    sign_outs.sign_out(db, member.id, "reset", now(db))
    log_measure(db, Measure(None, member.id, "reset", "", now(db)))
    return code
