"""`kozyr referee`: the rules, for programs in any language."""

from typing import Any

from kozyr.cli.json_lines import Reply, answer_lines
from kozyr.rules.positions import read_position
from kozyr.rules.schemas import result_data


def referee() -> None:
    """Read one JSON position a line, and answer each with its legal actions or its result."""
    answer_lines(_ruling)


def _ruling(position: Any) -> Reply:
    deal = read_position(position)
    return {
        "to_act": deal.to_act,
        "legal": deal.legal,
        "trick_winners": [trick.winner for trick in deal.tricks],
        "result": deal.result and result_data(deal.result),
    }
