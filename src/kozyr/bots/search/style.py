"""The search's settings. A game's adapter may set its own budget."""

from typing import NamedTuple


class Style(NamedTuple):
    budget: int = 100_000
    """Positions that the networks may weigh for one decision."""
    tricks_ahead: int = 3
    """A play-out stops after so many tricks, the present one included, and is valued there."""
    trust: float = 150.0
    """One over the variance of the policy's error, when it compares two actions."""
    habit: float = 0.01
    """The bonus for what a club player would do, which settles near ties."""
    sharpness: float = 0.7
    """How closely the others are taken to follow the policy, where 1 is as in training."""
    randomness: float = 0.13
    """The share of their actions that is taken to be random."""
    higher_of_equals: float = 0.3
    """How likely they are to play a card when a lower one is as good, beside that one."""
    errors: float = 2.5
    """An action is given up once it trails by so many standard errors."""
