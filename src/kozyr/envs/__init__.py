"""The games for PettingZoo and OpenSpiel, each of which is loaded only when it is asked for.

The names in `__all__` are public. The modules of this package are private.
"""

from importlib.util import find_spec as _find_spec
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    import pettingzoo
    import pyspiel

__all__ = ["openspiel_game", "pettingzoo_env"]


def pettingzoo_env(
    game: str,
    *,
    episode: Literal["match", "deal"] = "match",
    render_mode: Literal["human", "ansi"] | None = None,
    **options: bool | int | str,
) -> "pettingzoo.AECEnv[str, dict[str, Any], Any]":
    """An AEC environment of a game, with these house rules."""
    _need("pettingzoo", "PettingZoo", "pettingzoo")
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from kozyr.envs.aec import TableEnv

    return OrderEnforcingWrapper(TableEnv(game, options, episode, render_mode))


def openspiel_game(game: str, **options: bool | int | str) -> "pyspiel.Game":
    """One deal of a game. From then on, `pyspiel.load_game` knows them all."""
    _need("pyspiel", "OpenSpiel", "open-spiel")
    from kozyr.envs.spiel import load

    return load(game, options)


def _need(module: str, library: str, package: str) -> None:
    if _find_spec(module) is None:
        raise ModuleNotFoundError(
            f"This needs {library}. Run `pip install {package}`, "
            f"or install Kozyr with its extra, as `kozyr[{library.lower()}]`.",
            name=module,
        )
