"""What a world is worth between tricks, so that a play-out can stop there.

The value network sees every hand, but only ever of a world that has been imagined. It has learnt
what players make of such hands when each sees just their own.
"""

from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import FIRST_PLAIN, PLAYING, SUITS, Deal, above, left_of
from kozyr.bots.search.dispatch import per_game
from kozyr.bots.search.facts import richness, sort_suits, sorted_suit
from kozyr.bots.search.intrinsics import first, size
from kozyr.bots.search.network import (
    Network,
    Workspace,
    add_option,
    clear,
    end_group,
    note,
    note_of_option,
    score,
)


@per_game("facts")
def note_world(deal: Deal, space: Workspace) -> None:
    """The game's own facts for the value network, with seats counted from the leader."""
    raise NotImplementedError


@subroutine
def can_be_valued(deal: Deal) -> bool:
    """The last two tricks are as quick to play out."""
    return deal.laid == 0 and deal.phase == PLAYING and size(deal.hands[deal.turn]) > 2


@subroutine
def evaluate(network: Network, space: Workspace, deal: Deal) -> None:
    """Leave each seat in the workspace as an option, whose score is its payoff."""
    in_play = deal.undrawn
    for seat in range(deal.seats):
        in_play |= deal.hands[seat]
    clear(space)
    sort_suits(space, deal, in_play & ~deal.hands[deal.turn])
    note_world(deal, space)
    seat = deal.turn + 0
    for step in range(deal.seats):
        _note_open_hand(space, deal, deal.hands[seat], in_play)
        add_option(space, seat)
        note_of_option(space, step)
        seat = left_of(deal, seat)
    score(network, space)


@subroutine
def _note_open_hand(space: Workspace, deal: Deal, hand: int, in_play: int) -> None:
    for suit in range(4):
        note(space, space.places[suit] * 6 + min(size(hand & SUITS[suit]), 5))
    end_group(space, 24)
    while hand:
        card = first(hand)
        hand &= hand - 1
        rank = size(in_play & above(card))
        if card >= FIRST_PLAIN:
            rank = FIRST_PLAIN + (sorted_suit(space, card) - 1) * 7 + min(rank, 6)
        note(space, rank * 3 + richness(deal, card))
    end_group(space, 111)
