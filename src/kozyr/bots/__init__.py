"""Bots: a view in, an action out."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kozyr.rules.actions import Action
from kozyr.rules.seat_view import read_view

LEVELS = ("easy", "normal")


@dataclass(frozen=True)
class Bot:
    level: str = "normal"
    seed: int = 0

    def choose(self, view: Mapping[str, Any]) -> Action:
        return random.Random(self.seed).choice(read_view(view).legal)
