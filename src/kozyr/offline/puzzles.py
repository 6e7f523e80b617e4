"""The shipped puzzles, with no ratings."""

import random
from typing import TypedDict

from kozyr.offline.matches import Shown, begin_from
from kozyr.puzzles.puzzle import Posed, Verdict, posed, to_play_on, verdict_on
from kozyr.puzzles.shipped import puzzles_of, themes_of


class Offered(TypedDict):
    puzzle: Posed | None
    themes: list[str]


def next_puzzle(game: str, theme: str | None, answered: list[str]) -> Offered:
    """The same one until it is answered. `answered` has the latest last."""
    of_theme = [each for each in puzzles_of(game).values() if theme in (None, each["theme"])]
    random.Random(str(answered)).shuffle(of_theme)
    when = {puzzle: at for at, puzzle in enumerate(answered)}
    puzzle = min(of_theme, key=lambda each: when.get(each["id"], -1), default=None)
    return {"puzzle": puzzle and posed(puzzle), "themes": themes_of(game)}


def judge(game: str, puzzle: str, action: str) -> Verdict:
    return verdict_on(puzzles_of(game)[puzzle], action)


def play_on(game: str, puzzle: str, name: str) -> Shown:
    return begin_from(*to_play_on(puzzles_of(game)[puzzle]), name, "normal")
