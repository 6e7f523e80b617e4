"""Quick rules for Burkozel, after `normal`: the trick's points, less what the cards are worth."""

from kozyr.bots.games.burkozel.expert.kernel import BurkozelDeal, unseen
from kozyr.bots.games.burkozel.expert.sets import BURA, POINTS, SEIZE, THROW, cards_in, points_among
from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import TRUMPS, Deal, above, beating
from kozyr.bots.search.intrinsics import first, size
from kozyr.bots.search.rng import Rng, fraction


@subroutine
def _worth_keeping(deal: BurkozelDeal, cards: int, out: int) -> float:
    worth = 0.0
    while cards:
        card = first(cards)
        cards &= cards - 1
        if TRUMPS >> card & 1:
            worth += (6.0 if deal.undrawn else 2.0) + 1.1 * POINTS[card] + 0.2 * (8 - card)
        elif not out & above(card):
            worth += 0.2 * POINTS[card]
    return worth


@subroutine
def _chance_to_stand(cards: int, out: int, held: int) -> float:
    """Against a hand of so many. Each further card must be beaten with one card fewer."""
    beaten = 1.0
    while cards:
        misses = 1 - size(out & beating(first(cards))) / max(1, size(out))
        beaten *= 1 - misses**held
        cards, held = cards & (cards - 1), held - 1
    return 1 - beaten


@subroutine
def _appeal(deal: BurkozelDeal, action: int, out: int) -> float:
    hand = deal.hands[deal.turn]
    cards, is_lead = cards_in(hand, action), action == SEIZE or not deal.laid
    stake = 1.0 + points_among(cards) + (0 if is_lead else points_among(deal.heading))
    is_last = not is_lead and deal.laid == deal.seats - 1
    if action & THROW:
        chance = 1.0 * (deal.holder % deal.sides == deal.turn % deal.sides)
    else:
        chance = 1.0 if is_last else _chance_to_stand(cards, out, size(hand))
    won = stake + (0 if is_last else size(cards) ** 2)
    lost = stake - (0 if action & THROW else 1.5 * size(cards))
    return chance * won - (1 - chance) * lost - _worth_keeping(deal, cards, out)


@subroutine
def burkozel_action(deal: BurkozelDeal, actions: int) -> int:
    if actions >> BURA & 1:
        return BURA
    best, most, out = 0, -1e9, unseen(deal)
    while actions:
        appeal = _appeal(deal, first(actions), out)
        if appeal >= most:
            best, most = first(actions), appeal
        actions &= actions - 1
    return best


@subroutine
def likely_throw(deal: Deal, throws: int, rng: Rng) -> int:
    """One of the cheapest."""
    best, least = first(throws), 1e9
    while throws:
        cards = cards_in(deal.hands[deal.turn], first(throws))
        price = points_among(cards) + 12 * size(cards & TRUMPS) + 5 * fraction(rng)
        if price < least:
            best, least = first(throws), price
        throws &= throws - 1
    return best
