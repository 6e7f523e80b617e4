"""The registration of each game: the one place outside its own folders that names it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from kozyr.rules.errors import BadPosition, listed, quoted
from kozyr.rules.game import Game
from kozyr.rules.games.burkozel.game import Burkozel
from kozyr.rules.games.kozel.game import Kozel
from kozyr.rules.games.penki_kirciai.game import PenkiKirciai
from kozyr.rules.games.twenty_five.game import TwentyFive
from kozyr.rules.options import OptionValue


class Modules(NamedTuple):
    """A game's parts in the layers above. They are named, and imported only when wanted."""

    bots: str
    """A package with `easy` and `normal`, and with an expert `reasons`, `themes` and puzzles."""
    expert: str | None = None
    """A package with `adapter`, `kernel`, `facts` and the weights."""
    research: str | None = None
    """A module with the `SPEC` for PettingZoo and OpenSpiel."""


GAMES: dict[str, Game[Any]] = {}
"""By name, in the order in which they are offered."""
MODULES: dict[str, Modules] = {}


def register(game: Game[Any], modules: Modules) -> None:
    GAMES[game.name], MODULES[game.name] = game, modules


register(
    Kozel(),
    Modules(
        bots="kozyr.bots.games.kozel",
        expert="kozyr.bots.games.kozel.expert",
        research="kozyr.envs.games.kozel",
    ),
)
register(
    PenkiKirciai(),
    Modules(
        bots="kozyr.bots.games.penki_kirciai",
        expert="kozyr.bots.games.penki_kirciai.expert",
        research="kozyr.envs.games.penki_kirciai",
    ),
)
register(
    Burkozel(),
    Modules(
        bots="kozyr.bots.games.burkozel",
        expert="kozyr.bots.games.burkozel.expert",
        research="kozyr.envs.games.burkozel",
    ),
)
register(
    TwentyFive(),
    Modules(
        bots="kozyr.bots.games.twenty_five",
        expert="kozyr.bots.games.twenty_five.expert",
        research="kozyr.envs.games.twenty_five",
    ),
)


def game_named(name: object) -> Game[Any]:
    if isinstance(name, str) and name in GAMES:
        return GAMES[name]
    raise BadPosition(f"There is no game {quoted(name)}. The games are {listed(GAMES)}.")


def titles() -> str:
    """Of all the games, within a sentence."""
    return listed(game.title for game in GAMES.values())


def count_sides(name: str, options: Mapping[str, OptionValue], seats: int) -> int:
    """How many scores are kept, under options that have been checked."""
    return _count_sides(name, tuple(options.items()), seats)


@lru_cache(256)
def _count_sides(name: str, options: tuple[tuple[str, OptionValue], ...], seats: int) -> int:
    return GAMES[name].sides(GAMES[name].read_options(dict(options), seats))
