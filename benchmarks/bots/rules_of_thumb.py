"""Quick rules for each game with an expert, to play out the baselines' simulations."""

from benchmarks.bots.rules_for_sets import burkozel_action
from kozyr.bots.games.kozel.expert.kernel import CLUB_QUEEN, POINTS, SHAMOK
from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import (
    ANY_CARD,
    CALL,
    FIRST_PLAIN,
    GIVING,
    PASS,
    PLAYING,
    TRUMPS,
    Deal,
    above,
    beating,
    place_of,
    suit_of,
)
from kozyr.bots.search.dispatch import new_deal
from kozyr.bots.search.intrinsics import first, last, size
from kozyr.bots.search.rng import Rng, any_of, fraction
from kozyr.bots.search.rules import is_over, legal, play, unseen

KOZEL = int(new_deal("kozel").game)


@subroutine
def _threats(deal: Deal, best: int, led: int, out: int) -> int:
    """0 if no later opponent can beat `best`, 1 if one would need an unknown void, or else 2."""
    worst = 0
    for step in range(1, 4 - deal.laid, 2):
        may_hold = out & ~deal.denied[(deal.turn + step) & 3]
        higher = may_hold & beating(best)
        if higher & suit_of(led) or (higher and size(may_hold & suit_of(led)) < 2):
            return 2
        worst = max(worst, 1 if higher else 0)
    return worst


@subroutine
def _kozel_appeal(deal: Deal, card: int, out: int) -> int:
    """The trick's points by the chance of taking them, less the card's use if it is kept."""
    wins = deal.laid == 0 or beating(deal.best) >> card & 1 == 1
    partners = deal.laid > 0 and deal.holder == deal.turn ^ 2
    threats = _threats(deal, card if wins else deal.best, deal.led if deal.laid else card, out)
    if wins or partners:
        chance = 10 if threats == 0 else 5 if threats == 1 else -2
    else:
        chance = -5 if deal.laid == 1 else -10
    appeal: int = chance * (deal.trick_points + POINTS[card] + 2 * (3 - deal.laid))
    if card < FIRST_PLAIN:
        appeal -= 20 + (120 >> size(out & above(card)))
    else:
        appeal += 40 // size(deal.hands[deal.turn] & suit_of(card))
        appeal -= 0 if out & above(card) else 2 * POINTS[card]
    if deal.catch and card <= CLUB_QUEEN:
        appeal += _for_the_catch(deal, card, out, partners)
    return appeal


@subroutine
def _for_the_catch(deal: Deal, card: int, out: int, partners: bool) -> int:
    other = SHAMOK + CLUB_QUEEN - card
    if deal.laid and deal.best == other and not partners:
        return 2000 if card == SHAMOK else -2000
    if not out >> other & 1:
        return 0
    return 250 if card == CLUB_QUEEN and deal.laid == 3 else -200


@subroutine
def _kozel_action(deal: Deal, actions: int) -> int:
    if deal.phase != PLAYING:
        return last(actions & ANY_CARD) if actions & ANY_CARD else PASS
    best, most, out = 0, -(1 << 30), unseen(deal)
    while actions:
        appeal = _kozel_appeal(deal, first(actions), out)
        if appeal >= most:
            best, most = first(actions), appeal
        actions &= actions - 1
    return best


@subroutine
def _lowest(cards: int) -> int:
    if not cards & ~TRUMPS:
        return last(cards)
    cards &= ~TRUMPS
    lowest = first(cards)
    while cards:
        lowest = first(cards) if place_of(first(cards)) > place_of(lowest) else lowest
        cards &= cards - 1
    return lowest


@subroutine
def _spoil_five_lead(deal: Deal, cards: int) -> int:
    trumps = cards & TRUMPS
    if trumps == cards or (trumps and size(trumps) + deal.tricks[deal.turn % deal.sides] >= 3):
        return first(trumps)
    cards &= ~TRUMPS
    highest = first(cards)
    while cards:
        highest = first(cards) if place_of(first(cards)) < place_of(highest) else highest
        cards &= cards - 1
    return highest


@subroutine
def _spoil_five_action(deal: Deal, actions: int) -> int:
    hand = deal.hands[deal.turn]
    if actions >> CALL & 1:
        is_sure = hand & TRUMPS and size(unseen(deal) & above(first(hand))) <= 1
        return CALL if deal.gathered == 0 or (is_sure and place_of(last(hand)) < 8) else PASS
    if deal.phase == GIVING:
        return _lowest(actions)
    if not deal.laid:
        return _spoil_five_lead(deal, actions)
    winners = actions & beating(deal.best)
    if not winners or deal.holder % deal.sides == deal.turn % deal.sides:
        return _lowest(actions)
    is_last = deal.laid == deal.seats - 1
    return last(winners) if is_last or deal.tricks[deal.turn % deal.sides] < 2 else first(winners)


@subroutine
def _by_rule(deal: Deal, actions: int) -> int:
    if deal.game == KOZEL:
        return _kozel_action(deal, actions)
    return burkozel_action(deal, actions) if deal.stock_size else _spoil_five_action(deal, actions)


@subroutine
def play_to_the_end(deal: Deal, rng: Rng, noise: float) -> int:
    """By the rules, but at random for a share `noise` of the choices. Returns the actions taken."""
    taken = 0
    while not is_over(deal):
        actions = legal(deal)
        if size(actions) == 1:
            play(deal, first(actions))
        elif fraction(rng) < noise:
            play(deal, any_of(rng, actions))
        else:
            play(deal, _by_rule(deal, actions))
        taken += 1
    return taken
