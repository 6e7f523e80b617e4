"""The facts about cards that the network is told in every game.

Facts come from the hand of the player to act and from what is public, never from another hand.
Any change to them, here or in a game's own facts, needs new weights.
"""

from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import (
    ACTIONS,
    CARDS,
    GIVING,
    SUIT,
    TRUMPS,
    Deal,
    above,
    beating,
    suit_of,
)
from kozyr.bots.search.dispatch import per_game
from kozyr.bots.search.intrinsics import first, last, size
from kozyr.bots.search.network import Workspace, end_group, note, note_one_of
from kozyr.bots.search.rules import points_of, unseen

# What a card does in the trick.
_LEADS, _LOSES, _JUST_WINS, _WINS, _IS_GIVEN = range(5)
# Where each group of an action's facts starts.
_STANDING, _SHAPE, _WORTH, _CALLS = ACTIONS, ACTIONS + 100, ACTIONS + 220, ACTIONS + 280


@per_game("facts")
def note_table(deal: Deal, space: Workspace) -> None:
    """The game's own facts, which follow those of the hand."""
    raise NotImplementedError


@subroutine
def standing(card: int, out: int) -> int:
    """How many higher cards of its suit are out, from 0 to 9."""
    return min(size(out & above(card)), 9)


@subroutine
def sorted_card(space: Workspace, card: int) -> int:
    place: int = space.places[card // SUIT]
    return place * SUIT + card % SUIT


@subroutine
def note_cards(space: Workspace, cards: int) -> None:
    while cards:
        note(space, sorted_card(space, first(cards)))
        cards &= cards - 1
    end_group(space, CARDS)


@subroutine
def note_voids(space: Workspace, denied: int, start: int) -> None:
    for suit in range(4):
        # Whoever denies a suit denies its fourth card, which is too low to be held back.
        if denied >> suit * SUIT + 3 & 1:
            note(space, start + space.places[suit])


@subroutine
def _suit_key(deal: Deal, out: int, suit: int) -> int:
    held: int = deal.hands[deal.turn] >> suit * SUIT & TRUMPS
    is_led = deal.laid > 0 and deal.led // SUIT == suit
    return is_led << 40 | size(held) << 32 | size(out >> suit * SUIT & TRUMPS) << 16 | held


@subroutine
def _sort_suits(space: Workspace, deal: Deal, out: int) -> None:
    one, two, three = _suit_key(deal, out, 1), _suit_key(deal, out, 2), _suit_key(deal, out, 3)
    space.places[1] = 1 + (two > one) + (three > one)
    space.places[2] = 1 + (one >= two) + (three > two)
    space.places[3] = 1 + (one >= three) + (two >= three)


@subroutine
def _richness(deal: Deal, card: int) -> int:
    points = points_of(deal, card)
    return (points > 0) + (points >= 10)


@subroutine
def note_hand(space: Workspace, deal: Deal) -> None:
    hand, out = deal.hands[deal.turn], unseen(deal)
    space.noted = space.group = 0
    _sort_suits(space, deal, out)
    note_cards(space, hand)
    cards = hand
    while cards:
        card = first(cards)
        cards &= cards - 1
        place = space.places[card // SUIT]
        note(space, (place * 10 + standing(card, out)) * 3 + _richness(deal, card))
    end_group(space, 120)
    for suit in range(4):
        cards = TRUMPS << suit * SUIT
        # The suits of a full pack are long, so their cards are counted in pairs.
        others = size(out & cards) // 2 if size(deal.pack) == 52 else size(out & cards)
        note(space, (space.places[suit] * 6 + min(size(hand & cards), 5)) * 9 + min(others, 8))
    end_group(space, 216)
    note_one_of(space, deal.phase * 8 + size(hand) - 1, 32)
    note_cards(space, 1 << deal.best if deal.laid else 0)
    if deal.laid:
        kind = (deal.led < SUIT) + (deal.best < SUIT)
        note(space, (kind * 10 + standing(deal.best, out)) * 2 + (hand & beating(deal.best) != 0))
    end_group(space, 60)


@subroutine
def _role(deal: Deal, card: int) -> int:
    if deal.phase == GIVING:
        return _IS_GIVEN
    if not deal.laid:
        return _LEADS
    winners = deal.hands[deal.turn] & beating(deal.best) & suit_of(card)
    if not winners >> card & 1:
        return _LOSES
    return _JUST_WINS if card == last(winners) else _WINS


@subroutine
def note_action(space: Workspace, deal: Deal, option: int, action: int) -> None:
    facts = space.action_facts[option]
    space.actions[option] = action
    if action >= CARDS:
        facts[0] = action
        facts[1] = facts[2] = facts[3] = _CALLS + deal.phase * 2 + action - CARDS
        return
    role, suit = _role(deal, action), deal.hands[deal.turn] & suit_of(action)
    kind = role * 2 + (action < SUIT)
    end = 0 if action == last(suit) else 1 if action == first(suit) else 2
    facts[0] = sorted_card(space, action)
    facts[1] = _STANDING + kind * 10 + standing(action, unseen(deal))
    facts[2] = _SHAPE + (kind * 4 + min(size(suit), 4) - 1) * 3 + end
    facts[3] = _WORTH + (role * 4 + space.places[action // SUIT]) * 3 + _richness(deal, action)
