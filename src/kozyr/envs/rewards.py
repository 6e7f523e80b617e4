"""What an episode's end is worth to each seat. Rewards always add up to nothing."""

from collections.abc import Sequence

from kozyr.rules.deal import Deal
from kozyr.rules.games import GAMES
from kozyr.rules.match import Match


def deal_rewards(deal: Deal) -> list[float]:
    """For a finished deal that began at no score: in penalty points, or in stakes."""
    assert deal.result is not None
    return _leads(GAMES[deal.game].worth(deal.result.scores), len(deal.hands))


def match_rewards(match: Match) -> list[float]:
    won = [side == match.winner for side in range(len(match.scores))]
    return _leads(won, len(match.deal.hands))


def _leads(gains: Sequence[float], seats: int) -> list[float]:
    """Each seat's side's gain, less the mean of the other sides'."""
    total, rivals = sum(gains), len(gains) - 1
    return [gain - (total - gain) / rivals for gain in gains] * (seats // len(gains))
