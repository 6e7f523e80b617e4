"""The rules of Penki Kirčiai on bitboards. A test holds them equal to `kozyr.rules`.

Robbing takes two actions here: the call, and then the discard.
"""

from kozyr.bots.expert.compiled import piece
from kozyr.bots.expert.deal import (
    ASKING,
    CALL,
    GIVING,
    JINKING,
    MOST_SEATS,
    NOBODY,
    PASS,
    PLAYING,
    SUIT,
    TRUMPS,
    UNDECIDED,
    Deal,
    gather,
    lay,
    left_of,
    suit_of,
)
from kozyr.bots.expert.machine import size
from kozyr.rules.penki_kirciai.board import TRICKS, TRICKS_TO_WIN

TOP_TRUMPS = 0b111

# An outcome is the seat that won a stake, or JINKED plus the seat that won two, or SPOILT.
JINKED = MOST_SEATS
SPOILT = 2 * MOST_SEATS


@piece
def begin(deal: Deal) -> None:
    """Open a deal whose hands and turn-up have just been dealt."""
    deal.robber, deal.jinker, deal.outcome = NOBODY, NOBODY, UNDECIDED
    if deal.robbing and deal.turn_up == deal.trump_ace:
        deal.phase, deal.turn = ASKING, deal.dealer
    else:
        deal.phase, deal.turn = PLAYING, left_of(deal, deal.dealer)


@piece
def legal(deal: Deal) -> int:
    hand: int = deal.hands[deal.turn]
    if deal.phase != PLAYING:
        return hand if deal.phase == GIVING else 1 << CALL | 1 << PASS
    cards = _playable(deal, hand) if deal.laid else hand
    untouched = deal.robbing and deal.robber == NOBODY and not deal.gathered
    return cards | 1 << CALL if untouched and hand >> deal.trump_ace & 1 else cards


@piece
def _above_the_lead(deal: Deal) -> int:
    return TOP_TRUMPS & ((1 << deal.led) - 1)


@piece
def _playable(deal: Deal, hand: int) -> int:
    trumps = hand & TRUMPS
    if deal.led >= SUIT:
        following = hand & suit_of(deal.led)
        return following | trumps if following else hand
    if deal.any_sole and size(trumps) == 1 and trumps & TOP_TRUMPS:
        return hand
    return trumps if trumps & ~_above_the_lead(deal) else hand


@piece
def play(deal: Deal, action: int) -> None:
    seat = deal.turn
    if deal.phase == JINKING:
        if action == CALL:
            deal.phase, deal.jinker = PLAYING, seat
        else:
            deal.outcome = seat
    elif action == CALL:
        deal.phase, deal.robber = GIVING, seat
    elif deal.phase == PLAYING:
        _play_card(deal, action)
    else:
        if action != PASS:
            deal.hands[seat] = deal.hands[seat] & ~(1 << action) | 1 << deal.turn_up
        deal.phase = PLAYING
        if deal.turn_up == deal.trump_ace:
            deal.turn = left_of(deal, deal.dealer)


@piece
def _play_card(deal: Deal, card: int) -> None:
    if deal.laid and not (suit_of(deal.led) | TRUMPS) >> card & 1:
        held_back = TOP_TRUMPS if deal.any_sole else _above_the_lead(deal)
        deal.denied[deal.turn] |= suit_of(deal.led) & ~held_back
    lay(deal, card)
    if deal.laid == deal.seats:
        gather(deal, deal.holder)
        _settle(deal, deal.holder)


@piece
def _settle(deal: Deal, winner: int) -> None:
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
