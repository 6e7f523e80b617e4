"""A round's tables: opening them, giving up on no-shows, and reading their results."""

from collections import Counter
from dataclasses import replace

from msgspec import structs

from kozyr.club.table.events import (
    THE_CLUB,
    Abandoned,
    Event,
    Revealed,
    RoundTerms,
    SeatCleared,
    SeatHeld,
    StoodIn,
)
from kozyr.club.table.opening import TablePlan, opening_of
from kozyr.club.table.seating import STAND_IN
from kozyr.club.table.state import Table
from kozyr.club.tournaments.plan import PlayedDeal, Sitting, TableResult
from kozyr.club.tournaments.state import TournamentState
from kozyr.rules.games import GAMES
from kozyr.rules.table_view import moves_of, summary_of

CAP = 1.5
"""A Swiss round begins no new deal after this many times its expected length."""


def _terms(state: TournamentState) -> RoundTerms:
    plan, number = state.plan, len(state.rounds)
    terms = RoundTerms(state.tournament.id, number)
    if plan.format == "swiss":
        ends_at = state.rounds[-1].began_at + round(CAP * plan.round_length)
        return structs.replace(terms, deals=plan.deals, ends_at=ends_at)
    if plan.format == "duplicate":
        return structs.replace(terms, deals=plan.deals, first_board=(number - 1) * plan.deals + 1)
    return terms


def opening(state: TournamentState, sitting: Sitting) -> list[Event]:
    plan, terms = state.plan, _terms(state)
    options = {name: value for name, value in plan.options.items() if name != "players"}
    if "sides" in options:  # A table may have fewer teams than the plan's.
        options["sides"] = len(sitting.teams)
    options |= GAMES[plan.game].round_options if terms.deals else {}
    table = TablePlan(
        plan.game, options, ["open"] * len(sitting.seats), "normal", plan.turn_seconds
    )
    table = replace(
        table, reserve_seconds=2 * plan.turn_seconds, matched=True, spectators=not terms.first_board
    )
    opened = structs.replace(opening_of(table, THE_CLUB), round=terms)
    events: list[Event] = [
        structs.replace(opened, secret=state.tournament.secret) if terms.first_board else opened
    ]
    for seat, person in enumerate(sitting.seats):
        entrant = state.entrants.get(person or "")
        events.append(
            SeatHeld(THE_CLUB, seat, entrant.person_id, entrant.name)
            if entrant
            else SeatCleared(THE_CLUB, seat, STAND_IN)
        )
    return events


def unplayed(state: TournamentState, sitting: Sitting) -> list[Event]:
    """A table of bots that turned out not to be needed."""
    return [*opening(state, sitting), Abandoned(THE_CLUB)]


def _with_bots(table: Table) -> list[Event]:
    """In the seats of all who have not come."""
    seats = enumerate(table.seats if table.status == "waiting" else ())
    return [SeatCleared(THE_CLUB, index, STAND_IN) for index, seat in seats if seat.is_open]


def is_in_use(table: Table) -> bool:
    return not table.abandoned and (bool(table.people) or table.is_full)


def without_no_shows(table: Table) -> list[Event]:
    return _with_bots(table) if is_in_use(table) else closed(table)


def kept_for_comparison(table: Table) -> list[Event]:
    """Where giving up on its no-shows would close it, bots play it instead."""
    events = without_no_shows(table)
    return _with_bots(table) if events == closed(table) else events


def without(table: Table, person: str) -> list[Event]:
    """Somebody who is out of the tournament gives their seat to a bot, and cannot take it back."""
    expected = {seat.person or seat.held_for: index for index, seat in enumerate(table.seats)}
    if table.is_over or person not in expected or person in table.barred:
        return []
    if table.deals:
        return [StoodIn(THE_CLUB, expected[person], STAND_IN, for_good=True)]
    if expected.keys() <= {person, None}:
        return [Abandoned(THE_CLUB)]
    return [SeatCleared(THE_CLUB, expected[person], STAND_IN)]


def closed(table: Table) -> list[Event]:
    return [] if table.is_over else [Abandoned(THE_CLUB)]


def revealed(table: Table) -> list[Event]:
    return [Revealed()] if table.is_duplicate and not table.revealed else []


def _stood_in(table: Table) -> list[str]:
    """Coming back for the last trick does not make a stand-in's play one's own."""
    moves = [moves_of(deal) for deal in table.deals]
    bots_moves = (moves[turn.deal_number - 1][turn.action_index] for turn in table.bot_turns)
    cards = Counter(move.seat for deal in moves for move in deal for _ in move.laid)
    by_bots = Counter(move.seat for move in bots_moves for _ in move.laid)
    seats = (seat for at, seat in enumerate(table.seats) if 2 * by_bots[at] > cards[at])
    return [seat.person for seat in seats if seat.person]


def result_of(table: Table, at: int) -> TableResult:
    summaries = [summary_of(deal) for deal in table.deals if deal.result and deal.actions]
    deals = [
        PlayedDeal(
            each["result"]["kind"],
            [
                after - before
                for before, after in zip(
                    each["scores_before"], each["result"]["scores"], strict=True
                )
            ],
            each["points"],
        )
        for each in summaries
    ]
    sides = range(max(table.sides) + 1)
    scores = [sum(deal.scores[side] for deal in deals) for side in sides]
    worth = GAMES[table.opened.game].worth(scores)
    winner = summaries[-1]["result"]["match_winner"] if summaries else None
    order = sorted(sides, key=lambda side: (-worth[side], side != winner))
    came, left = sorted(table.people if table.deals else ()), sorted(table.absent_people)
    stopped = {seat.person: seat.stopped_at for seat in table.seats if seat.person}
    stopped = {person: version for person, version in stopped.items() if version}
    return TableResult(at, deals, scores, order, came, left, _stood_in(table), stopped)
