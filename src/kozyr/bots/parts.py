"""Finding a game's own bots, through its registration."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from types import ModuleType

from kozyr.rules.errors import listed
from kozyr.rules.games import MODULES
from kozyr.rules.options import OptionValue

_imported = cache(import_module)


def part_of(game: str, name: str) -> ModuleType:
    """The game's `easy`, `normal` or `reasons`."""
    return _imported(f"{MODULES[game].bots}.{name}")


def expert_limits(game: str) -> Mapping[str, Sequence[OptionValue]]:
    """The options of which the game's expert knows only some values, with those values."""
    package = MODULES[game].expert
    return getattr(_imported(package), "LIMITED_TO", {}) if package else {}


def why_no_expert(game: str, options: Mapping[str, OptionValue]) -> str | None:
    """None if there is one. An option that is left out has its default, which an expert knows."""
    if MODULES[game].expert is None:
        return f'There is no expert for "{game}".'
    unknown = [
        f'"{name}": {json.dumps(options[name])}'
        for name, known in expert_limits(game).items()
        if name in options and options[name] not in known
    ]
    return f'There is no expert for "{game}" with {listed(unknown, "or")}.' if unknown else None


def has_expert(game: str, options: Mapping[str, OptionValue]) -> bool:
    """Without one, a table has no `expert` level, no hints and no reviews."""
    return why_no_expert(game, options) is None
