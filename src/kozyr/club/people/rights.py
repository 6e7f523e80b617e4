"""What a moderator's measures, and a match in play, leave a person free to do."""

from sqlalchemy import Connection

from kozyr.club.refusal import Refusal
from kozyr.store.clock import now
from kozyr.store.participants import has_cards_that_count
from kozyr.store.people import Person

PROBATION = 7 * 24 * 3_600_000
"""After a ban, for the new guests of that address, any of whom may be the same person."""


def no_person() -> Refusal:
    return Refusal("no_person", "There is no such player.")


def check_not_banned(person: Person) -> None:
    if person.banned:
        raise Refusal("banned", "A moderator has banned you from this club.")


def check_not_muted(person: Person, at: int) -> None:
    if person.muted_until > at:
        raise Refusal("muted", "A moderator has muted you for a while.")


def is_on_probation(person: Person, at: int) -> bool:
    return person.probation_until > at


def check_may_meet_strangers(person: Person, at: int) -> None:
    if is_on_probation(person, at):
        message = "For some days, newcomers from this network have link-only tables and phrases."
        raise Refusal("on_probation", message)


def check_may_publish(person: Person, at: int) -> None:
    """Any words of their own that others will read: a line of chat, or a name of any kind."""
    check_not_muted(person, at)
    check_may_meet_strangers(person, at)


def check_may_name(db: Connection, person: Person) -> None:
    """Themselves, or a bot account. A new name could spell their hand."""
    check_may_publish(person, now(db))
    if person.name_locked:
        raise Refusal("name_locked", "A moderator has chosen your name. Ask them to unlock it.")
    if has_cards_that_count(db, person.id):
        message = "You can choose a new name when your rated match or tournament is over."
        raise Refusal("name_in_play", message)
