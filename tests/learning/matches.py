"""Recorded matches to study."""

import json
from functools import cache
from itertools import count
from typing import NamedTuple

import kozyr
from tests.browser.prepared import FULL_PACK_KOZEL
from tests.harness.club import http
from tests.rules.examples import kozel_play

NAMES = ("Ona", "Вячеслав", "Jonas", "Rūta")


def record_of(deals):
    seats = range(len(deals[0].dealt))
    players = [{"name": NAMES[seat % 4], "bot": None} for seat in seats]
    return {"format": 1, "players": players, "deals": [deal.position() for deal in deals]}


def played(game, level="normal", seed=1, **options):
    match, bot = kozyr.new_match(game, seed=seed, **options), kozyr.Bot(level, seed)
    while match.winner is None:
        match = match.play(bot.choose(match.view(match.to_act)))
    return match


class Planted(NamedTuple):
    record: dict
    deal: int
    index: int
    seat: int


def _first_deal(seed):
    deal, bot = kozyr.new_match("kozel", seed=seed, target=6).deal, kozyr.Bot("normal")
    while deal.result is None:
        deal = deal.play(bot.choose(deal.view(deal.to_act)))
    return deal


@cache
def with_a_blunder():
    """A deal between club players. In the next, Ona lays her Q♣ under the shamok, and need not."""
    leading_up = kozyr.Result("win", (2, 0), next_dealer=0, match_winner=None)
    first = next(deal for deal in map(_first_deal, count()) if deal.result == leading_up)
    second = kozel_play(FULL_PACK_KOZEL, "7C 8C KC QC", dealer=0, scores=(2, 0), target=6)
    return Planted(record_of([first, second]), deal=2, index=7, seat=0)


def saved(record):
    return json.dumps(record, ensure_ascii=False, indent=1).encode()


def upload(person, content):
    return http.post(f"{person.club.url}/api/web/records", content=content, headers=person.headers)


def uploaded(person, record):
    return upload(person, saved(record)).raise_for_status().json()["id"]
