"""Kozel, as the expert knows it."""

LIMITED_TO = {
    "cards": (32, 24),
    "eggs_dealer": ("next",),
    "six_for": ("no-trick",),
    "first_catch": ("four",),
    "trumps": ("clubs",),
}
"""The options of which the kernel and the stakes know only some values."""
