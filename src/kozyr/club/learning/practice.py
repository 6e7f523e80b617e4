"""Practice tables that begin from given cards: a lesson, a move taken back, or another match."""

import hashlib
from collections.abc import Sequence

from msgspec import structs

from kozyr.bots import levels_of
from kozyr.bots.parts import why_no_expert
from kozyr.club.refusal import Refusal
from kozyr.club.table.events import Abandoned, Dealt, Event, Exercise, Opened, Practice
from kozyr.club.table.exercises import is_lesson
from kozyr.club.table.opening import TablePlan, open_table, table_id_from
from kozyr.club.table.seating import STAND_IN, own_seat
from kozyr.club.table.state import Table
from kozyr.rules.deal import Deal
from kozyr.rules.games import GAMES
from kozyr.rules.positions import read_position
from kozyr.rules.stepping import decisions_in
from kozyr.store.people import Person

MOST_CARRIED = 20
"""The deals that a fork takes along, for its score sheet."""
_KEPT_FOR_A_TAKE_BACK = ("turn_seconds", "reserve_seconds", "spectators", "language", "slow")


def _among_bots(
    deal: Deal,
    seat: int,
    bots: Sequence[str | None],
    practice: Practice,
    person: Person,
    *,
    private: bool = False,
) -> list[Event]:
    if not 0 <= seat < len(deal.dealt):
        raise Refusal("bad_seats", f"This match's seats are 0 to {len(deal.dealt) - 1}.")
    seats = ["me" if at == seat else f"bot:{bot or STAND_IN}" for at, bot in enumerate(bots)]
    options = deal.position()["options"]
    plan = TablePlan(deal.game, options, seats, "normal", None, practice=practice, private=private)
    return open_table(plan, person)


def open_lesson(lesson: Sequence[tuple[Deal, int]], seat: int, pupil: Person) -> list[Event]:
    """Each deal comes with the number of its actions that the pupil does not see played."""
    exercises = tuple(Exercise(deal.position(), begins_at) for deal, begins_at in lesson)
    first = lesson[0][0]
    return _among_bots(
        first, seat, [None] * len(first.dealt), Practice(len(exercises), exercises), pupil
    )


def open_fork(
    deals: Sequence[Deal], seat: int, bots: Sequence[str | None], person: Person, *, private: bool
) -> list[Event]:
    """The match goes on from the end of these deals. Later ones come from a new secret."""
    if deals[-1].result:
        raise Refusal("bad_moment", "That deal is over. Choose a moment within one.")
    opening = _among_bots(deals[-1], seat, bots, Practice(len(deals)), person, private=private)
    return [*opening, *(Dealt(deal.position()) for deal in deals)]


def play_on(deals: Sequence[Deal], seat: int, person: Person, *, private: bool) -> list[Event]:
    """Among the strongest bots."""
    bots = [levels_of(deals[0].game)[-1]] * len(deals[0].dealt)
    return open_fork(deals, seat, bots, person, private=private)


def has_round_rules(deal: Deal) -> bool:
    return GAMES[deal.game].round_options.items() <= deal.position()["options"].items()


def as_start_of_a_match(deal: Deal) -> Deal:
    """A round's deal, without the round's score and the house rules that keep it from ending."""
    position, of_a_round = deal.position(), GAMES[deal.game].round_options
    options = {name: value for name, value in position["options"].items() if name not in of_a_round}
    return read_position({**position, "options": options, "scores": [0] * len(position["scores"])})


def check_expert(game: str) -> None:
    if why := why_no_expert(game):
        raise Refusal("no_expert", f"{why} So it has no hints or reviews.")


def check_practice(table: Table) -> None:
    if table.opened.practice is None:
        raise Refusal("not_practice", "Hints and take-backs are only for practice tables.")


def _before_last_choice(table: Table, seat: int) -> list[Deal]:
    """A forced card is no move to take back, so those are passed over."""
    for number, deal in reversed(list(enumerate(table.deals))):
        if own := [before for before, _ in decisions_in(deal) if before.to_act == seat]:
            return [*table.deals[:number], own[-1]][-MOST_CARRIED:]
    raise Refusal("nothing_to_take_back", "You have made no choice yet.")


def taken_back(table: Table, person: Person) -> list[Event]:
    """The table that takes this one's place, since a log never rewinds."""
    check_practice(table)
    seat = own_seat(table, person)
    if len(table.participants) > 1 or is_lesson(table):
        raise Refusal("not_alone", "Only a player alone with bots can take a move back.")
    bots = [each.bot for each in table.seats]
    deals = _before_last_choice(table, seat)
    opened, *rest = open_fork(deals, seat, bots, person, private=table.opened.private)
    kept = {name: getattr(table.opened, name) for name in _KEPT_FOR_A_TAKE_BACK}
    return [structs.replace(opened, **kept), *rest]


def closed_for_take_back(table: Table, person: Person) -> list[Event]:
    return [] if table.is_over else [Abandoned(person.id)]


def successor_of(opened: Opened) -> str:
    """Always the same id, so that asking twice takes back one move."""
    unrevealed = f"take-back|{opened.secret}|{opened.bot_seed}"
    return table_id_from(hashlib.sha256(unrevealed.encode()).digest())
