"""Opening a table, and a rematch."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from kozyr.bots import LEVELS
from kozyr.club.events import Badge, Event, Opened, Pace, Practice, SeatCleared, SeatHeld, SeatTaken
from kozyr.club.refusal import Refusal
from kozyr.club.table import Table
from kozyr.rules.errors import BadPosition, quoted
from kozyr.rules.games import game_named
from kozyr.store.people import Person

# No look-alikes, since a link is sometimes read out or typed. Twelve of them are 59 bits.
_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_ID_LENGTH = 12
_KEPT_FOR_A_REMATCH = ("reserve_seconds", "rated", "spectators", "language")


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


def badge_of(person: Person, rating: int | None = None) -> Badge:
    return Badge(person.avatar, rating, person.bot_account)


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


def bot_level(occupant: str) -> str | None:
    """The level in "bot:normal", or None for "open"."""
    if occupant == "open":
        return None
    kind, _, level = occupant.partition(":")
    if kind != "bot" or level not in LEVELS:
        bots = " or ".join(f'"bot:{level}"' for level in LEVELS)
        raise Refusal("bad_seats", f'A seat is "me", "open", {bots}, not {quoted(occupant)}.')
    return level


def opening_of(plan: TablePlan, host: str) -> Opened:
    try:
        game = game_named(plan.game)
        options = game.read_options(plan.options, seats=len(plan.seats))
    except BadPosition as error:
        raise Refusal("bad_table", str(error)) from None
    if plan.rated and (plan.turn_seconds is None or plan.pace == "instant"):
        raise Refusal("bad_table", "A rated table needs a clock.")
    if plan.practice and (plan.rated or plan.public):
        raise Refusal("bad_table", "A practice table is neither rated nor listed.")
    if plan.ratings and plan.ratings[0] > plan.ratings[1]:
        raise Refusal("bad_table", "The lowest rating is above the highest.")
    return Opened(
        by=host,
        game=game.name,
        options=options.spelt_out(),
        seats=len(plan.seats),
        pace=plan.pace,
        turn_seconds=plan.turn_seconds,
        secret=secrets.token_hex(32),
        bot_seed=secrets.randbits(48),
        reserve_seconds=plan.reserve_seconds,
        public=plan.public,
        rated=plan.rated,
        ratings=plan.ratings,
        spectators=plan.spectators,
        matched=plan.matched,
        language=plan.language,
        practice=plan.practice,
    )


def open_table(plan: TablePlan, host: Person) -> list[Event]:
    events: list[Event] = [opening_of(plan, host.id)]
    if plan.seats.count("me") > 1:
        raise Refusal("bad_seats", 'One person holds one seat, so only one can be "me".')
    for seat, occupant in enumerate(plan.seats):
        if occupant == "me":
            events.append(SeatTaken(by=host.id, seat=seat, name=host.name, badge=badge_of(host)))
        elif level := bot_level(occupant):
            events.append(SeatCleared(by=host.id, seat=seat, bot=level))
    if "me" not in plan.seats and "open" not in plan.seats:
        raise Refusal("bad_seats", "A table needs at least one seat that is not a bot.")
    return events


def open_rematch(table: Table, host: Person, order: Sequence[int] | None) -> list[Event]:
    """The same company at a new table. `order` has the old seat of each new one.

    People's seats are only held, since each must see the new commitment before sending entropy.
    """
    if table.seat_of(host.id) is None:
        raise Refusal("not_seated", "Only the table's players can offer a rematch.")
    if table.opened.round:
        raise Refusal("table_closed", "A tournament's table has no rematch.")
    if not table.is_over:
        raise Refusal("not_finished", "The match is not over yet.")
    seats = list(range(len(table.seats)))
    if order is not None and sorted(order) != seats:
        raise Refusal("bad_seats", "The new order must name each seat once.")
    old = table.opened
    plan = TablePlan(old.game, old.options, ["open"] * len(seats), old.pace, old.turn_seconds)
    kept = {name: getattr(old, name) for name in _KEPT_FOR_A_REMATCH}
    events = open_table(replace(plan, practice=old.practice and Practice(), **kept), host)
    for index, seat in enumerate(table.seats[former] for former in order or seats):
        if seat.person:
            events.append(SeatHeld(by=host.id, seat=index, person=seat.person, name=seat.name))
        elif seat.bot:
            events.append(SeatCleared(by=host.id, seat=index, bot=seat.bot))
    return events
