"""The sockets, sent whatever Hypothesis makes up."""

import json
import random
from collections import Counter
from urllib.parse import quote

from hypothesis import strategies as st
from websockets.exceptions import InvalidStatus

from tests.harness.programs import TableSocket, table_for_two
from tests.operation.fuzz.values import AWKWARD_NUMBERS, AWKWARD_TEXTS, examples
from tests.people.members import own_line

ERRORS = ("bad_message", "stale_version", "not_your_turn", "illegal_action")

_TEXTS = st.text(max_size=70) | st.sampled_from(AWKWARD_TEXTS)
_VALUES = st.recursive(
    _TEXTS | st.sampled_from(AWKWARD_NUMBERS) | st.integers() | st.floats() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_TEXTS, inner, max_size=3),
    max_leaves=5,
)
_ACTIONS = st.builds(str.__add__, st.sampled_from(["", "rob:", "offer:", "Q", "10"]), _TEXTS)
_CHANGES = st.one_of(
    st.fixed_dictionaries({"action": _ACTIONS}),
    st.fixed_dictionaries({"id": _TEXTS}),
    st.dictionaries(st.sampled_from(["type", "id", "version", "action", "more"]), _VALUES),
)
_NESTED = st.sampled_from([100, 990, 10_000]).map(lambda n: f'{{"id":{"[" * n}{"]" * n}}}')
_FRAMES = st.text() | st.binary() | _VALUES.map(json.dumps) | _NESTED


def _fuzz_handshakes(club, headers, texts):
    for text in texts:
        written = quote(text, safe="", errors="surrogatepass")[:200]
        for asked in ({}, headers, {"Authorization": f"Bearer {written}", "Cookie": written}):
            try:
                TableSocket(club, f"x{written}", f"?{written}", **asked)
            except InvalidStatus as refused:
                assert refused.response.status_code in (401, 403, 404), text  # noqa: PT017
            else:
                raise AssertionError(f"{text!r} is no table.")


def fuzz_sockets(club, bystanders, *, seed, cases):
    """The count of each kind of answer. Every message must get just one."""
    table, *people = table_for_two(club, options={"target": 999})
    whim, answers = random.Random(seed), Counter()
    with (
        people[0].connect(table) as one,
        people[1].connect(table) as other,
        TableSocket(club, table) as stranger,
        own_line(people[0]) as line,
    ):
        for number, drawn in enumerate(examples(_CHANGES | _FRAMES, cases, seed)):
            socket, frame = whim.choice([one, one, other, other, stranger]), drawn
            assert socket.send({"type": "ping"}) == {"type": "pong"}
            if isinstance(drawn, dict):  # An action that was good, until these changes.
                version, legal = socket.state["version"], socket.state["view"]["legal"] or ["AS"]
                good = {"type": "act", "id": str(number), "version": version, "action": legal[0]}
                frame = json.dumps(good | drawn)
            answer = socket.send(frame)
            answers[kind := answer.get("code", answer["type"])] += 1
            assert kind in ("ack", *ERRORS), (frame, answer)
            line.send(frame)
            if number % 25 == 0:
                bystanders.take_turn()
        assert json.loads(line.recv(timeout=30))["type"] == "news"
    _fuzz_handshakes(club, people[0].headers, examples(_TEXTS, cases // 20, seed))
    return answers
