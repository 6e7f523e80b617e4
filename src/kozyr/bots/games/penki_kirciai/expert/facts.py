"""What the networks are told about a deal of Penki Kirčiai, besides the hands."""

from kozyr.bots.games.penki_kirciai.expert.kernel import PenkiDeal
from kozyr.bots.games.spoil_five.expert.facts import (
    FACTS_OF_ANOTHER,
    least_need,
    note_another,
    note_cards_and_seats,
    role_of,
)
from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import MOST_SEATS, NOBODY, left_of
from kozyr.bots.search.network import Workspace, end_group, note, note_one_of


@subroutine
def note_table(deal: PenkiDeal, space: Workspace, out: int) -> None:
    note_cards_and_seats(deal, space, out)
    _note_jink(space, deal)
    _note_rivals(space, deal)


@subroutine
def note_world(deal: PenkiDeal, space: Workspace) -> None:
    note_one_of(space, (deal.seats - 2) * 3 + deal.gathered, 27)
    _note_jink(space, deal)
    least, seat = least_need(deal), deal.turn + 0
    for _ in range(deal.seats):
        note_one_of(space, deal.tricks[seat], 3)
        note_one_of(space, (min(least, 3) - 1) * 4 + min(deal.needs[seat] - least, 3), 12)
        seat = left_of(deal, seat)
    end_group(space, 15 * (MOST_SEATS - deal.seats))


@subroutine
def _note_jink(space: Workspace, deal: PenkiDeal) -> None:
    note_one_of(space, deal.jink + (deal.jinker != NOBODY) + (deal.jinker == deal.turn), 4)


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
        tricks = min(deal.tricks[rival], 2)
        # 0 when the rivals are level, or else the place behind their leader, from 1.
        danger = 0 if least == most else 1 + min(deal.needs[rival] - least, 2)
        note_another(space, deal, rival, role_of(deal, rival, step), tricks, danger)
        if tricks:
            note(space, FACTS_OF_ANOTHER + (tricks - 1) * 5 + deal.gathered)
            note(space, FACTS_OF_ANOTHER + 10 + step * 2 + tricks - 1)
        rival = left_of(deal, rival)
    end_group(space, FACTS_OF_ANOTHER + 28)
