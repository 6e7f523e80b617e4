"""The rules of Penki Kirčiai on bitboards. A test holds them equal to `kozyr.rules`.

Robbing takes two actions here: the call, and then the discard.
"""

from kozyr.bots.search.compiled import Flag, Small, subroutine
from kozyr.bots.search.deal import (
    ASKING,
    CALL,
    GIVING,
    MOST_SEATS,
    NOBODY,
    OWN_PHASE,
    PASS,
    PLAYING,
    SUIT,
    TRUMPS,
    UNDECIDED,
    Deal,
    deal_hands,
    gather,
    lay,
    left_of,
    suit_of,
)
from kozyr.bots.search.intrinsics import size
from kozyr.bots.search.rng import Rng
from kozyr.rules.games.penki_kirciai.board import TRICKS_TO_WIN
from kozyr.rules.games.spoil_five.board import TRICKS

TOP_TRUMPS = 0b111
JINKING = OWN_PHASE

# An outcome is the seat that won a stake, or JINKED plus the seat that won two, or SPOILT.
JINKED = MOST_SEATS
SPOILT = 2 * MOST_SEATS
OUTCOMES = SPOILT + 1


class PenkiDeal(Deal):
    turn_up: Small
    trump_ace: Small
    robber: Small
    jinker: Small
    robbing: Flag
    jink: Flag
    any_sole: Flag


DEAL = PenkiDeal


@subroutine
def deal_cards(deal: PenkiDeal, rng: Rng) -> None:
    deal_hands(deal, rng, deal.pack ^ 1 << deal.turn_up, TRICKS)


@subroutine
def unseen(deal: PenkiDeal) -> int:
    cards: int = deal.pack & ~deal.played & ~deal.hands[deal.turn]
    return cards & ~(1 << deal.turn_up) if deal.robber == NOBODY else cards


@subroutine
def points_of(deal: PenkiDeal, card: int) -> int:
    return 0


@subroutine
def points_ahead(deal: PenkiDeal, seat: int) -> int:
    return 0


@subroutine
def begin(deal: PenkiDeal) -> None:
    deal.robber, deal.jinker, deal.outcome = NOBODY, NOBODY, UNDECIDED
    if deal.robbing and deal.turn_up == deal.trump_ace:
        deal.phase, deal.turn = ASKING, deal.dealer
    else:
        deal.phase, deal.turn = PLAYING, left_of(deal, deal.dealer)


@subroutine
def legal(deal: PenkiDeal) -> int:
    hand: int = deal.hands[deal.turn]
    if deal.phase != PLAYING:
        return hand if deal.phase == GIVING else 1 << CALL | 1 << PASS
    cards = _playable(deal, hand) if deal.laid else hand
    untouched = deal.robbing and deal.robber == NOBODY and not deal.gathered
    return cards | 1 << CALL if untouched and hand >> deal.trump_ace & 1 else cards


@subroutine
def _above_the_lead(deal: PenkiDeal) -> int:
    return TOP_TRUMPS & ((1 << deal.led) - 1)


@subroutine
def _playable(deal: PenkiDeal, hand: int) -> int:
    trumps = hand & TRUMPS
    if deal.led >= SUIT:
        following = hand & suit_of(deal.led)
        return following | trumps if following else hand
    if deal.any_sole and size(trumps) == 1 and trumps & TOP_TRUMPS:
        return hand
    return trumps if trumps & ~_above_the_lead(deal) else hand


@subroutine
def play(deal: PenkiDeal, action: int) -> None:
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


@subroutine
def _play_card(deal: PenkiDeal, card: int) -> None:
    if deal.laid and not (suit_of(deal.led) | TRUMPS) >> card & 1:
        held_back = TOP_TRUMPS if deal.any_sole else _above_the_lead(deal)
        deal.denied[deal.turn] |= suit_of(deal.led) & ~held_back
    lay(deal, card)
    if deal.laid == deal.seats:
        gather(deal, deal.holder)
        _settle(deal, deal.holder)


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
