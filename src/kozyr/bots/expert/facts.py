"""The facts about cards that the network is told in both games.

Facts come from the hand of the player to act and from what is public, never from another hand.
Any change to them, here or in a game's own facts, needs new weights.
"""

from kozyr.bots.expert.compiled import piece
from kozyr.bots.expert.deal import (
    ACTIONS,
    CARDS,
    GIVING,
    KOZEL,
    SUIT,
    TRUMPS,
    Deal,
    above,
    beating,
    suit_of,
)
from kozyr.bots.expert.machine import first, last, size
from kozyr.bots.expert.network import Thought, end_group, note, note_one_of
from kozyr.bots.expert.rules import points_of

# What a card does in the trick.
_LEADS, _LOSES, _JUST_WINS, _WINS, _IS_GIVEN = range(5)
# Where each group of an action's facts starts.
_STANDING, _SHAPE, _WORTH, _CALLS = ACTIONS, ACTIONS + 100, ACTIONS + 220, ACTIONS + 280


@piece
def unseen(deal: Deal) -> int:
    """The cards that the other players may still hold."""
    cards: int = deal.pack & ~deal.played & ~deal.hands[deal.turn]
    if deal.game != KOZEL and deal.robber < 0:
        return cards & ~(1 << deal.turn_up)
    return cards


@piece
def standing(card: int, out: int) -> int:
    """How many higher cards of its suit are out, from 0 to 9."""
    return min(size(out & above(card)), 9)


@piece
def sorted_card(thought: Thought, card: int) -> int:
    place: int = thought.places[card // SUIT]
    return place * SUIT + card % SUIT


@piece
def note_cards(thought: Thought, cards: int) -> None:
    while cards:
        note(thought, sorted_card(thought, first(cards)))
        cards &= cards - 1
    end_group(thought, CARDS)


@piece
def note_voids(thought: Thought, denied: int, start: int) -> None:
    for suit in range(4):
        # Whoever denies a suit denies its fourth card, which in Penki Kirčiai is no top trump.
        if denied >> suit * SUIT + 3 & 1:
            note(thought, start + thought.places[suit])


@piece
def _suit_key(deal: Deal, out: int, suit: int) -> int:
    held: int = deal.hands[deal.turn] >> suit * SUIT & TRUMPS
    is_led = deal.laid > 0 and deal.led // SUIT == suit
    return is_led << 40 | size(held) << 32 | size(out >> suit * SUIT & TRUMPS) << 16 | held


@piece
def _sort_suits(thought: Thought, deal: Deal, out: int) -> None:
    one, two, three = _suit_key(deal, out, 1), _suit_key(deal, out, 2), _suit_key(deal, out, 3)
    thought.places[1] = 1 + (two > one) + (three > one)
    thought.places[2] = 1 + (one >= two) + (three > two)
    thought.places[3] = 1 + (one >= three) + (two >= three)


@piece
def _richness(deal: Deal, card: int) -> int:
    points = points_of(deal, card)
    return (points > 0) + (points >= 10)


@piece
def note_hand(thought: Thought, deal: Deal) -> None:
    hand, out = deal.hands[deal.turn], unseen(deal)
    thought.noted = thought.group = 0
    _sort_suits(thought, deal, out)
    note_cards(thought, hand)
    cards = hand
    while cards:
        card = first(cards)
        cards &= cards - 1
        place = thought.places[card // SUIT]
        note(thought, (place * 10 + standing(card, out)) * 3 + _richness(deal, card))
    end_group(thought, 120)
    for suit in range(4):
        cards = TRUMPS << suit * SUIT
        others = size(out & cards) if deal.game == KOZEL else size(out & cards) // 2
        note(thought, (thought.places[suit] * 6 + min(size(hand & cards), 5)) * 9 + min(others, 8))
    end_group(thought, 216)
    note_one_of(thought, deal.phase * 8 + size(hand) - 1, 32)
    note_cards(thought, 1 << deal.best if deal.laid else 0)
    if deal.laid:
        kind = (deal.led < SUIT) + (deal.best < SUIT)
        note(thought, (kind * 10 + standing(deal.best, out)) * 2 + (hand & beating(deal.best) != 0))
    end_group(thought, 60)


@piece
def _role(deal: Deal, card: int) -> int:
    if deal.phase == GIVING:
        return _IS_GIVEN
    if not deal.laid:
        return _LEADS
    winners = deal.hands[deal.turn] & beating(deal.best) & suit_of(card)
    if not winners >> card & 1:
        return _LOSES
    return _JUST_WINS if card == last(winners) else _WINS


@piece
def note_action(thought: Thought, deal: Deal, option: int, action: int) -> None:
    facts = thought.action_facts[option]
    thought.actions[option] = action
    if action >= CARDS:
        facts[0] = action
        facts[1] = facts[2] = facts[3] = _CALLS + deal.phase * 2 + action - CARDS
        return
    role, suit = _role(deal, action), deal.hands[deal.turn] & suit_of(action)
    kind = role * 2 + (action < SUIT)
    end = 0 if action == last(suit) else 1 if action == first(suit) else 2
    facts[0] = sorted_card(thought, action)
    facts[1] = _STANDING + kind * 10 + standing(action, unseen(deal))
    facts[2] = _SHAPE + (kind * 4 + min(size(suit), 4) - 1) * 3 + end
    facts[3] = _WORTH + (role * 4 + thought.places[action // SUIT]) * 3 + _richness(deal, action)
