"""What the networks are told about a deal of Twenty-five, besides the hands."""

from kozyr.bots.games.spoil_five.expert.facts import (
    FACTS_OF_ANOTHER,
    least_need,
    note_another,
    note_cards_and_seats,
    role_of,
)
from kozyr.bots.games.twenty_five.expert.kernel import TwentyFiveDeal, still_needs
from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import MOST_SEATS, left_of
from kozyr.bots.search.network import Workspace, end_group, note, note_one_of

_PARTNER, _RIVAL, _RIVAL_NEAR_THE_END = range(3)


@subroutine
def note_table(deal: TwentyFiveDeal, space: Workspace, out: int) -> None:
    note_cards_and_seats(deal, space, out)
    own, least = still_needs(deal, deal.turn), 1000
    for seat in range(deal.seats):
        if not _is_partner(deal, seat):
            least = min(least, still_needs(deal, seat))
    note_one_of(space, (min(own, 6) - 1) * 6 + min(least, 6) - 1, 36)
    note_one_of(space, own - least + 3, 7)
    note_one_of(space, deal.seats // deal.sides - 1, 5)
    note_one_of(space, deal.scores_best_trump * 1, 2)
    other = left_of(deal, deal.turn)
    for step in range(deal.seats - 1):
        role, needs = role_of(deal, other, step), still_needs(deal, other)
        sort = _PARTNER if _is_partner(deal, other) else _RIVAL + (needs == 1)
        danger = 0 if sort == _PARTNER else min(needs - least, 3)
        note_another(space, deal, other, role, sort, danger)
        note(space, FACTS_OF_ANOTHER + (step * 3 + role) * 3 + min(danger, 1) + (sort != _PARTNER))
        other = left_of(deal, other)
    end_group(space, FACTS_OF_ANOTHER + 81)


@subroutine
def note_world(deal: TwentyFiveDeal, space: Workspace) -> None:
    note_one_of(space, (deal.seats - 2) * 3 + deal.gathered, 27)
    note_one_of(space, deal.sides - 2, 9)
    least, seat = least_need(deal), deal.turn + 0
    note_one_of(space, least - 1, 7)
    note_one_of(space, _best_trumps_lead(deal), 12)
    for _ in range(deal.seats):
        side = seat % deal.sides
        note_one_of(space, deal.tricks[side], 3)
        note_one_of(space, deal.needs[side] - least, 6)
        note_one_of(space, still_needs(deal, seat) - 1, 7)
        seat = left_of(deal, seat)
    end_group(space, 16 * (MOST_SEATS - deal.seats))


@subroutine
def _is_partner(deal: TwentyFiveDeal, seat: int) -> bool:
    """Of the player to act, who counts as one."""
    return seat % deal.sides == deal.turn % deal.sides


@subroutine
def _best_trumps_lead(deal: TwentyFiveDeal) -> int:
    """0 if it does not score, 1 if a hand holds it, or else its player's seat from 2."""
    if not deal.scores_best_trump:
        return 0
    for seat in range(deal.seats):
        if deal.hands[seat] & ((1 << deal.best_trump) - 1):
            return 1
    return 2 + (deal.best_trumps_player - deal.turn + deal.seats) % deal.seats
