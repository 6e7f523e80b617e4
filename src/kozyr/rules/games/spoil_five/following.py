"""Which cards may answer a lead."""

from kozyr.rules.cards import SUIT_NAMES, Card, Hand, show_card, show_cards
from kozyr.rules.errors import Reason, reason
from kozyr.rules.games.spoil_five.pack import is_top_trump
from kozyr.rules.tricks import TRUMPS, Ranking, must_follow


def may_hold_back(card: Card, led: Card, ranking: Ranking) -> bool:
    """Only the led card can force out a top trump; one played later cannot."""
    return is_top_trump(card, ranking) and ranking.beats(card, led)


def may_renege(trumps: Hand, led: Card, ranking: Ranking, renege: str) -> bool:
    if renege == "any-sole" and len(trumps) == 1 and is_top_trump(trumps[0], ranking):
        return True
    return all(may_hold_back(card, led, ranking) for card in trumps)


def playable(hand: Hand, led: Card, ranking: Ranking, renege: str) -> Hand:
    suit = ranking.suit_of(led)
    if suit == TRUMPS:
        trumps = ranking.of_suit(hand, TRUMPS)
        return hand if may_renege(trumps, led, ranking, renege) else trumps
    if not ranking.of_suit(hand, suit):
        return hand
    return tuple(card for card in hand if ranking.suit_of(card) in (suit, TRUMPS))


def why_unplayable(hand: Hand, led: Card, ranking: Ranking) -> Reason:
    suit = ranking.suit_of(led)
    held = ranking.of_suit(hand, suit)
    if suit != TRUMPS:
        message = (
            f"{SUIT_NAMES[suit].capitalize()} were led, and you hold {show_cards(held)}. "
            "Follow suit or play a trump."
        )
        return reason("follow_or_trump", message, suit=suit, cards=list(held))
    if all(is_top_trump(card, ranking) for card in held):
        forced = [card for card in held if not may_hold_back(card, led, ranking)]
        message = f"The {show_card(led)} was led, and it forces out {show_cards(forced)}."
        return reason("forced_out", message, led=[led], cards=forced)
    return must_follow(TRUMPS, held)
