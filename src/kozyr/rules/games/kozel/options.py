from dataclasses import dataclass

from kozyr.rules.options import Options, option, switch


@dataclass(frozen=True)
class KozelOptions(Options):
    target: int = option(12, range(2, 49))
    cards: int = option(32, (24, 28, 32, 36))
    low_rank: str = option("7", ("7", "6"))
    safe_at: int = option(31, (31, 30))
    last_trump: bool = switch()
    catch: bool = switch()
    lyusya_reset: bool = switch()
    eggs: str = option("none", ("none", "double"))
    eggs_dealer: str = option("next", ("next", "same"))
    six_for: str = option("no-trick", ("no-trick", "no-points"))
    first_catch: str = option("four", ("four", "match"))
    trumps: str = option("clubs", ("clubs", "shown"))

    @property
    def lowest_rank(self) -> str:
        """The pack of 36 has both sixes and sevens, whatever `low_rank` says."""
        return "6" if self.cards == 36 else self.low_rank

    @property
    def shamok(self) -> str:
        return self.lowest_rank + "C"
