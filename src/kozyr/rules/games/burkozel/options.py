from dataclasses import dataclass

from kozyr.rules.options import Options, option, switch


@dataclass(frozen=True)
class BurkozelOptions(Options):
    target: int = option(12, range(2, 49))
    players: int = option(2, range(2, 5))
    throw: str = option("down", ("down", "up"))
    combinations: bool = switch()
    bura: bool = switch()
    eggs: str = option("double", ("double", "none"))
