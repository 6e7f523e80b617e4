"""A match against bots. The browser keeps it as a record, which every later release can read."""

import json
import secrets
from functools import lru_cache
from typing import Any, Literal, TypedDict

from kozyr.bots import Bot
from kozyr.rules.deal import Deal
from kozyr.rules.dealing import next_deal
from kozyr.rules.games import GAMES, game_named
from kozyr.rules.options import OptionValue
from kozyr.rules.positions import read_position
from kozyr.rules.shuffle import Shuffle, commitment_to
from kozyr.rules.table_view import DealSummary, TableView, summary_of, table_view


class KeptPlayer(TypedDict):
    name: str | None
    bot: str | None


class KeptShuffle(TypedDict):
    commitment: str
    secret: str
    entropy: list[str]


class Kept(TypedDict):
    """A record of format 1, with the bots' seed."""

    format: int
    status: Literal["playing", "finished"]
    players: list[KeptPlayer]
    shuffle: KeptShuffle
    deals: list[dict[str, Any]]
    prepared: int
    bot_seed: int


class Shown(TypedDict):
    """A match, and all of it that its player may see."""

    kept: Kept
    view: TableView
    sheet: list[DealSummary]


@lru_cache(256)
def _read(position: str) -> Deal:
    """Or each move would replay the whole match."""
    return read_position(json.loads(position))


def _deals(kept: Kept) -> list[Deal]:
    return [_read(json.dumps(position)) for position in kept["deals"]]


def _shuffle(kept: KeptShuffle) -> Shuffle:
    return Shuffle.of(bytes.fromhex(kept["secret"]), kept["entropy"])


def _shown(kept: Kept, deals: list[Deal]) -> Shown:
    last, seat = deals[-1], [player["bot"] for player in kept["players"]].index(None)
    is_won = last.result is not None and last.result.match_winner is not None
    positions = [dict(deal.position()) for deal in deals]
    return {
        "kept": {**kept, "deals": positions, "status": "finished" if is_won else "playing"},
        "view": table_view(last, seat),
        "sheet": [summary_of(deal) for deal in deals if deal.result],
    }


def _undealt(seats: int, seat: int, name: str, level: str) -> Kept:
    secret = secrets.token_bytes(32)
    return {
        "format": 1,
        "status": "playing",
        "players": [
            {"name": name, "bot": None} if at == seat else {"name": None, "bot": level}
            for at in range(seats)
        ],
        "shuffle": {
            "commitment": commitment_to(secret),
            "secret": secret.hex(),
            "entropy": [""] * seats,
        },
        "deals": [],
        "prepared": 0,
        "bot_seed": secrets.randbits(48),
    }


def begin(game: str, options: dict[str, OptionValue], players: int, name: str, level: str) -> Shown:
    rules, kept = game_named(game), _undealt(players, 0, name, level)
    first = next_deal(rules, rules.read_options(options, players), _shuffle(kept["shuffle"]), [])
    return _shown(kept, [first])


def begin_from(deal: Deal, seat: int, name: str, level: str) -> Shown:
    return _shown({**_undealt(len(deal.dealt), seat, name, level), "prepared": 1}, [deal])


def show(kept: Kept) -> Shown:
    return _shown(kept, _deals(kept))


def play(kept: Kept, action: str) -> Shown:
    *earlier, deal = _deals(kept)
    return _shown(kept, [*earlier, deal.play(action)])


def step(kept: Kept) -> Shown:
    """A bot's action or the next deal, if one of those is due."""
    deals = _deals(kept)
    if (seat := deals[-1].to_act) is not None:
        level = kept["players"][seat]["bot"]
        bot = Bot(level, kept["bot_seed"]) if level else None
        return play(kept, bot.choose(deals[-1].view(seat))) if bot else _shown(kept, deals)
    if kept["status"] == "playing":
        rules = GAMES[deals[0].game]
        options = rules.read_options(deals[0].position()["options"])
        deals.append(next_deal(rules, options, _shuffle(kept["shuffle"]), deals))
    return _shown(kept, deals)
