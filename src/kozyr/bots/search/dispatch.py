"""How compiled code reaches the game that a deal belongs to.

One struct has the fields of every game, and a number that says which is being played. So the
search is compiled once, however many games there are.
"""

from collections.abc import Callable
from functools import cache, wraps
from importlib import import_module
from typing import Any, cast

from numba.extending import overload

from kozyr.bots.search.compiled import Function, subroutine
from kozyr.bots.search.deal import Deal
from kozyr.rules.games import MODULES

PACKAGES = {game: modules.expert for game, modules in MODULES.items() if modules.expert}
"""Of each game that has an expert. A game's place here is its number."""


def expert_part(game: str, module: str) -> Any:
    return import_module(f"{PACKAGES[game]}.{module}")


@cache
def deal_struct() -> type[Deal]:
    """Games may share a field's name, and then share the field."""
    structs: list[type[Deal]] = [expert_part(game, "kernel").DEAL for game in PACKAGES]
    merged = cast(type[Deal], type("AnyDeal", tuple(structs), {}))
    for own in structs:
        for name in own.dtype().names or ():
            if own.dtype()[name] != merged.dtype()[name]:
                raise TypeError(f"{own.__name__}.{name} has another type in another game's deal.")
    return merged


def new_deal(game: str) -> Any:
    """All zeros, but for the game's number."""
    deal = deal_struct().new()
    deal.game = list(PACKAGES).index(game)
    return deal


def _either(number: int, own: Callable[..., Any], later: Callable[..., Any]) -> Callable[..., Any]:
    def choose(deal: Deal, *args: Any) -> Any:
        return own(deal, *args) if deal.game == number else later(deal, *args)

    # Cached machine code is linked by name, so no two of these may share one.
    choose.__qualname__ = f"{own.__name__}_from_game_{number}"
    return subroutine(choose)


def _chain(by_game: list[Callable[..., Any]]) -> Callable[..., Any]:
    commonest: Callable[..., Any] = max(reversed(by_game), key=by_game.count)
    chain = commonest
    for number, own in reversed(list(enumerate(by_game))):
        if own is not commonest:
            chain = _either(number, own, chain)
    return chain


def per_game(module: str) -> Callable[[Function], Function]:
    """Declares a subroutine that an expert may define in this module. It takes the deal first.

    The declared body serves the games that do not.
    """

    def declare(usual: Function) -> Function:
        @wraps(usual)
        def declared(*_: Any) -> None:
            raise TypeError(f"Only compiled code can call {usual.__name__}.")

        # Numba calls this as it compiles, so a game's modules may themselves import the search.
        def build(deal: Any, *args: Any) -> Any:
            found = [getattr(expert_part(g, module), usual.__name__, declared) for g in PACKAGES]
            return _chain([usual if own is declared else own for own in found])

        options = {"error_model": "numpy", "_nrt": False, "forceinline": True}
        cast(Any, overload)(declared, jit_options=options, strict=False)(build)
        subroutine(usual)
        return cast(Function, declared)

    return declare
