"""Writes each game's descriptor for the client: `python -m scripts.describe_games`.

The files are committed, since the client is built without the package. A test holds them current.
"""

import json
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any

from kozyr.bots import levels_of
from kozyr.rules.games import GAMES, count_sides
from kozyr.rules.schemas import ladder_data

CLIENTS_GAMES = Path(__file__).parents[1] / "web/src/games"


def _span(numbers: range) -> dict[str, int]:
    return {"least": numbers[0], "most": numbers[-1]}


def _house_rules(name: str) -> Iterator[dict[str, Any]]:
    """All but "players", which follows from the seats."""
    for rule in fields(GAMES[name].options):
        allowed = rule.metadata["allowed"]
        if rule.name != "players":
            values = _span(allowed) if isinstance(allowed, range) else {"values": list(allowed)}
            yield {"name": rule.name, "usual": rule.default, **values}


def _presets(name: str) -> Iterator[dict[str, Any]]:
    game = GAMES[name]
    for preset in game.presets:
        options = game.read_options(dict(preset.options), preset.seats).spelt_out()
        options.pop("players", None)
        yield {"id": preset.id, "players": preset.seats, "options": options}


def _pack_sizes(name: str) -> list[int]:
    """The usual one first. An option that changes the pack's size is named "cards"."""
    game = GAMES[name]
    others = next((rule["values"] for rule in _house_rules(name) if rule["name"] == "cards"), [])
    return list(dict.fromkeys([len(game.pack(game.read_options({}))), *others]))


def descriptor(name: str) -> dict[str, Any]:
    """As `Descriptor` in web/src/games/game.ts has it."""
    game = GAMES[name]
    ladders = {key: ladder_data(ranking) for key, ranking in game.ladders().items()}
    return {
        "id": name,
        "order": list(GAMES).index(name),
        "players": list(game.seat_counts),
        "sides": {str(seats): count_sides(name, {}, seats) for seats in game.seat_counts},
        "packs": _pack_sizes(name),
        "houseRules": list(_house_rules(name)),
        "presets": list(_presets(name)),
        "levels": list(levels_of(name)),
        "scoresPenalties": game.scores_penalties,
        "feats": list(game.feats),
        "ratedTargets": _span(game.rated_targets),
        "matchRules": list(game.round_options),
        "longestRound": game.longest_round,
        "ladders": ladders,
    }


def descriptor_file(name: str) -> Path:
    return CLIENTS_GAMES / name / "descriptor.json"


def main() -> None:
    for name in GAMES:
        lines = (f'  "{key}": {json.dumps(value)}' for key, value in descriptor(name).items())
        descriptor_file(name).parent.mkdir(exist_ok=True)
        descriptor_file(name).write_text("{\n" + ",\n".join(lines) + "\n}\n", newline="\n")


if __name__ == "__main__":
    main()
