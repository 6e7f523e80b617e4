"""The rules of Penki Kirčiai on bitboards. A test holds them equal to `kozyr.rules`."""

from kozyr.bots.games.spoil_five.expert.kernel import (
    SpoilFiveDeal,
    begin,
    deal_cards,
    legal,
    rob_or_lay,
    unseen,
)
from kozyr.bots.search.compiled import Flag, Small, subroutine
from kozyr.bots.search.deal import CALL, MOST_SEATS, NOBODY, OWN_PHASE, PLAYING
from kozyr.rules.games.penki_kirciai.board import TRICKS_TO_WIN
from kozyr.rules.games.spoil_five.board import TRICKS

__all__ = ["DEAL", "begin", "deal_cards", "legal", "play", "unseen"]

JINKING = OWN_PHASE

# An outcome is the seat that won a stake, or JINKED plus the seat that won two, or SPOILT.
JINKED = MOST_SEATS
SPOILT = 2 * MOST_SEATS
OUTCOMES = SPOILT + 1


class PenkiDeal(SpoilFiveDeal):
    jinker: Small
    jink: Flag


DEAL = PenkiDeal


@subroutine
def play(deal: PenkiDeal, action: int) -> None:
    if deal.phase != JINKING:
        if rob_or_lay(deal, action):
            _settle(deal, deal.holder)
    elif action == CALL:
        deal.phase, deal.jinker = PLAYING, deal.turn
    else:
        deal.outcome = deal.turn


@subroutine
def _settle(deal: PenkiDeal, winner: int) -> None:
    if deal.jinker != NOBODY:
        if winner != deal.jinker:
            deal.outcome = SPOILT
        elif deal.gathered == TRICKS:
            deal.outcome = JINKED + winner
    elif deal.tricks[winner] < TRICKS_TO_WIN:
        most = 0
        for seat in range(deal.seats):
            most = max(most, deal.tricks[seat])
        if most + TRICKS - deal.gathered < TRICKS_TO_WIN:
            deal.outcome = SPOILT
    elif deal.jink and deal.gathered == TRICKS_TO_WIN:
        deal.phase = JINKING
    else:
        deal.outcome = winner
