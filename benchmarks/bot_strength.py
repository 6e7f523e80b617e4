"""`normal` against `easy` on duplicate cards, with 95% intervals, and the time a decision takes.

    python benchmarks/bot_strength.py

Each seed is played once from each side, so the luck of the cards cancels. Intervals are taken over
seeds, because the plays of one seed are not independent.
"""

import argparse
from collections.abc import Sequence
from math import sqrt
from statistics import mean, quantiles, stdev
from time import process_time

import kozyr

# The bots' weights were tuned on seeds below this one.
FIRST_SEED = 1_000_000


class Table:
    """Plays the bots, and keeps the CPU time of each decision in which `normal` had a choice."""

    def __init__(self) -> None:
        self.seconds: list[float] = []

    def action(self, deal: kozyr.Deal, normal_seats: Sequence[int], seed: int) -> str:
        if len(deal.legal) == 1:
            return deal.legal[0]
        view = deal.view(deal.to_act)
        if deal.to_act not in normal_seats:
            return kozyr.Bot("easy", seed).choose(view)
        start = process_time()
        action = kozyr.Bot("normal", seed).choose(view)
        self.seconds.append(process_time() - start)
        return action

    def kozel_wins(self, cards: int, seed: int) -> float:
        """The share of one seed's two matches that `normal` wins."""
        wins = 0
        for team in (0, 1):
            match = kozyr.new_match("kozel", seed=seed, cards=cards)
            while match.winner is None:
                match = match.play(self.action(match.deal, (team, team + 2), seed))
            wins += match.winner == team
        return wins / 2

    def penki_stakes(self, players: int, seed: int) -> tuple[float, float]:
        """Stakes a deal for a `normal` bot and an `easy` one, seated alternately."""
        normal = easy = 0
        for first in (0, 1):
            deal = kozyr.new_match("penki-kirciai", seed=seed, players=players, target=999).deal
            while deal.result is None:
                deal = deal.play(self.action(deal, range(first, players, 2), seed))
            normal += sum(deal.result.scores[first::2])
            easy += sum(deal.result.scores[1 - first :: 2])
        return normal / (players - 1) / players, easy / (players - 1) / players

    def timing(self) -> str:
        slowest = quantiles(self.seconds, n=100)[-1]
        return f"{1000 * mean(self.seconds):.2f} ms a decision, 99% under {1000 * slowest:.2f} ms"


def per_hundred(samples: Sequence[float]) -> str:
    return f"{100 * mean(samples):.1f} ± {196 * stdev(samples) / sqrt(len(samples)):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure normal bots against easy ones.")
    parser.add_argument("--matches", type=int, default=200, help="duplicate pairs of Kozel")
    parser.add_argument("--deals", type=int, default=2000, help="duplicate pairs of Penki Kirčiai")
    args = parser.parse_args()
    for cards in (32, 24):
        table = Table()
        wins = [table.kozel_wins(cards, FIRST_SEED + n) for n in range(args.matches)]
        print(f"Kozel, {cards} cards: {per_hundred(wins)}% of matches; {table.timing()}")
    for players in (2, 4, 6):
        table = Table()
        pairs = [table.penki_stakes(players, FIRST_SEED + n) for n in range(args.deals)]
        normal, easy = zip(*pairs, strict=True)
        print(
            f"Penki Kirčiai, {players} players: {100 * mean(normal):.1f} stakes in 100 deals"
            f" against {100 * mean(easy):.1f}, ahead by {per_hundred([n - e for n, e in pairs])};"
            f" {table.timing()}"
        )


if __name__ == "__main__":
    main()
