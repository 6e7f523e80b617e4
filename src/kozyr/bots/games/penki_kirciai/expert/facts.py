"""What the network is told about a deal of Penki Kirčiai, besides the hand."""

from kozyr.bots.games.penki_kirciai.expert.kernel import PenkiDeal, unseen
from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import NOBODY, TRUMPS, left_of
from kozyr.bots.search.facts import note_cards, note_voids, standing
from kozyr.bots.search.network import Workspace, end_group, note, note_one_of

# A rival's part in the trick.
_TO_PLAY, _BEATEN, _WINNING = range(3)


@subroutine
def note_table(deal: PenkiDeal, space: Workspace) -> None:
    seat = deal.turn
    note_cards(space, TRUMPS & ~unseen(deal) & ~deal.hands[seat])
    note_one_of(space, deal.seats - 2, 9)
    note_one_of(space, (deal.seats - 1 - deal.laid) * 2 + (deal.laid == 0), 20)
    note_one_of(space, deal.gathered * 5 + deal.tricks[seat], 25)
    note_one_of(space, (deal.jink * 2 + deal.any_sole) * 2 + (deal.trump_ace == 2), 8)
    note_one_of(space, (deal.jinker != NOBODY) + (deal.jinker == seat), 3)
    if deal.robber == NOBODY and deal.robbing and not deal.gathered:
        note(space, deal.turn_up)
    end_group(space, 14)
    _note_rivals(space, deal)


@subroutine
def _note_rivals(space: Workspace, deal: PenkiDeal) -> None:
    least, most = 1000, 0
    for seat in range(deal.seats):
        if seat != deal.turn:
            least, most = min(least, deal.needs[seat]), max(most, deal.needs[seat])
    own = deal.needs[deal.turn]
    note_one_of(space, (min(own, 4) - 1) * 5 + max(-2, min(own - least, 2)) + 2, 20)
    rival = left_of(deal, deal.turn)
    for step in range(deal.seats - 1):
        role = _TO_PLAY if step < deal.seats - 1 - deal.laid else _BEATEN + (rival == deal.holder)
        danger = 0 if least == most else 1 + min(deal.needs[rival] - least, 2)
        _note_rival(space, deal, rival, role, danger)
        if deal.tricks[rival]:
            note(space, 148 + step * 2 + (deal.tricks[rival] > 1))
        rival = left_of(deal, rival)
    end_group(space, 166)


@subroutine
def _note_rival(space: Workspace, deal: PenkiDeal, rival: int, role: int, danger: int) -> None:
    """`danger` is 0 when the rivals are level, or else the place behind their leader, from 1."""
    kind = role * 3 + min(deal.tricks[rival], 2)
    note(space, kind * 4 + danger)
    note_voids(space, deal.denied[rival], 36 + kind * 4)
    if rival == deal.robber:
        shown = (1 << deal.turn_up | 1 << deal.trump_ace) & ~deal.played
        note(space, 72 + kind * 4 + (shown >> deal.trump_ace & 1) * 2 + (shown >> deal.turn_up & 1))
        if shown >> deal.turn_up & 1:
            note(space, 108 + role * 10 + standing(deal.turn_up, deal.pack & ~deal.played))
    if deal.tricks[rival]:
        note(space, 138 + (min(deal.tricks[rival], 2) - 1) * 5 + deal.gathered)
