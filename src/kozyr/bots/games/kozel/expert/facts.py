"""What the network is told about a deal of Kozel, besides the hand."""

from kozyr.bots.games.kozel.expert.kernel import (
    CLUB_QUEEN,
    SHAMOK,
    KozelDeal,
    is_under_lead_ban,
    unseen,
)
from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import SUIT, TRUMPS
from kozyr.bots.search.facts import note_cards, note_voids
from kozyr.bots.search.intrinsics import size
from kozyr.bots.search.network import Workspace, end_group, note, note_one_of


@subroutine
def note_table(deal: KozelDeal, space: Workspace) -> None:
    seat, team = deal.turn, deal.turn & 1
    note_cards(space, unseen(deal))
    for step in range(3):
        other = (seat + 1 + step) & 3
        # Those who have played to this trick are a different matter from those who have not.
        start = (step * 2 + (step + deal.laid >= 3)) * 5
        note_voids(space, deal.denied[other], start)
        if deal.offered[other]:
            note(space, start + 4)
    end_group(space, 30)
    _note_trick(space, deal)
    for side in (team, 1 - team):
        points = deal.points[side]
        note_one_of(space, (points + 2) // 3 + 1 if deal.tricks[side] else 0, 34)
        note_one_of(space, (points + deal.trick_points + 4) // 5, 21)
        note_one_of(space, (points + 14) // 15, 8)
        note_one_of(space, deal.needs[side] - 1, 6)
    ban = 2 if deal.first_deal else is_under_lead_ban(deal, seat) * 1
    note_one_of(space, ban * 2 + (size(deal.pack) == 24), 6)
    note_one_of(space, _hunt(deal) * 5 + min(size(deal.hands[seat] & TRUMPS), 4), 25)


@subroutine
def _note_trick(space: Workspace, deal: KozelDeal) -> None:
    holder = (deal.holder - deal.turn) & 3 if deal.laid else 0
    kind = (deal.led < SUIT) + (deal.best < SUIT) if deal.laid else 0
    note_one_of(space, (deal.laid * 4 + holder) * 3 + kind, 48)
    note_one_of(space, min(deal.trick_points // 3, 10) * 2 + (holder == 2), 22)


@subroutine
def _hunt(deal: KozelDeal) -> int:
    """0 when no catch is left to come; otherwise, which of the two cards this hand holds."""
    both = 1 << SHAMOK | 1 << CLUB_QUEEN
    gone = deal.played & ~(1 << deal.best if deal.laid else 0)
    return 1 + (deal.hands[deal.turn] & both) if deal.catch and not gone & both else 0
