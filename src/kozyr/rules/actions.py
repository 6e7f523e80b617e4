"""An action is a verb with any number of cards.

Cards alone are played ("QC", "9C+KC"). Any other verb is a call, which may name cards ("pass",
"rob:2C", "throw:7D+9C").
"""

from collections.abc import Iterable
from typing import TypeAlias

from kozyr.rules.cards import UNSEEN, Card, Hand, is_card, parse_card
from kozyr.rules.errors import RulesError, UnreadableAction, quoted, reason

Action: TypeAlias = str

PLAY = "play"
"""The verb of an action that is just cards."""


def action_of(verb: str, cards: Iterable[Card] = ()) -> Action:
    """In its one spelling, which has the cards in ASCII order."""
    named = "+".join(sorted(cards))
    if verb == PLAY:
        return named
    return f"{verb}:{named}" if named else verb


def parse_action(text: object, index: int | None = None, most_cards: int = 1) -> Action:
    """Put an action into its one spelling. Whether the game has such a call is not checked."""
    if isinstance(text, str):
        if is_card(text):
            return parse_card(text)
        verb, colon, named = text.partition(":")
        verb = verb.strip().lower()
        is_call = 2 < len(verb) < 20 and verb.isascii() and verb.isalpha() and verb != PLAY
        try:
            if not is_call:
                return action_of(PLAY, map(parse_card, text.split("+", most_cards - 1)))
            if not colon:
                return verb
            return action_of(verb, map(_named_card, named.split("+", most_cards - 1)))
        except RulesError:
            pass
    message = f"{quoted(text)} is neither a card, such as QC, nor a call, such as pass."
    raise UnreadableAction(reason("unreadable", message), index)


def _named_card(text: str) -> Card:
    return UNSEEN if text.strip() == UNSEEN else parse_card(text)


def verb_of(action: Action) -> str:
    return PLAY if is_card(action[:2]) else action.partition(":")[0]


def cards_of(action: Action) -> Hand:
    """The cards that an action plays or names."""
    named = card_of(action)
    return tuple(named.split("+")) if named else ()


def card_of(action: Action) -> Card:
    """The card of an action that has just one, or "" if it has none."""
    return action if is_card(action[:2]) else action.partition(":")[2]
