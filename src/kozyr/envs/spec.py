"""What the environments need to know of a game, besides its rules."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, NamedTuple

from kozyr.envs.worlds import Worlds
from kozyr.rules.errors import BadPosition
from kozyr.rules.games import MODULES, game_named


class Part(NamedTuple):
    """One of a game's own parts of an observation."""

    name: str
    over: str
    """It has a number for each of the "seats", for each of the "cards", or just "one"."""
    value: Callable[[Any, Any], float]
    """From 0 to 1, given the board and the seat or card."""
    applies: Callable[[Any], bool] = lambda options: True
    """Under other options it is left out, so that a new rule alters no older layout."""


@dataclass(frozen=True, kw_only=True)
class Spec:
    """Trained agents depend on the order of `calls` and `parts`, so it must never change."""

    calls: tuple[str, ...]
    calls_with_a_card: tuple[str, ...]
    has_sets: bool = False
    """An action can have several cards. Agents choose them one by one, and then one of the
    `calls`, which include "play". OpenSpiel is not offered."""
    parts: tuple[Part, ...]
    best_reward: float
    """In one deal."""
    rare_reward: Callable[[Any], float] = lambda options: 0.0
    """A greater one that these options allow."""
    most_calls: int
    """In one deal."""
    flags: tuple[str, ...] = ()
    """Facts of a deal that OpenSpiel takes as options."""
    worlds: type[Worlds] = Worlds


def games_with_a_spec() -> list[str]:
    return [game for game, modules in MODULES.items() if modules.research]


def openspiel_games() -> list[str]:
    return [game for game in games_with_a_spec() if not spec_of(game).has_sets]


def spec_of(game: str) -> Spec:
    module = MODULES[game_named(game).name].research
    if module is None:
        raise BadPosition(f'There is no research environment for "{game}".')
    spec: Spec = import_module(module).SPEC
    return spec
