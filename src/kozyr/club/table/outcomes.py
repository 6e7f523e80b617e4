"""Who has won a finished match, once leaving is taken into account."""

from collections import Counter
from typing import Literal

from kozyr.club.table.state import Table
from kozyr.rules.games import GAMES

Outcome = Literal["won", "lost", "left"]


def walked_out(table: Table) -> frozenset[str]:
    """Those who have left others to play on without them."""
    return (table.absent_people - table.excused) | (table.deserters & table.people)


def leavers(table: Table) -> set[int]:
    """By seat. Coming back for the last cards does not make a bot's rated match one's own."""
    gone = {index for index, seat in enumerate(table.seats) if seat.person in walked_out(table)}
    if not table.is_rated:
        return gone
    share = sum(len(deal.actions) for deal in table.deals) / len(table.seats)
    played_for = Counter(turn.seat for turn in table.bot_turns)
    mostly = {index for index, turns in played_for.items() if turns > share / 2}
    return gone | {index for index in mostly if table.seats[index].person not in table.excused}


def places_by_the_cards(table: Table) -> list[int]:
    """By side, from 0. Equal scores share a place."""
    result = table.deals[-1].result
    assert result is not None
    worth = GAMES[table.opened.game].worth(result.scores)
    merits = [(side == result.match_winner, own) for side, own in enumerate(worth)]
    return [sum(other > own for other in merits) for own in merits]


def places(table: Table) -> list[int]:
    """In a rated match a side that somebody has left forfeits to those that stayed."""
    forfeits = {table.sides[index] for index in leavers(table)} if table.is_rated else set()
    faults = [(side in forfeits, place) for side, place in enumerate(places_by_the_cards(table))]
    return [sum(other < own for other in faults) for own in faults]


def chose_each_other(table: Table, seat: int, partner: int) -> bool:
    one, other = table.seats[seat], table.seats[partner]
    by_a_link = one.invited_by == other.person or other.invited_by == one.person
    return by_a_link or not table.opened.public


def outcome_of(table: Table, seat: int) -> Outcome:
    gone, partner, side = leavers(table), table.partner_of(seat), table.sides[seat]
    if seat in gone:
        return "left"
    if not (table.is_rated and partner is not None and partner in gone):
        return "won" if places(table)[side] == 0 else "lost"
    has_won = places_by_the_cards(table)[side] == 0
    return "won" if has_won and not chose_each_other(table, seat, partner) else "lost"
