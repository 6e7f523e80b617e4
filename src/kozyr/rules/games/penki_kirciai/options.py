from dataclasses import dataclass

from kozyr.rules.games.spoil_five.options import RENEGING, SEAT_COUNTS, SpoilFiveOptions
from kozyr.rules.options import option, switch


@dataclass(frozen=True)
class PenkiOptions(SpoilFiveOptions):
    target: int = option(30, range(1, 1000))
    players: int = option(5, SEAT_COUNTS)
    robbing: bool = switch()
    jink: bool = switch()
    renege: str = option("above-lead", RENEGING)
