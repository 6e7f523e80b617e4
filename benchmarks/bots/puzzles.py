"""How many of the shipped puzzles keep their answer under ten times the search.

python -m benchmarks.bots.puzzles
"""

import argparse
from random import Random

from kozyr.puzzles.puzzle import posed
from kozyr.puzzles.setting import APPRAISAL, opinion_of
from kozyr.puzzles.shipped import puzzles_of
from kozyr.rules.games import GAMES
from kozyr.rules.seat_view import read_view

TIMES = 20
"""Of one appraisal. Two found each puzzle."""


def main() -> None:
    parser = argparse.ArgumentParser(description="Check a sample of the puzzles.")
    parser.add_argument("--count", type=int, default=100)
    every = [puzzle for game in GAMES for puzzle in puzzles_of(game).values()]
    sample, kept = Random(1).sample(every, parser.parse_args().count), 0
    for puzzle in sample:
        opinion = opinion_of(read_view(posed(puzzle)["view"]), "the check", APPRAISAL, TIMES)
        if [opinion.best] == puzzle["right"]:
            kept += 1
        else:
            print(f"{puzzle['id']}: {opinion.best}, not {puzzle['right'][0]}")
    print(f"{kept} of {len(sample)} keep their answer.")


if __name__ == "__main__":
    main()
