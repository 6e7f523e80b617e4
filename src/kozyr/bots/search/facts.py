"""The facts about cards that the policy is told in every game.

They come from the hand of the player to act and from what is public, never from another hand.
Any change to them, here or in a game's own facts, needs new weights.
"""

from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import (
    ACTIONS,
    CARDS,
    FIRST_PLAIN,
    GIVING,
    SUIT_NUMBERS,
    SUITS,
    TOPS,
    Deal,
    above,
    beating,
    place_of,
    suit_of,
)
from kozyr.bots.search.dispatch import per_game
from kozyr.bots.search.intrinsics import first, last, size
from kozyr.bots.search.network import Workspace, end_group, note, note_of_option, note_one_of
from kozyr.bots.search.rules import points_of

# What a card does in the trick.
_LEADS, _LOSES, _JUST_WINS, _WINS, _IS_GIVEN = range(5)
# Where each group of an action's facts starts.
_STANDING, _SHAPE, _WORTH, _CALLS = ACTIONS, ACTIONS + 100, ACTIONS + 220, ACTIONS + 280


@per_game("facts")
def note_table(deal: Deal, space: Workspace, out: int) -> None:
    """The game's own facts, which follow those of the hand. `out` is the `unseen` cards."""
    raise NotImplementedError


@per_game("facts")
def note_action(deal: Deal, space: Workspace, action: int, out: int) -> None:
    if action >= CARDS:
        note_of_option(space, action)
        note_of_option(space, _CALLS + deal.phase * 2 + action - CARDS)
        return
    role, suit = _role(deal, action), deal.hands[deal.turn] & suit_of(action)
    kind = role * 2 + (action < FIRST_PLAIN)
    end = 0 if action == last(suit) else 1 if action == first(suit) else 2
    note_of_option(space, sorted_card(space, action))
    note_of_option(space, _STANDING + kind * 10 + standing(action, out))
    note_of_option(space, _SHAPE + (kind * 4 + min(size(suit), 4) - 1) * 3 + end)
    note_of_option(
        space, _WORTH + (role * 4 + sorted_suit(space, action)) * 3 + richness(deal, action)
    )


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
def standing(card: int, out: int) -> int:
    """How many higher cards of its suit are out, from 0 to 9."""
    return min(size(out & above(card)), 9)


@subroutine
def richness(deal: Deal, card: int) -> int:
    """From 0 to 2."""
    points = points_of(deal, card)
    return (points > 0) + (points >= 10)


@subroutine
def sorted_suit(space: Workspace, card: int) -> int:
    place: int = space.places[SUIT_NUMBERS[card]]
    return place


@subroutine
def sorted_card(space: Workspace, card: int) -> int:
    top: int = TOPS[sorted_suit(space, card)]
    return top + place_of(card)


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
        if denied >> TOPS[suit] + 3 & 1:
            note(space, start + space.places[suit])


@subroutine
def _suit_key(deal: Deal, out: int, suit: int) -> int:
    held: int = (deal.hands[deal.turn] & SUITS[suit]) >> TOPS[suit]
    is_led = deal.laid > 0 and SUIT_NUMBERS[deal.led] == suit
    return is_led << 40 | size(held) << 32 | size(out & SUITS[suit]) << 16 | held


@subroutine
def sort_suits(space: Workspace, deal: Deal, out: int) -> None:
    one, two, three = _suit_key(deal, out, 1), _suit_key(deal, out, 2), _suit_key(deal, out, 3)
    space.places[1] = 1 + (two > one) + (three > one)
    space.places[2] = 1 + (one >= two) + (three > two)
    space.places[3] = 1 + (one >= three) + (two >= three)


@subroutine
def note_hand(space: Workspace, deal: Deal, out: int) -> None:
    hand = cards = deal.hands[deal.turn]
    sort_suits(space, deal, out)
    note_cards(space, hand)
    while cards:
        card = first(cards)
        cards &= cards - 1
        kind = sorted_suit(space, card) * 10 + standing(card, out)
        note(space, kind * 3 + richness(deal, card))
    end_group(space, 120)
    _note_lengths(space, deal, out)
    note_one_of(space, deal.phase * 9 + size(hand) - 1, 36)
    note_cards(space, 1 << deal.best if deal.laid else 0)
    if deal.laid:
        kind = (deal.led < FIRST_PLAIN) + (deal.best < FIRST_PLAIN)
        note(space, (kind * 10 + standing(deal.best, out)) * 2 + (hand & beating(deal.best) != 0))
    end_group(space, 60)


@subroutine
def _note_lengths(space: Workspace, deal: Deal, out: int) -> None:
    for suit in range(4):
        held, others = size(deal.hands[deal.turn] & SUITS[suit]), size(out & SUITS[suit])
        if size(deal.pack & SUITS[suit]) > 9:  # A long suit's cards are counted in pairs.
            others = (others + 1) // 2 if others < 3 else others // 2 + 1
        note(space, (space.places[suit] * 6 + min(held, 5)) * 9 + min(others, 8))
    end_group(space, 216)
