from dataclasses import dataclass
from typing import Any, Self

from kozyr.rules.errors import BadPosition
from kozyr.rules.games.spoil_five.options import RENEGING, SEAT_COUNTS, SpoilFiveOptions
from kozyr.rules.options import option, switch


@dataclass(frozen=True)
class TwentyFiveOptions(SpoilFiveOptions):
    target: int = option(25, range(5, 251))
    players: int = option(5, SEAT_COUNTS)
    sides: int = option(5, SEAT_COUNTS)
    best_trump: bool = option(False, (False, True))
    robbing: bool = switch()
    renege: str = option("above-lead", RENEGING)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.players % self.sides:
            raise BadPosition(f'{self.players} players cannot form {self.sides} equal "sides".')

    @classmethod
    def read(cls, given: dict[str, Any]) -> Self:
        """Unless "sides" is given, each plays alone."""
        return super().read({"sides": given.get("players", cls.players), **given})
