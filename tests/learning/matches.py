"""Recorded matches to study."""

import json
from functools import cache
from itertools import count
from typing import NamedTuple

import kozyr
from kozyr.rules.dealing import duplicate_deal, next_deal
from kozyr.rules.games import GAMES
from kozyr.rules.shuffle import Shuffle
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


def round_of(game, players=4, first_board=1):
    """The record of a round of three deals, and its total. With no board, it is a Swiss."""
    rules, shuffle, bot = GAMES[game], Shuffle.of(bytes(32), []), kozyr.Bot("normal")
    options, deals = rules.read_options(dict(rules.round_options), players), []
    for board in range(1, 4):
        deal = next_deal(rules, options, shuffle, deals)
        deal = duplicate_deal(rules, options, shuffle, board) if first_board else deal
        while deal.result is None:
            deal = deal.play(bot.choose(deal.view(deal.to_act)))
        deals.append(deal)
    counted = [deal.result.scores for deal in (deals if first_board else deals[-1:])]
    total = [sum(side) for side in zip(*counted, strict=True)]
    return {**record_of(deals), "round": {"first_board": first_board}}, total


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
