"""The games that the expert plays, by name."""

from typing import Any

from kozyr.bots.search.adapter import Adapter
from kozyr.bots.search.dispatch import PACKAGES, expert_part

EXPERTS: dict[str, Adapter[Any]] = {game: expert_part(game, "adapter").ADAPTER for game in PACKAGES}
