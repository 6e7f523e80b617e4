"""The mistakes of a reviewed deal that come back to their makers as puzzles."""

import hashlib
import json
from collections.abc import Callable, Sequence

from kozyr.bots.review import Appraisal
from kozyr.puzzles.puzzle import Puzzle
from kozyr.rules.deal import Deal
from kozyr.rules.stepping import deal_at
from kozyr.store.mistakes import Mistake

OWN_THEME = "own"
LEAST_LOSS = 0.02
"""In the chance of the match. A smaller slip is not worth learning by heart."""


def _puzzle(deal: Deal, appraisal: Appraisal) -> Puzzle:
    position, (best, *others) = deal_at(deal, appraisal["index"]).position(), appraisal["actions"]
    as_good = [
        each["action"]
        for each in others
        if best["chance"] - each["chance"] <= each["uncertainty"]
        and each["action"] != appraisal["played"]
    ]
    return {
        "id": hashlib.sha256(json.dumps(position).encode()).hexdigest()[:20],
        "theme": OWN_THEME,
        "position": position,
        "chances": {each["action"]: each["chance"] for each in appraisal["actions"]},
        "right": [best["action"], *as_good],
        "solved_by": [],
    }


def mistakes_in(
    match: str,
    deal: Deal,
    appraisals: Sequence[Appraisal],
    chooser: Callable[[int, int], str | None],
) -> list[Mistake]:
    """Each person's costliest."""
    costly = [each for each in appraisals if each["mistake"] and each["loss"] >= LEAST_LOSS]
    costly.sort(key=lambda each: each["loss"])
    worst = {chooser(each["seat"], each["index"]): each for each in costly}
    puzzles = {person: _puzzle(deal, each) for person, each in worst.items() if person}
    return [
        Mistake(person, puzzle["id"], match, deal.game, json.dumps(puzzle))
        for person, puzzle in puzzles.items()
    ]
