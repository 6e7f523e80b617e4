"""Opening a table."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kozyr.bots import levels_of
from kozyr.bots.parts import why_no_expert
from kozyr.club.refusal import Refusal
from kozyr.club.table.events import Badge, Event, Opened, Pace, Practice, SeatCleared, SeatTaken
from kozyr.rules.errors import BadPosition, quoted
from kozyr.rules.games import GAMES, game_named
from kozyr.store.people import Person

# No look-alikes, since a link is sometimes read out or typed. Twelve of them are 59 bits.
_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_ID_LENGTH = 12
USUAL_TURN_SECONDS, USUAL_RESERVE_SECONDS = (5, 60), 120
"""A host must not win by a clock that no stranger can meet, or by one that they give up on."""
SLOW_TURNS = (24 * 3600, 3 * 24 * 3600)


@dataclass(frozen=True)
class TablePlan:
    game: str
    options: dict[str, Any]
    seats: Sequence[str]
    pace: Pace
    turn_seconds: float | None
    reserve_seconds: float = 0
    public: bool = False
    rated: bool = False
    ratings: tuple[int, int] | None = None
    spectators: bool = True
    matched: bool = False
    language: str = "en"
    practice: Practice | None = None
    rematch_of: str | None = None
    strangers: bool = False
    private: bool = False
    slow: bool = False


def badge_of(person: Person, rating: int | None = None) -> Badge:
    return Badge(person.avatar, rating, person.bot_account, person.member)


def new_table_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def table_id_from(digest: bytes) -> str:
    return "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in digest[:_ID_LENGTH])


def could_be_table_id(text: str) -> bool:
    return len(text) == _ID_LENGTH and all(letter in _ID_LETTERS for letter in text)


def check_game(name: str) -> str:
    try:
        return game_named(name).name
    except BadPosition as error:
        raise Refusal("bad_table", str(error)) from None


def bot_level(occupant: str, game: str) -> str | None:
    """The level in "bot:normal", or None for "open"."""
    if occupant == "open":
        return None
    kind, _, level = occupant.partition(":")
    levels = levels_of(game)
    if kind == "bot" and level in levels:
        return level
    bots = " or ".join(f'"bot:{level}"' for level in levels)
    message = f'A seat is "me", "open", {bots}, not {quoted(occupant)}.'
    if occupant == "bot:expert":
        message = f"{why_no_expert(game)} {message}"
    raise Refusal("bad_seats", message)


def _has_usual_clock(terms: TablePlan | Opened) -> bool:
    least, most = USUAL_TURN_SECONDS
    is_usual_turn = least <= (terms.turn_seconds or 0) <= most
    return is_usual_turn and terms.reserve_seconds <= USUAL_RESERVE_SECONDS


def can_be_rated(opened: Opened) -> bool:
    """Release 0.1.0 opened rated tables of any length, and with any clock."""
    is_real_length = opened.options["target"] in GAMES[opened.game].rated_targets
    return is_real_length and _has_usual_clock(opened)


def _check_fit_for_strangers(plan: TablePlan, options: Mapping[str, Any]) -> None:
    if plan.turn_seconds is None or plan.pace == "instant":
        raise Refusal("clock_needed", "A listed or rated table needs a clock.")
    if plan.practice:
        raise Refusal("bad_table", "A practice table is neither rated nor listed.")
    if not _has_usual_clock(plan):
        least, most = USUAL_TURN_SECONDS
        limits = f"{least} to {most} s for a turn, and up to {USUAL_RESERVE_SECONDS} s in reserve"
        raise Refusal("clock_needed", f"A listed or rated table gives {limits}.")
    targets = GAMES[plan.game].rated_targets
    if plan.rated and options["target"] not in targets:
        raise Refusal("not_ratable", f"A rated match's target is {targets[0]} to {targets[-1]}.")


def opening_of(plan: TablePlan, host: str) -> Opened:
    try:
        game = game_named(plan.game)
        options = game.read_options(plan.options, seats=len(plan.seats))
    except BadPosition as error:
        raise Refusal("bad_table", str(error)) from None
    if plan.public or plan.rated:
        _check_fit_for_strangers(plan, options.spelt_out())
    if plan.ratings and plan.ratings[0] > plan.ratings[1]:
        raise Refusal("bad_range", "The lowest rating is above the highest.")
    return Opened(
        by=host,
        game=game.name,
        options=options.spelt_out(),
        seats=len(plan.seats),
        pace=plan.pace,
        turn_seconds=plan.turn_seconds,
        secret="",  # This and the seed are drawn as the table is stored.
        bot_seed=0,
        reserve_seconds=plan.reserve_seconds,
        public=plan.public,
        rated=plan.rated,
        ratings=plan.ratings,
        spectators=plan.spectators and not plan.private,
        matched=plan.matched,
        language=plan.language,
        practice=plan.practice,
        rematch_of=plan.rematch_of,
        strangers=plan.strangers,
        private=plan.private,
        slow=plan.slow,
    )


def open_table(plan: TablePlan, host: Person) -> list[Event]:
    events: list[Event] = [opening_of(plan, host.id)]
    if plan.seats.count("me") > 1:
        raise Refusal("bad_seats", 'One person holds one seat, so only one can be "me".')
    for seat, occupant in enumerate(plan.seats):
        if occupant == "me":
            events.append(SeatTaken(by=host.id, seat=seat, name=host.name, badge=badge_of(host)))
        elif level := bot_level(occupant, plan.game):
            events.append(SeatCleared(by=host.id, seat=seat, bot=level))
    if "me" not in plan.seats and "open" not in plan.seats:
        raise Refusal("bad_seats", "A table needs at least one seat that is not a bot.")
    return events
