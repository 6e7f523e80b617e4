"""Who is penalised for a deal of Burkozel, and by how much. Every list is by side."""

from collections.abc import Sequence
from typing import NamedTuple

SAFE_AT = 31
BURA_PENALTY = 6


class Pile(NamedTuple):
    """What a side has taken."""

    points: int
    tricks: int


class Penalties(NamedTuple):
    kind: str
    by_side: tuple[int, ...]


def losers_penalty(pile: Pile) -> int:
    if not pile.tricks:
        return 6
    return 2 if pile.points >= SAFE_AT else 4


def penalties_for_play(piles: Sequence[Pile]) -> Penalties:
    most = max(pile.points for pile in piles)
    penalties = tuple(0 if pile.points == most else losers_penalty(pile) for pile in piles)
    return Penalties("eggs" if penalties.count(0) > 1 else "win", penalties)


def penalties_for_bura(shown_by: int, sides: int) -> Penalties:
    return Penalties("bura", tuple(0 if at == shown_by else BURA_PENALTY for at in range(sides)))


def match_winner(
    scores: Sequence[int], piles: Sequence[Pile], bura: int | None, dealers_left: int
) -> int:
    """Fewest penalties; then the bura; then more card points; then first from the dealer's left."""

    def standing(side: int) -> tuple[int, bool, int, int]:
        return scores[side], side != bura, -piles[side].points, (side - dealers_left) % len(scores)

    return min(range(len(scores)), key=standing)
