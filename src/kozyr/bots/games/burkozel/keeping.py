"""What cards are worth in the hand, in card points, for the tricks to come."""

from collections import Counter
from collections.abc import Sequence

from kozyr.rules.cards import Card, Hand
from kozyr.rules.games.burkozel.board import BurkozelBoard
from kozyr.rules.games.burkozel.pack import RANKS, points_in

_A_TRUMP, _A_TRUMP_AT_THE_END = 6.0, 2.0
"""Once the stock is gone, there are few tricks left to save one for."""
_A_STEP_UP_THE_TRUMPS = 0.2
_A_TRUMPS_POINTS, _A_TOP_CARDS_POINTS = 1.1, 0.2
"""For each of its own, which it is likely to bring home."""
_OF_ONE_SUIT = (0.0, 0.0, 1.0, 4.0)
"""By how many. They can be led together, and a draw may make them a molodka."""
_THREE_TRUMPS = 7.0
"""More, for the chance of a bura."""


def card_worth(card: Card, board: BurkozelBoard, unseen: Sequence[Card]) -> float:
    ranking, points = board.ranking, points_in([card])
    if ranking.is_trump(card):
        any_trump = _A_TRUMP if board.turn_up_drawer is None else _A_TRUMP_AT_THE_END
        height = len(RANKS) - 1 - ranking.place(card)
        return any_trump + _A_TRUMPS_POINTS * points + _A_STEP_UP_THE_TRUMPS * height
    is_top = not any(ranking.beats(other, card) for other in ranking.following(unseen, card))
    return _A_TOP_CARDS_POINTS * points if is_top else 0.0


def suit_worth(kept: Hand, board: BurkozelBoard) -> float:
    """Of the cards that are left after an action, while there are others to draw to them."""
    if not kept or board.turn_up_drawer is not None:
        return 0.0
    [(suit, held)] = Counter(card[1] for card in kept).most_common(1)
    is_near_bura = board.options.bura and suit == board.trumps and held == 3
    return _OF_ONE_SUIT[held] + _THREE_TRUMPS * is_near_bura
