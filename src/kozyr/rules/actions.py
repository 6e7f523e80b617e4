"""An action is a card ("QC"), a call ("pass"), or a call that names a card ("rob:2C")."""

from typing import TypeAlias

from kozyr.rules.cards import UNSEEN, Card, is_card, parse_card
from kozyr.rules.errors import RulesError, UnreadableAction, quoted, reason

Action: TypeAlias = str

PLAY = "play"
"""The verb of an action that is just a card."""


def parse_action(text: object, index: int | None = None) -> Action:
    """Put an action into its one spelling. Whether the game has such a call is not checked."""
    if isinstance(text, str):
        if is_card(text):
            return parse_card(text)
        verb, colon, card = text.partition(":")
        verb = verb.strip().lower()
        is_call = 2 < len(verb) < 20 and verb.isascii() and verb.isalpha() and verb != PLAY
        try:
            if not is_call:
                return parse_card(text)
            if not colon:
                return verb
            return f"{verb}:{UNSEEN if card.strip() == UNSEEN else parse_card(card)}"
        except RulesError:
            pass
    message = f"{quoted(text)} is neither a card, such as QC, nor a call, such as pass."
    raise UnreadableAction(reason("unreadable", message), index)


def verb_of(action: Action) -> str:
    return PLAY if is_card(action) else action.partition(":")[0]


def card_of(action: Action) -> Card:
    """The card that an action plays or names, or "" if there is none."""
    return action if is_card(action) else action.partition(":")[2]


def as_overheard(action: Action) -> Action:
    """An action as the other players know it: a card named in a call stays face down."""
    verb, colon, _ = action.partition(":")
    return f"{verb}:{UNSEEN}" if colon else action
