"""The club's card games: immutable deals and matches, and bots to play them.

The names in `__all__` are the public library. Everything else in the package is private.
"""

import secrets as _secrets

from kozyr.bots import Bot
from kozyr.rules.board import Result
from kozyr.rules.cards import parse_card, show_card
from kozyr.rules.deal import Deal
from kozyr.rules.errors import BadPosition, IllegalAction, RulesError, UnreadableAction
from kozyr.rules.match import Match
from kozyr.rules.match import start_match as _start_match
from kozyr.rules.positions import read_position
from kozyr.rules.schemas import Position, View

__all__ = [
    "BadPosition",
    "Bot",
    "Deal",
    "IllegalAction",
    "Match",
    "Position",
    "Result",
    "RulesError",
    "UnreadableAction",
    "View",
    "new_match",
    "parse_card",
    "read_position",
    "show_card",
]


def new_match(game: str, *, seed: int | None = None, **options: bool | int | str) -> Match:
    """Start a match of the game with this name. The same `seed` gives the same cards."""
    secret = _secrets.token_bytes(32) if seed is None else str(seed).encode()
    return _start_match(game, secret, options)
