"""Values that tend to break something on their way to a database."""

import warnings

from hypothesis import HealthCheck, Phase, given, seed, settings

AWKWARD_TEXTS = ["\x00", "\ud800", "\n", "é" * 2_000, "%", "'", "../", "𝟗", "²", "\ufffe", "İ", " "]
AWKWARD_NUMBERS = [-1, 0, 2**31, 2**63, -(2**63) - 1, 10**400, 1e308, 5e-324, float("nan"), True]


def examples(strategy, most, number):
    """Drawn beforehand, since a live server cannot be put back for Hypothesis to shrink on."""
    drawn = []

    @seed(number)
    @settings(
        max_examples=most,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(strategy)
    def draw(value):
        drawn.append(value)

    with warnings.catch_warnings():
        # An open socket's thread draws its pings from `random`, and Hypothesis notices.
        warnings.filterwarnings("ignore", "Do not use the `random` module")
        draw()
    return drawn
