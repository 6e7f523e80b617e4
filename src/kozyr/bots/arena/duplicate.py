"""One seed's cards, played with the challenger on each side in turn, so that their luck cancels."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from kozyr.bots.arena.players import Ask, Forfeit, Player
from kozyr.rules.actions import Action
from kozyr.rules.deal import Deal
from kozyr.rules.errors import IllegalAction, quoted
from kozyr.rules.games import GAMES
from kozyr.rules.match import Match, start_match
from kozyr.rules.options import OptionValue

CHALLENGER, OPPONENT, PARTNER = range(3)


@dataclass(frozen=True)
class Contest:
    game: str
    options: Mapping[str, OptionValue]
    players: Sequence[Player]
    """The challenger, the opponent, and the challenger's partner if that is someone else."""
    whole_matches: bool = False
    """Are wanted of lone players too."""

    def match(self, seed: int) -> Match:
        """The same cards as `kozyr.new_match` deals for this seed."""
        return start_match(self.game, str(seed).encode(), dict(self.options))

    @property
    def sides(self) -> int:
        return len(self.match(0).scores)

    @property
    def has_teams(self) -> bool:
        return len(self.match(0).deal.hands) > self.sides

    @property
    def plays_matches(self) -> bool:
        """Teams are compared by matches won, and lone players usually by points a deal."""
        return self.whole_matches or self.has_teams


class Sample(NamedTuple):
    seed: int
    challenger: float
    """Its share of the seed's matches, or its mean points in the seed's deals."""
    opponent: float
    seconds: list[list[float]]
    """By player, the time of each decision."""


class SeedRun:
    """The plays of one seed."""

    def __init__(self, contest: Contest, asks: Sequence[Ask], seed: int) -> None:
        self._contest, self._asks, self._seed = contest, asks, seed
        self._seconds: list[list[float]] = [[] for _ in asks]
        # A player that meets a view again is held to its answer, which saves time and noise.
        self._answers: dict[tuple[int, str], Action] = {}

    def play(self) -> Sample:
        one_play = self._match if self._contest.plays_matches else self._deal
        ours, theirs = zip(*map(one_play, range(self._contest.sides)), strict=True)
        return Sample(self._seed, fmean(ours), fmean(theirs), self._seconds)

    def _match(self, team: int) -> tuple[float, float]:
        partner = PARTNER if len(self._asks) > PARTNER else CHALLENGER
        pair = (CHALLENGER, partner) if self._seed % 2 else (partner, CHALLENGER)
        match = self._contest.match(self._seed)
        first, *others = range(team, len(match.deal.hands), len(match.scores))
        seats = {first: pair[0], **dict.fromkeys(others, pair[1])}
        while match.winner is None:
            match = match.play(self._action(match.deal, seats))
        return match.winner == team, match.winner != team

    def _deal(self, seat: int) -> tuple[float, float]:
        deal = self._contest.match(self._seed).deal
        while deal.result is None:
            deal = deal.play(self._action(deal, {seat: CHALLENGER}))
        sign = -1 if GAMES[deal.game].scores_penalties else 1
        scores = [sign * score for score in deal.result.scores]
        return scores[seat], (sum(scores) - scores[seat]) / (len(scores) - 1)

    def _action(self, deal: Deal, seats: Mapping[int, int]) -> Action:
        if len(deal.legal) == 1:
            return deal.legal[0]
        assert deal.to_act is not None
        player, view = seats.get(deal.to_act, OPPONENT), deal.view(deal.to_act)
        question = player, json.dumps(view)
        if question not in self._answers:
            action, seconds = self._asks[player](view, self._seed)
            self._seconds[player].append(seconds)
            try:
                self._answers[question] = deal.play(action).actions[-1]  # type: ignore[arg-type]
            except IllegalAction as error:
                raise Forfeit(
                    f"{self._contest.players[player].name} forfeits: it played {quoted(action)}. "
                    f"{error} It was shown {question[1]}"
                ) from None
        return self._answers[question]
