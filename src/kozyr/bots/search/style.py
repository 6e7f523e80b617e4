"""The search's settings."""

from typing import NamedTuple


class Style(NamedTuple):
    budget: int = 40_000
    """Positions that the networks may weigh for one decision."""
    tricks_ahead: int = 2
    """A play-out stops after so many tricks, the present one included, and is valued there."""
    trust: float = 300.0
    """One over the variance of the policy's error, when it compares two actions."""
    habit: float = 0.01
    """The bonus for what a club player would do, which settles near ties."""
    sharpness: float = 0.5
    """How closely the others are taken to follow the policy, where 1 is as in training."""
    randomness: float = 0.15
    """The share of their actions that is taken to be random."""
    higher_of_equals: float = 0.4
    """How likely they are to play a card when a lower one is as good, beside that one."""
    horizon: float = 0.3
    """An action that the policy puts further behind than this is not tried, unless habitual."""
    errors: float = 2.5
    """An action is given up once it trails by so many standard errors."""
