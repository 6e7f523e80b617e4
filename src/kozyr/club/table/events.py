"""What a table's log holds.

This is a stored format: every later release must read these tags and fields. Add fields with
defaults, or add events; never rename or remove one.
"""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct

from kozyr.rules.options import OptionValue

Pace: TypeAlias = Literal["normal", "instant"]

THE_CLUB = ""
"""In `by`, for what the club does by itself."""

StoredPosition: TypeAlias = Mapping[str, Any]
"""Not a `Position`, since reading one would drop the fields that are a game's own."""


class RoundTerms(Struct, frozen=True):
    """What makes a table part of a tournament, or a try at a day's deals."""

    tournament: str
    """Empty for a try."""
    number: int
    deals: int | None = None
    """It ends after so many, void ones aside, and not at a target."""
    ends_at: int | None = None
    """It also ends with the first deal that finishes after this."""
    first_board: int | None = None
    """For a duplicate, whose deals come from the tournament's secret and stay secret with it."""


class FixtureTerms(Struct, frozen=True):
    """What makes a table part of a league."""

    league: str
    number: int


class Exercise(Struct, frozen=True):
    """A lesson's deal. The bots follow its actions for as long as the pupil does."""

    position: StoredPosition
    begins_at: int = 0
    """So many of the actions have been played when the pupil first sees it."""


class Practice(Struct, frozen=True):
    """What makes a table one with hints, which counts for no rating."""

    prepared: int = 0
    """So many of its first deals come from another match or a lesson, and not from its secret."""
    lesson: tuple[Exercise, ...] = ()


class Opened(Struct, frozen=True, tag="opened"):
    by: str
    game: str
    options: dict[str, OptionValue]
    seats: int
    pace: Pace
    turn_seconds: float | None
    secret: str
    bot_seed: int
    """Drawn apart from the secret, so that a bot's choices say nothing about the cards."""
    reserve_seconds: float = 0
    """Each player's extra time for one deal."""
    public: bool = False
    rated: bool = False
    ratings: tuple[int, int] | None = None
    """The lowest and highest rating that may sit down."""
    spectators: bool = True
    matched: bool = False
    """Opened by quick match."""
    language: str = "en"
    """The host's, for the preview of an invitation."""
    round: RoundTerms | None = None
    practice: Practice | None = None
    rematch_of: str | None = None
    strangers: bool = False
    """A rematch of people who met at a listed table."""
    day: str | None = None
    """The date of the day's deals that it plays."""
    private: bool = False
    """Until it is revealed, its cards are for its player alone, even when it is over."""
    slow: bool = False
    """Its turns take days, and nobody need be at it."""
    fixture: FixtureTerms | None = None


class Badge(Struct, frozen=True):
    """What a table shows beside a person's name."""

    avatar: str = ""
    rating: int | None = None
    bot_account: bool = False
    member: bool = False


NO_BADGE = Badge()


class SeatTaken(Struct, frozen=True, tag="seat_taken"):
    """A person sits down, moves to this seat, or takes it back from a stand-in."""

    by: str
    seat: int
    name: str
    entropy: str = ""
    badge: Badge = NO_BADGE


class SeatKept(Struct, frozen=True, tag="seat_kept"):
    """A player keeps their partner's seat for whoever comes with this key."""

    by: str
    seat: int
    key: str


class SeatsSwapped(Struct, frozen=True, tag="seats_swapped"):
    by: str
    seats: tuple[int, int]


class SeatBooked(Struct, frozen=True, tag="seat_booked"):
    """A person will take over a bot's seat when the next deal is dealt."""

    by: str
    seat: int
    name: str
    badge: Badge = NO_BADGE


class SeatHeld(Struct, frozen=True, tag="seat_held"):
    by: str
    seat: int
    person: str
    name: str
    invited_by: str | None = None
    """In a rematch, the partner by whose link they came to the first match."""
    is_offered: bool = True
    """False across a block. The seat only looks held, so that the others cannot tell."""


class SeatCleared(Struct, frozen=True, tag="seat_cleared"):
    """Before the start, a seat is opened, or given to a bot of this level."""

    by: str
    seat: int
    bot: str | None = None


class StoodIn(Struct, frozen=True, tag="stood_in"):
    """A bot plays for the seat's person until they take it back."""

    by: str
    seat: int
    bot: str
    for_good: bool = False
    """They are out of the tournament, and cannot take it back."""


