"""How long Penki Kirčiai matches last among `normal` bots. Writes the table that the client shows.

    python benchmarks/match_lengths.py

Deals are played once for each number of players, far from the target. Matches to every target are
then drawn from those outcomes, with the deal passing to the left.
"""

import argparse
import json
from pathlib import Path
from random import Random
from statistics import mean, median_low
from typing import NamedTuple

import kozyr

TABLE = Path(__file__).parents[1] / "web/src/games/penki-kirciai/lengths.json"
LONGEST_TARGET = 30


class Outcome(NamedTuple):
    cards: int
    scorer: int
    """Counted from the dealer, since the seats' chances differ."""
    stakes: int


def play_deal(players: int, seed: int) -> Outcome:
    deal = kozyr.new_match("penki-kirciai", seed=seed, players=players, target=999).deal
    bot = kozyr.Bot("normal", seed)
    while deal.result is None:
        deal = deal.play(bot.choose(deal.view(deal.to_act)))
    scores = deal.result.scores
    scorer = (scores.index(max(scores)) - deal.dealer) % players
    return Outcome(len(deal.tricks) * players, scorer, max(scores) // (players - 1))


def deals_to_each_target(outcomes: list[Outcome], players: int, draw: Random) -> list[int]:
    stakes, reached, deals = [0] * players, list[int](), 0
    while len(reached) < LONGEST_TARGET:
        outcome, deals = draw.choice(outcomes), deals + 1
        seat = (deals + outcome.scorer) % players
        stakes[seat] += outcome.stakes
        reached += [deals] * (stakes[seat] - len(reached))
    return reached[:LONGEST_TARGET]


def lengths(players: int, deals: int, matches: int) -> dict[str, object]:
    outcomes = [play_deal(players, seed) for seed in range(deals)]
    draw = Random(players)
    drawn = [deals_to_each_target(outcomes, players, draw) for _ in range(matches)]
    return {
        "cardsPerDeal": round(mean(outcome.cards for outcome in outcomes), 1),
        "deals": [median_low(column) for column in zip(*drawn, strict=True)],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the length of Penki Kirčiai matches.")
    parser.add_argument("--deals", type=int, default=600, help="played for each table size")
    parser.add_argument("--matches", type=int, default=1001, help="drawn for each table size")
    args = parser.parse_args()
    table = {players: lengths(players, args.deals, args.matches) for players in range(2, 11)}
    TABLE.write_text(json.dumps(table, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
