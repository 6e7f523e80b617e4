"""Who owns the club. The owner is always a moderator, so no moderator can act against them."""

from sqlalchemy import Connection

from kozyr.club.people.credentials import hashed, new_token
from kozyr.club.people.guests import existing
from kozyr.club.refusal import Refusal
from kozyr.store import ownership, people
from kozyr.store.clock import MINUTE, now
from kozyr.store.moderation import Measure, log_measure
from kozyr.store.notices import Notice, tell
from kozyr.store.people import Person

HOST_LINK_LASTS = 24 * 60 * MINUTE


def new_host_code(db: Connection) -> str | None:
    """It ends any earlier one. None if the club has an owner."""
    code = new_token()
    return code if ownership.keep_host_code(db, hashed(code), now(db) + HOST_LINK_LASTS) else None


def member_in_good_standing(db: Connection, person_id: str) -> Person:
    people.undeleted(db, [person_id])  # For its lock.
    member = existing(db, person_id)
    if not member.member or member.bot_account or member.banned:
        raise Refusal("not_a_member", "That takes a member who is not banned, and no bot account.")
    return member


def make_owner(db: Connection, person_id: str, by: str | None) -> None:
    """Any earlier owner stays a moderator. Without `by` it is the operator's doing."""
    if ownership.club_owner(db, locked=True) == person_id:
        return
    people.change_person(db, member_in_good_standing(db, person_id).id, moderator=True)
    ownership.set_owner(db, person_id)
    log_measure(db, Measure(by, person_id, "owner", "", now(db)))
    if by != person_id:
        tell(db, [Notice(person_id, "made_owner")], now(db))


def claim_club(db: Connection, person_id: str, code: str) -> None:
    """A second tap by the same member changes nothing."""
    owner = ownership.club_owner(db, locked=True)
    if owner != person_id and not ownership.is_host_code(db, hashed(code), now(db)):
        raise Refusal("host_link_expired", "That link is used, too old, or not the newest.")
    make_owner(db, person_id, person_id)


def check_not_owner(db: Connection, person_id: str) -> None:
    if ownership.club_owner(db, locked=True) == person_id:
        raise Refusal("is_owner", "The club's owner must hand the club over first.")


def set_moderator(db: Connection, member: Person, moderator: bool, by: str | None = None) -> None:
    if member.moderator == moderator:
        return
    check_not_owner(db, member.id)
    people.change_person(db, member.id, moderator=moderator)
    log_measure(db, Measure(by, member.id, "appoint" if moderator else "retire", "", now(db)))
    if by:
        tell(db, [Notice(member.id, "appointed" if moderator else "retired")], now(db))