class WentMissing(Struct, frozen=True, tag="went_missing"):
    """These seats' people had no connection when somebody left, so they had stopped first."""

    seats: tuple[int, ...]


class Dealt(Struct, frozen=True, tag="dealt"):
    position: StoredPosition


class Acted(Struct, frozen=True, tag="acted"):
    """A person's action, with their message's `id`, or the action of a bot of this level."""

    seat: int
    action: str
    by: str | None = None
    id: str | None = None
    bot: str | None = None
    reserve_ms: int | None = None
    """What is left of the person's reserve, if this turn used some."""


class SeatClaimed(Struct, frozen=True, tag="seat_claimed"):
    """Somebody says that the seat is theirs, from another browser."""

    by: str
    seat: int
    name: str = ""
    badge: Badge = NO_BADGE


class ClaimAnswered(Struct, frozen=True, tag="claim_answered"):
    """A refusal. Only logs from 0.1.0 hold approvals, which handed the seat over at once."""

    by: str
    seat: int
    approved: bool


class ClaimGranted(Struct, frozen=True, tag="claim_granted"):
    """The claimant will have the seat from the next deal."""

    by: str
    seat: int


class SeatReturned(Struct, frozen=True, tag="seat_returned"):
    """The first holder takes their seat back from a claimant."""

    by: str
    seat: int


class RequestDropped(Struct, frozen=True, tag="request_dropped"):
    """A person's booking, claim, or right to take a seat back, is cancelled or has lapsed."""

    by: str
    person: str


class Hurried(Struct, frozen=True, tag="hurried"):
    """A warning to the person whom the table is waiting for, that it will go on without them."""

    by: str


class HurryEnded(Struct, frozen=True, tag="hurry_ended"):
    by: str


class HostChanged(Struct, frozen=True, tag="host_changed"):
    person: str


class MadeCasual(Struct, frozen=True, tag="made_casual"):
    """It was opened as rated by an earlier release, on terms that are rated no longer."""


class Rested(Struct, frozen=True, tag="rested"):
    """Nobody is at the table, so no clock runs and no stand-in plays."""


class Resumed(Struct, frozen=True, tag="resumed"):
    """Somebody has come back to a resting table."""


class Renamed(Struct, frozen=True, tag="renamed"):
    """By a moderator, or by a deletion. A person's own renaming does not reach their tables."""

    person: str
    name: str


class Abandoned(Struct, frozen=True, tag="abandoned"):
    by: str


class RematchOffered(Struct, frozen=True, tag="rematch_offered"):
    by: str
    table: str


class RematchWithdrawn(Struct, frozen=True, tag="rematch_withdrawn"):
    """The table on offer has closed before its start."""


class Revealed(Struct, frozen=True, tag="revealed"):
    """Nobody has these deals still to play."""


class Hinted(Struct, frozen=True, tag="hinted"):
    """The first hint of a match."""

    by: str


class AnsweredAhead(Struct, frozen=True, tag="answered_ahead"):
    """At a slow table: what the club is to do for this seat, in place of anything set before."""

    by: str
    seat: int
    action: str | None
    """At its next turn, if the rules then allow it."""
    always_passes: bool
    """In the sorting pause of every deal."""


Event: TypeAlias = (
    Opened
    | SeatTaken
    | SeatHeld
    | SeatKept
    | SeatsSwapped
    | SeatBooked
    | SeatCleared
    | StoodIn
    | WentMissing
    | Dealt
    | Acted
    | SeatClaimed
    | ClaimAnswered
    | ClaimGranted
    | SeatReturned
    | RequestDropped
    | Hurried
    | HurryEnded
    | HostChanged
    | MadeCasual
    | Rested
    | Resumed
    | Renamed
    | Abandoned
    | RematchOffered
    | RematchWithdrawn
    | Revealed
    | Hinted
    | AnsweredAhead
)

_decoder: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)


def person_named_in(event: Event) -> str | None:
    """Whose `name` it holds, which a deletion or a moderator's renaming must reach."""
    if isinstance(event, (SeatHeld, Renamed)):
        return event.person
    return event.by if isinstance(event, (SeatTaken, SeatBooked, SeatClaimed)) else None


def write_event(event: Event) -> str:
    return msgspec.json.encode(event).decode()


def read_event(text: str) -> Event:
    return _decoder.decode(text)
