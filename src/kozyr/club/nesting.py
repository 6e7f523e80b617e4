"""How deep a JSON text goes, found before a parser can run out of stack on it."""

import re
from itertools import accumulate

DEEPEST_NESTING = 16

# The closing quote is optional, so that broken JSON too is read in one pass.
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[^][{}"]+', re.DOTALL)


def nesting_of(text: str) -> int:
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    return max(accumulate(steps), default=0)
