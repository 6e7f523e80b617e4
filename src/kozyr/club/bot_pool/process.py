"""A worker process: it says "ready", and then answers each line of JSON with one."""

import json
import os
import signal
import sys
from queue import SimpleQueue
from threading import Thread
from typing import Any

import kozyr
import kozyr.bots.search.player  # On Windows, loading NumPy hangs once a thread is reading input.
from kozyr.bots.parts import has_expert
from kozyr.bots.review import appraise
from kozyr.rules.games import GAMES


def _listen(questions: SimpleQueue[bytes]) -> None:
    """The input closes however the server ends, and this thread sees it even during compilation."""
    with open(sys.stdin.fileno(), "rb", closefd=False) as lines:
        for line in lines:
            questions.put(line)
    os._exit(0)


def warm_up() -> None:
    """Compiles every kernel that a worker needs, or loads it from the cache."""
    for game in filter(has_expert, GAMES):
        match = kozyr.new_match(game, seed=0)
        while len(match.legal) == 1:
            match = match.play(match.legal[0])
        kozyr.Bot("expert").choose(match.view(match.to_act))
    appraise(match.deal, match.legal[0])


def _answer(question: dict[str, Any]) -> object:
    if "view" in question:
        return kozyr.Bot("expert", question["seed"]).choose(question["view"])
    return appraise(kozyr.read_position(question["position"]), question["action"])


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to act on.
    questions: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(questions,), daemon=True).start()
    warm_up()
    print("ready", flush=True)
    while True:
        print(json.dumps(_answer(json.loads(questions.get()))), flush=True)


if __name__ == "__main__":
    main()
