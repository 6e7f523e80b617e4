from dataclasses import dataclass

from kozyr.rules.options import Options, option, switch


@dataclass(frozen=True)
class PenkiOptions(Options):
    target: int = option(30, range(1, 1000))
    players: int = option(5, range(2, 11))
    robbing: bool = switch()
    jink: bool = switch()
    renege: str = option("above-lead", ("above-lead", "any-sole"))
