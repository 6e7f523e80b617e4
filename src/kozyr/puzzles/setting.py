"""Finding puzzles in the expert's own matches. The same seed finds the same ones."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Any, NamedTuple

from kozyr import Bot, new_match
from kozyr.bots import act, normal
from kozyr.bots.parts import part_of
from kozyr.bots.reasons import reason_for
from kozyr.bots.search import player
from kozyr.bots.search.appraising import Appraiser
from kozyr.bots.search.experts import EXPERTS
from kozyr.puzzles.puzzle import Puzzle
from kozyr.rules.actions import Action
from kozyr.rules.deal import Deal
from kozyr.rules.games import GAMES
from kozyr.rules.seat_view import SeatView, read_view

# In positions weighed.
PLAYING, GLANCE, APPRAISAL = 1_000, 3_000, 60_000
MARGIN = 0.03
"""The least lead of the answer over the next action, in the chance of winning the match."""
MOST_OF_A_THEME, RARE_THEME = 0.25, 0.1
NORMAL_SOLVES, NORMAL_SOLVES_AT_MOST = 0.3, 0.48
"""Shares of the puzzles. Only one of a rare theme may take `normal` past the first."""
_BOT_SEEDS = range(3)


class Opinion(NamedTuple):
    chances: dict[Action, float]
    """The best first."""
    best: Action
    lead: float
    doubt: float


def opinion_of(view: SeatView[Any], seed: str, budget: int, times: int = 1) -> Opinion:
    appraiser = Appraiser(view, Random(seed))
    for _ in range(times):
        appraiser.think(budget)
    values = appraiser.values()
    order = sorted(range(len(values)), key=lambda at: -values[at])
    best, second = order[:2]
    chances = {view.legal[at]: values[at] for at in order}
    doubt = appraiser.uncertainties(best)[second]
    return Opinion(chances, view.legal[best], values[best] - values[second], doubt)


def _quick_expert(view: SeatView[Any], random: Random) -> Action:
    style = EXPERTS[view.game].style._replace(budget=PLAYING)
    return player.choose(view, random, normal(view, random), style)


def _decisions(game: str, seed: int) -> Iterator[Deal]:
    """At the table that "Play now" gives, match after match."""
    rules = GAMES[game]
    preset = rules.presets[0]
    options = rules.read_options(dict(preset.options), preset.seats).spelt_out()
    for number in count():
        match = new_match(game, seed=seed * 10**9 + number, **options)
        while match.to_act is not None:
            if len(match.legal) > 1:
                yield match.deal
            match = match.play(act(_quick_expert, seed, match.view(match.to_act)))


def _solves(level: str, deal: Deal, answer: Action) -> bool:
    return any(Bot(level, seed).choose(deal.view(deal.to_act)) == answer for seed in _BOT_SEEDS)


def _agreed_chances(view: SeatView[Any], answer: Action, seed: str) -> dict[Action, float] | None:
    """None unless two appraisals, each of its own worlds, find the answer clearly best."""
    opinions = []
    for name in ("first", "second"):
        opinions.append(opinion := opinion_of(view, f"{seed}|{name}", APPRAISAL))
        if opinion.best != answer or opinion.lead < max(MARGIN, opinion.doubt):
            return None
    means = {each: sum(one.chances[each] for one in opinions) / 2 for each in view.legal}
    return {each: round(means[each], 3) for each in sorted(means, key=lambda each: -means[each])}


class _Collection:
    def __init__(self, wanted: int) -> None:
        self._wanted = wanted
        self._themes: Counter[str] = Counter()
        self._solved_by_normal = 0
        self._last_hands: object = None

    def consider(self, deal: Deal) -> Puzzle | None:
        """The cheap tests come first. A deal gives one puzzle at most."""
        if deal.dealt == self._last_hands:
            return None
        view, position = read_view(deal.view(deal.to_act)), deal.position()
        name = hashlib.sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()[:10]
        glance = opinion_of(view, name, GLANCE)
        if glance.lead < MARGIN or not (theme := self._wanted_theme(view, glance.best)):
            return None
        solvers = [level for level in ("easy", "normal") if _solves(level, deal, glance.best)]
        if "normal" in solvers and not self._has_room_for_an_easy_one(theme):
            return None
        if not (chances := _agreed_chances(view, glance.best, name)):
            return None
        self._themes[theme] += 1
        self._solved_by_normal += "normal" in solvers
        self._last_hands = deal.dealt
        return {
            "id": name,
            "theme": theme,
            "position": position,
            "chances": chances,
            "right": [glance.best],
            "solved_by": solvers,
        }

    def _wanted_theme(self, view: SeatView[Any], answer: Action) -> str | None:
        """An answer for which the expert can give no reason has none."""
        because = reason_for(view, answer)
        theme: str | None = part_of(view.game, "themes").theme_of(view, answer, because)
        return theme if theme and self._themes[theme] < MOST_OF_A_THEME * self._wanted else None

    def _has_room_for_an_easy_one(self, theme: str) -> bool:
        total = self._themes.total() + 1
        is_rare = self._themes[theme] < RARE_THEME * total
        return (
            self._solved_by_normal
            < (NORMAL_SOLVES_AT_MOST if is_rare else NORMAL_SOLVES) * total - 1
        )


def set_puzzles(game: str, wanted: int, seed: int) -> Iterator[Puzzle]:
    found = filter(None, map(_Collection(wanted).consider, _decisions(game, seed)))
    for _ in range(wanted):
        yield next(found)
