"""Finding a game's own bots, through its registration."""

from functools import cache
from importlib import import_module
from types import ModuleType

from kozyr.rules.games import MODULES

_imported = cache(import_module)


def part_of(game: str, name: str) -> ModuleType:
    """The game's `easy`, `normal`, `reasons` or `themes`."""
    return _imported(f"{MODULES[game].bots}.{name}")


def has_expert(game: str) -> bool:
    """Without one, a game has no `expert` level, no hints and no reviews."""
    return MODULES[game].expert is not None


def why_no_expert(game: str) -> str | None:
    """None if there is one."""
    return None if has_expert(game) else f'There is no expert for "{game}".'
