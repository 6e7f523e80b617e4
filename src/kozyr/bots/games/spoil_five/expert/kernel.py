"""Dealing, robbing and following on bitboards.

Robbing takes two actions here: the call, and then the discard.
"""

from kozyr.bots.search.compiled import Flag, Small, subroutine
from kozyr.bots.search.deal import (
    ASKING,
    CALL,
    FIRST_PLAIN,
    GIVING,
    NOBODY,
    PASS,
    PLAYING,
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
from kozyr.rules.games.spoil_five.board import TRICKS

TOP_TRUMPS = 0b111


class SpoilFiveDeal(Deal):
    turn_up: Small
    trump_ace: Small
    robber: Small
    robbing: Flag
    any_sole: Flag


@subroutine
def deal_cards(deal: SpoilFiveDeal, rng: Rng) -> None:
    deal_hands(deal, rng, deal.pack ^ 1 << deal.turn_up, TRICKS)


@subroutine
def unseen(deal: SpoilFiveDeal) -> int:
    cards: int = deal.pack & ~deal.played & ~deal.hands[deal.turn]
    return cards & ~(1 << deal.turn_up) if deal.robber == NOBODY else cards


@subroutine
def begin(deal: SpoilFiveDeal) -> None:
    deal.robber, deal.outcome = NOBODY, UNDECIDED
    if deal.robbing and deal.turn_up == deal.trump_ace:
        deal.phase, deal.turn = ASKING, deal.dealer
    else:
        deal.phase, deal.turn = PLAYING, left_of(deal, deal.dealer)


@subroutine
def legal(deal: SpoilFiveDeal) -> int:
    hand: int = deal.hands[deal.turn]
    if deal.phase != PLAYING:
        return hand if deal.phase == GIVING else 1 << CALL | 1 << PASS
    cards = _playable(deal, hand) if deal.laid else hand
    untouched = deal.robbing and deal.robber == NOBODY and not deal.gathered
    return cards | 1 << CALL if untouched and hand >> deal.trump_ace & 1 else cards


@subroutine
def _above_the_lead(deal: SpoilFiveDeal) -> int:
    return TOP_TRUMPS & ((1 << deal.led) - 1)


@subroutine
def _playable(deal: SpoilFiveDeal, hand: int) -> int:
    trumps = hand & TRUMPS
    if deal.led >= FIRST_PLAIN:
        following = hand & suit_of(deal.led)
        return following | trumps if following else hand
    if deal.any_sole and size(trumps) == 1 and trumps & TOP_TRUMPS:
        return hand
    return trumps if trumps & ~_above_the_lead(deal) else hand


@subroutine
def rob_or_lay(deal: SpoilFiveDeal, action: int) -> bool:
    """True if this completes a trick, which each game scores in its own way."""
    seat = deal.turn
    if action == CALL:
        deal.phase, deal.robber = GIVING, seat
    elif deal.phase == PLAYING:
        return _play_card(deal, action)
    else:
        if action != PASS:
            deal.hands[seat] = deal.hands[seat] & ~(1 << action) | 1 << deal.turn_up
        deal.phase = PLAYING
        if deal.turn_up == deal.trump_ace:
            deal.turn = left_of(deal, deal.dealer)
    return False


@subroutine
def _play_card(deal: SpoilFiveDeal, card: int) -> bool:
    if deal.laid and not (suit_of(deal.led) | TRUMPS) >> card & 1:
        held_back = TOP_TRUMPS if deal.any_sole else _above_the_lead(deal)
        deal.denied[deal.turn] |= suit_of(deal.led) & ~held_back
    lay(deal, card)
    if deal.laid < deal.seats:
        return False
    gather(deal, deal.holder % deal.sides)
    return True
