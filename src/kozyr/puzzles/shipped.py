"""The puzzles that come with the club: a file for each game, with a line of JSON for each."""

import json
from functools import cache
from importlib.resources import files

from kozyr.bots.parts import has_expert
from kozyr.puzzles.puzzle import Puzzle
from kozyr.rules.games import MODULES

FILE_NAME = "puzzles.jsonl"


@cache
def puzzles_of(game: str) -> dict[str, Puzzle]:
    """By id."""
    if not has_expert(game):
        return {}
    lines = files(MODULES[game].bots).joinpath(FILE_NAME).read_bytes().splitlines()
    return {puzzle["id"]: puzzle for puzzle in map(json.loads, lines)}


def themes_of(game: str) -> list[str]:
    return sorted({puzzle["theme"] for puzzle in puzzles_of(game).values()})
