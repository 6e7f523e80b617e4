"""What the network is told about a deal of Kozel, besides the hand."""

from kozyr.bots.expert.compiled import piece
from kozyr.bots.expert.deal import SUIT, TRUMPS, Deal
from kozyr.bots.expert.facts import note_cards, note_voids, unseen
from kozyr.bots.expert.kozel.rules import CLUB_QUEEN, SHAMOK, is_under_lead_ban
from kozyr.bots.expert.machine import size
from kozyr.bots.expert.network import Thought, end_group, note, note_one_of


@piece
def note_table(thought: Thought, deal: Deal) -> None:
    seat, team = deal.turn, deal.turn & 1
    note_cards(thought, unseen(deal))
    for step in range(3):
        other = (seat + 1 + step) & 3
        # Those who have played to this trick are a different matter from those who have not.
        start = (step * 2 + (step + deal.laid >= 3)) * 5
        note_voids(thought, deal.denied[other], start)
        if deal.offered[other]:
            note(thought, start + 4)
    end_group(thought, 30)
    _note_trick(thought, deal)
    for side in (team, 1 - team):
        points = deal.points[side]
        note_one_of(thought, (points + 2) // 3 + 1 if deal.tricks[side] else 0, 34)
        note_one_of(thought, (points + deal.trick_points + 4) // 5, 21)
        note_one_of(thought, (points + 14) // 15, 8)
        note_one_of(thought, deal.needs[side] - 1, 6)
    ban = 2 if deal.first_deal else is_under_lead_ban(deal, seat) * 1
    note_one_of(thought, ban * 2 + (size(deal.pack) == 24), 6)
    note_one_of(thought, _hunt(deal) * 5 + min(size(deal.hands[seat] & TRUMPS), 4), 25)


@piece
def _note_trick(thought: Thought, deal: Deal) -> None:
    holder = (deal.holder - deal.turn) & 3 if deal.laid else 0
    kind = (deal.led < SUIT) + (deal.best < SUIT) if deal.laid else 0
    note_one_of(thought, (deal.laid * 4 + holder) * 3 + kind, 48)
    note_one_of(thought, min(deal.trick_points // 3, 10) * 2 + (holder == 2), 22)


@piece
def _hunt(deal: Deal) -> int:
    """0 when no catch is left to come; otherwise, which of the two cards this hand holds."""
    both = 1 << SHAMOK | 1 << CLUB_QUEEN
    gone = deal.played & ~(1 << deal.best if deal.laid else 0)
    return 1 + (deal.hands[deal.turn] & both) if deal.catch and not gone & both else 0
