"""Who has won a finished match, once leaving is taken into account."""

from collections import Counter
from typing import Literal

from kozyr.club.table.state import Table
from kozyr.rules.games import GAMES

Outcome = Literal["won", "lost", "left"]


def _gone(table: Table) -> set[int]:
    """Coming back for the last cards does not make a bot's rated match one's own."""
    if table.abandoned:  # It may have rested before a missing player's clock could run out.
        return {index for index, seat in enumerate(table.seats) if seat.has_stopped}
    absent = {index for index, seat in enumerate(table.seats) if seat.person and seat.bot}
    if not table.is_rated or table.status != "finished":
        return absent
    share = sum(len(deal.actions) for deal in table.deals) / len(table.seats)
    played_for = Counter(turn.seat for turn in table.bot_turns)
    return absent | {index for index, turns in played_for.items() if turns > share / 2}


def excused(table: Table) -> set[int]:
    """The seats of those who went only after all their opponents, none of whom has come back."""
    gone = _gone(table)

    def had_nobody_to_play(index: int) -> bool:
        opponents, went_at = table.opponents_of(index), table.seats[index].stopped_at
        went_first = {other for other in gone if table.seats[other].stopped_at < went_at}
        return bool(opponents) and opponents <= went_first

    return set(filter(had_nobody_to_play, gone))


def leavers(table: Table) -> set[int]:
    """By seat."""
    return _gone(table) - excused(table)


def walked_out(table: Table) -> frozenset[str]:
    """Those who have left others to play on with a stand-in, as things stand."""
    absent = table.absent_people
    return absent and absent & {table.seats[index].person for index in leavers(table)}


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
    by_a_link = ({one.person, one.invited_by} & {other.person, other.invited_by}) - {None}
    return bool(by_a_link) or not table.met_as_strangers


def deserters_of(table: Table, seat: int) -> set[int]:
    """This seat's partners who have left."""
    return table.partners_of(seat) & leavers(table)


def answers_for_a_leaver(table: Table, seat: int) -> bool:
    return any(chose_each_other(table, seat, each) for each in deserters_of(table, seat))


def outcome_of(table: Table, seat: int) -> Outcome:
    side = table.sides[seat]
    if seat in leavers(table):
        return "left"
    if not (table.is_rated and deserters_of(table, seat)):
        return "won" if places(table)[side] == 0 else "lost"
    has_won = places_by_the_cards(table)[side] == 0
    return "won" if has_won and not answers_for_a_leaver(table, seat) else "lost"


def decided_by_leaving(table: Table) -> list[int]:
    """The seats whose outcome of a rated match is owed to another's leaving, not to the cards."""
    gone, by_the_cards, sides = leavers(table), places_by_the_cards(table), table.sides
    whole = set(sides) - {sides[seat] for seat in gone}
    is_walkover = len(whole) == 1 or places(table)[by_the_cards.index(0)] != 0

    def is_owed(seat: int) -> bool:
        if outcome_of(table, seat) == "won":
            return is_walkover and sides[seat] in whole
        return is_walkover or by_the_cards[sides[seat]] == 0

    return [seat for seat in range(len(sides)) if seat not in gone and is_owed(seat)]
