"""Cards that are put down together: what may be led, and what covers what."""

from itertools import permutations

from kozyr.rules.cards import Hand, Suit
from kozyr.rules.games.burkozel.pack import FULL_HAND, high_to_low
from kozyr.rules.tricks import Ranking


def is_one_suit(cards: Hand) -> bool:
    return len({card[1] for card in cards}) == 1


def is_combination(cards: Hand, trumps: Suit) -> bool:
    if len(cards) != FULL_HAND:
        return False
    ranks = [card[0] for card in cards]
    is_molodka = is_one_suit(cards)
    is_four_ends = FULL_HAND in (ranks.count("A"), ranks.count("T"))
    is_moskva = ranks.count("A") == 3 and "A" + trumps in cards
    return is_molodka or is_four_ends or is_moskva


def is_bura(cards: Hand, trumps: Suit) -> bool:
    return len(cards) == FULL_HAND and all(card[1] == trumps for card in cards)


def covering(cards: Hand, heading: Hand, ranking: Ranking) -> Hand | None:
    """The cards in the order of those that they cover, or None if they cannot cover them all.

    Where there is a choice, the higher card lies on the higher.
    """
    covered = high_to_low(heading, ranking)
    for covers in permutations(high_to_low(cards, ranking)):
        if all(map(ranking.beats, covers, covered)):
            return tuple(covers[covered.index(card)] for card in heading)
    return None
