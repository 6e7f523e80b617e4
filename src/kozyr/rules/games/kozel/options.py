from dataclasses import dataclass

from kozyr.rules.options import Options, option, switch


@dataclass(frozen=True)
class KozelOptions(Options):
    target: int = option(12, range(2, 49))
    cards: int = option(32, (32, 24))
    low_rank: str = option("7", ("7", "6"))
    safe_at: int = option(31, (31, 30))
    last_trump: bool = switch()
    catch: bool = switch()
    lyusya_reset: bool = switch()
    eggs: str = option("none", ("none", "double"))

    @property
    def shamok(self) -> str:
        return self.low_rank + "C"
