"""The rules of Kozel on bitboards. A test holds them equal to `kozyr.rules`."""

from typing import Annotated

import numpy as np

from kozyr.bots.search.compiled import Array, Flag, Small, Whole, subroutine
from kozyr.bots.search.deal import (
    ACTIONS,
    ASKING,
    CALL,
    GIVING,
    NOBODY,
    PASS,
    PLAYING,
    TRUMPS,
    UNDECIDED,
    Deal,
    bits_of,
    gather,
    lay,
    left_of,
    numbered,
    suit_of,
)
from kozyr.bots.search.intrinsics import size
from kozyr.bots.search.rng import Rng, some_of
from kozyr.rules.games.kozel import pack

_NUMBERS = numbered(pack.ranking_for(32, "7"))
# The permanent trumps have the same numbers in every pack, and a number always has the same points.
SHAMOK, CLUB_QUEEN = _NUMBERS["7C"], _NUMBERS["QC"]
QUEENS = bits_of(pack.QUEENS, _NUMBERS)
POINTS = np.zeros(ACTIONS, np.int64)
POINTS[list(_NUMBERS.values())] = [pack.points(card) for card in _NUMBERS]

# Outcomes run from team 0's worst to its best: it takes 6, 4 or 2; eggs; team 1 takes 2, 4 or 6.
LYUSYA, LOST_FOUR, LOST_TWO, EGGS, WON_TWO, WON_FOUR, WON_LYUSYA = range(7)
# Those of the options: 6 for tricks without points, and a first catch that ends the match.
LOST_SIX, WON_SIX, LOST_MATCH, WON_MATCH, REDEAL = range(7, 12)
OUTCOMES = REDEAL + 1


class KozelDeal(Deal):
    # By seat: the cards that it has played, and those of them that it has led.
    shed: Annotated[Array, "i8", 4]
    leads: Annotated[Array, "i8", 4]
    # The cards that were dealt face up, and who has them.
    shown: Whole
    shower: Small
    diamond_ace: Small
    points: Annotated[Array, "i1", 3]
    offered: Annotated[Array, "i1", 4]
    exchanged: Annotated[Array, "i1", 2]
    trick_points: Small
    first_leader: Small
    safe_at: Small
    first_deal: Flag
    last_trump: Flag
    catch: Flag
    catch_ends_match: Flag
    six_for_no_points: Flag


DEAL = KozelDeal


@subroutine
def deal_cards(deal: KozelDeal, rng: Rng) -> None:
    cards, each = deal.pack & ~deal.shown, size(deal.pack) // 4
    deal.hands[deal.shower] = deal.shown
    for seat in range(4):
        wants = each - size(deal.hands[seat])
        dealt = cards if size(cards) == wants else some_of(rng, cards, wants)
        deal.hands[seat] |= dealt
        cards ^= dealt


@subroutine
def unseen(deal: KozelDeal) -> int:
    cards: int = deal.pack & ~deal.played & ~deal.hands[deal.turn]
    return cards


@subroutine
def points_of(deal: KozelDeal, card: int) -> int:
    points: int = POINTS[card]
    return points


@subroutine
def points_ahead(deal: KozelDeal, seat: int) -> int:
    ahead: int = deal.points[seat & 1] - deal.points[1 - (seat & 1)]
    return ahead


@subroutine
def begin(deal: KozelDeal) -> None:
    deal.first_leader, deal.outcome = NOBODY, UNDECIDED
    for seat in range(4):
        if deal.hands[seat] & QUEENS == QUEENS:
            deal.outcome = REDEAL
        if deal.first_deal and deal.hands[seat] >> deal.diamond_ace & 1:
            deal.first_leader = seat
    deal.phase, deal.turn = ASKING, left_of(deal, deal.dealer)
    if not deal.last_trump:
        _asked(deal, deal.dealer)


@subroutine
def is_under_lead_ban(deal: KozelDeal, seat: int) -> bool:
    return not deal.first_deal and seat & 1 == deal.dealer & 1


