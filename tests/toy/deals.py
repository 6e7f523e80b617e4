"""Deals of the toy game. `python -m tests.toy.deals` writes those that the client's tests read."""

import json
from contextlib import contextmanager
from pathlib import Path
from random import Random

import kozyr
from kozyr.rules.games import GAMES, MODULES, Modules, register
from kozyr.rules.table_view import table_view
from tests.toy.rules import Toy

FOR_THE_CLIENT = Path(__file__).with_name("views.json")


@contextmanager
def toy_registered():
    register(Toy(), Modules(bots="tests.toy"))
    try:
        yield
    finally:
        del GAMES[Toy.name], MODULES[Toy.name]


def history(seed, players=3):
    """Every state of one deal, played at random with a taste for the rare calls."""
    states, random = [kozyr.new_match("toy", seed=seed, players=players).deal], Random(seed)
    while legal := states[-1].legal:
        rare = [action for action in legal if action.startswith(("seize", "show"))]
        states.append(states[-1].play(random.choice(rare or legal)))
    return states


def takes_back_a_throw(deal):
    pairs = zip(deal.actions, deal.actions[1:], strict=False)
    return any(one.startswith("throw") and other.startswith("seize") for one, other in pairs)


def for_the_client():
    """A deal that is played out and one that is shown: last views, and the truth at each step."""
    eventful = [each for each in map(history, range(150)) if takes_back_a_throw(each[-1])]
    picked = [next(h for h in eventful if h[-1].result.kind == kind) for kind in ("win", "shown")]
    return [
        {
            "views": [table_view(states[-1], seat) for seat in (0, 1, 2, None)],
            "steps": [{"hands": deal.hands, "trick": deal.trick} for deal in states],
            "tricks": [trick.cards for trick in states[-1].tricks],
        }
        for states in picked
    ]


if __name__ == "__main__":
    with toy_registered():
        FOR_THE_CLIENT.write_text(json.dumps(for_the_client(), separators=(",", ":")) + "\n")
