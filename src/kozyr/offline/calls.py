"""The one function that the browser's worker calls. Questions and answers are JSON."""

import json
from collections.abc import Callable

from kozyr.offline.matches import begin, play, show, step
from kozyr.offline.puzzles import judge, next_puzzle, play_on

_CALLS: dict[str, Callable[..., object]] = {
    call.__name__: call for call in (begin, show, play, step, next_puzzle, judge, play_on)
}


def answer(name: str, arguments: str) -> str:
    return json.dumps(_CALLS[name](**json.loads(arguments)))