@subroutine
def legal(deal: KozelDeal) -> int:
    hand: int = deal.hands[deal.turn]
    if deal.phase != PLAYING:
        return 1 << PASS | _calls(deal, hand)
    if deal.laid:
        return hand & suit_of(deal.led) or hand
    if deal.first_deal and not deal.gathered:
        return 1 << deal.diamond_ace
    if is_under_lead_ban(deal, deal.turn):
        return hand & ~TRUMPS or hand
    return hand


@subroutine
def _calls(deal: KozelDeal, hand: int) -> int:
    spare = hand & ~(1 << deal.diamond_ace) if deal.first_deal else hand
    if deal.phase == GIVING:
        return spare & ~TRUMPS
    may_offer = size(hand & TRUMPS) == 1 and not deal.exchanged[deal.turn & 1]
    return 1 << CALL if may_offer and spare & TRUMPS else 0


@subroutine
def play(deal: KozelDeal, action: int) -> None:
    seat = deal.turn
    if deal.phase == PLAYING:
        _play_card(deal, action)
    elif action == CALL:
        deal.offered[seat] = True
        deal.phase, deal.turn = GIVING, seat ^ 2
    elif deal.phase == ASKING:
        _asked(deal, seat)
    else:
        if action != PASS:
            swapped = deal.hands[seat ^ 2] & TRUMPS | 1 << action
            deal.hands[seat] ^= swapped
            deal.hands[seat ^ 2] ^= swapped
            deal.denied[seat ^ 2] |= TRUMPS
            deal.exchanged[seat & 1] = True
            deal.shower = seat if deal.shower == seat ^ 2 else deal.shower
        _asked(deal, seat ^ 2)


@subroutine
def _asked(deal: KozelDeal, seat: int) -> None:
    deal.phase = PLAYING if seat == deal.dealer else ASKING
    opens_the_match = deal.phase == PLAYING and deal.first_deal
    deal.turn = deal.first_leader if opens_the_match else left_of(deal, seat)


@subroutine
def _play_card(deal: KozelDeal, card: int) -> None:
    seat = deal.turn
    deal.shed[seat] |= 1 << card
    if deal.laid == 0:
        deal.leads[seat] |= 1 << card
        if TRUMPS >> card & 1 and is_under_lead_ban(deal, seat):
            deal.denied[seat] |= ~TRUMPS
    elif not suit_of(deal.led) >> card & 1:
        deal.denied[seat] |= suit_of(deal.led)
    # These are the two highest cards, so whichever fell first is winning the trick.
    meet = deal.laid > 0 and card + deal.best == SHAMOK + CLUB_QUEEN
    caught = meet and deal.catch and (seat ^ deal.holder) & 1 == 1
    lay(deal, card)
    deal.trick_points += POINTS[card]
    if caught and deal.catch_ends_match:
        deal.outcome = LOST_MATCH if deal.holder & 1 else WON_MATCH
    elif caught:
        deal.outcome = LOST_FOUR if deal.holder & 1 else WON_FOUR
    elif deal.laid == 4:
        deal.points[deal.holder & 1] += deal.trick_points
        deal.trick_points = 0
        gather(deal, deal.holder & 1)
        if deal.played == deal.pack:
            deal.outcome = _final_outcome(deal)


@subroutine
def _final_outcome(deal: KozelDeal) -> int:
    outcome = outcome_with(deal, 0)
    if deal.six_for_no_points and outcome == LOST_FOUR and not deal.points[0]:
        return LOST_SIX
    if deal.six_for_no_points and outcome == WON_FOUR and not deal.points[1]:
        return WON_SIX
    return outcome


@subroutine
def outcome_with(deal: KozelDeal, team: int) -> int:
    """The outcome if this team takes every trick that is left."""
    points = 120 - deal.points[1] if team == 0 else deal.points[0]
    if points == 60:
        return EGGS
    losers = 0 if points < 60 else 1
    margin = 1 if min(points, 120 - points) >= deal.safe_at else 2
    if deal.tricks[losers] == 0 and (losers != team or deal.played == deal.pack):
        margin = 3
    return EGGS + margin if losers else EGGS - margin
