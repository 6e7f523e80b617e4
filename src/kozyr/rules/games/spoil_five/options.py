from kozyr.rules.options import Options

SEAT_COUNTS = range(2, 11)
RENEGING = ("above-lead", "any-sole")


class SpoilFiveOptions(Options):
    """Those that every game of the family has. Each declares them, with its own defaults."""

    players: int
    robbing: bool
    renege: str
