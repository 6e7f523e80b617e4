"""Every size of table, and every value of every house rule but the target."""

import pytest

_ODD_KOZEL = {"cards": 24, "low_rank": "6", "safe_at": 30, "eggs": "double", "target": 4}
_TABLES = [
    ("kozel", {}),
    ("kozel", _ODD_KOZEL),
    ("kozel", {"last_trump": False, "catch": False, "lyusya_reset": False}),
    ("kozel", {"cards": 36, "eggs_dealer": "same", "first_catch": "match", "target": 4}),
    ("kozel", {"cards": 28, "trumps": "shown", "six_for": "no-points", "target": 4}),
    ("penki-kirciai", {"players": 2, "robbing": False, "jink": False, "target": 2}),
    ("penki-kirciai", {"players": 3, "renege": "any-sole", "target": 1}),
    *(("penki-kirciai", {"players": players}) for players in range(4, 11)),
]

every_table = pytest.mark.parametrize(
    ("game", "options"),
    _TABLES,
    ids=[",".join([game, *(f"{k}={v}" for k, v in options.items())]) for game, options in _TABLES],
)
