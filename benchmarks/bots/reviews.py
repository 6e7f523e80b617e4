"""How often a review marks each level's play, and what a review costs.

python -m benchmarks.bots.reviews
"""

import argparse
import time

import kozyr
from kozyr.bots import LEVELS
from kozyr.bots.review import Appraisal, appraise

TABLES: dict[str, dict[str, int]] = {
    "kozel": {},
    "penki-kirciai": {"players": 4, "target": 15},
    "burkozel": {},
    "twenty-five": {"players": 4},
}
FIRST_SEED = 3_000_000


def reviewed_match(game: str, level: str, seed: int) -> tuple[list[Appraisal], float]:
    match, bot = kozyr.new_match(game, seed=seed, **TABLES[game]), kozyr.Bot(level, seed)
    appraisals, seconds = [], 0.0
    while match.winner is None:
        deal, action = match.deals[-1], bot.choose(match.view(match.to_act))
        if len(deal.legal) > 1:
            started = time.process_time()
            appraisals.append(appraise(deal, action))
            seconds += time.process_time() - started
        match = match.play(action)
    return appraisals, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description="Review matches that bots have played.")
    parser.add_argument("--matches", type=int, default=4)
    matches = parser.parse_args().matches
    reviewed_match("penki-kirciai", "easy", 0)  # So that compiling is not counted.
    for game in TABLES:
        for level in LEVELS:
            seeds = range(FIRST_SEED, FIRST_SEED + matches)
            reviews, seconds = zip(
                *(reviewed_match(game, level, seed) for seed in seeds), strict=True
            )
            decisions = [appraisal for review in reviews for appraisal in review]
            marked = sum(appraisal["mistake"] for appraisal in decisions)
            print(
                f"{game}, {level}: {marked} of {len(decisions)} decisions marked "
                f"({marked / len(decisions):.1%}), {sum(seconds) / matches:.1f} s of CPU a match",
                flush=True,
            )


if __name__ == "__main__":
    main()
