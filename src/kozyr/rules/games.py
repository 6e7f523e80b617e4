"""The games that the club plays, by name."""

from typing import Any

from kozyr.rules.errors import BadPosition, quoted
from kozyr.rules.game import Game
from kozyr.rules.kozel.game import Kozel
from kozyr.rules.penki_kirciai.game import PenkiKirciai

GAMES: dict[str, Game[Any]] = {Kozel.name: Kozel(), PenkiKirciai.name: PenkiKirciai()}


def game_named(name: object) -> Game[Any]:
    if isinstance(name, str) and name in GAMES:
        return GAMES[name]
    raise BadPosition(f"There is no game {quoted(name)}. The games are {' and '.join(GAMES)}.")
