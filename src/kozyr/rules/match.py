"""A whole match, which deals for itself."""

from dataclasses import dataclass, field, replace
from typing import Self

from kozyr.rules.actions import Action
from kozyr.rules.deal import Deal
from kozyr.rules.dealing import next_deal
from kozyr.rules.games import GAMES, game_named
from kozyr.rules.options import Options, OptionValue
from kozyr.rules.schemas import View
from kozyr.rules.shuffle import Shuffle


@dataclass(frozen=True)
class Match:
    """An immutable match. Start one with `new_match`."""

    game: str
    _options: Options
    _shuffle: Shuffle = field(repr=False)
    deals: tuple[Deal, ...] = field(default=(), repr=False)
    """Every deal so far, void ones too."""

    @property
    def deal(self) -> Deal:
        """The deal being played, or the last one once the match is over."""
        return self.deals[-1]

    @property
    def options(self) -> dict[str, OptionValue]:
        return self._options.spelt_out()

    @property
    def scores(self) -> tuple[int, ...]:
        """By side: a team, or a lone player. In some games they are penalties."""
        return (self.deal.result or self.deal._board).scores

    @property
    def winner(self) -> int | None:
        return self.deal.result.match_winner if self.deal.result else None

    @property
    def to_act(self) -> int | None:
        return self.deal.to_act

    @property
    def legal(self) -> tuple[Action, ...]:
        return self.deal.legal

    def view(self, seat: int | None) -> View:
        return self.deal.view(seat)

    def play(self, action: Action) -> Self:
        """The match after this action. If that ends a deal, the next one is already dealt."""
        return replace(self, deals=(*self.deals[:-1], self.deal.play(action)))._dealt()

    def _dealt(self) -> Self:
        match = self
        while not match.deals or (match.deal.result and match.winner is None):
            deal = next_deal(GAMES[self.game], self._options, self._shuffle, match.deals)
            match = replace(match, deals=(*match.deals, deal))
        return match


def start_match(game: str, secret: bytes, options: dict[str, OptionValue]) -> Match:
    rules = game_named(game)
    return Match(rules.name, rules.read_options(options), Shuffle.of(secret, []))._dealt()
