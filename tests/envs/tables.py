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

_WITHOUT_OPENSPIEL = [
    ("twenty-five", {}),
    ("twenty-five", {"players": 6, "sides": 2, "best_trump": True, "target": 45}),
    ("twenty-five", {"players": 9, "sides": 3, "robbing": False, "renege": "any-sole"}),
    ("burkozel", {}),
    ("burkozel", {"players": 3, "throw": "up", "eggs": "none", "target": 2}),
    ("burkozel", {"players": 4, "combinations": False, "bura": False}),
]


def _each_of(tables):
    ids = [",".join([game, *(f"{k}={v}" for k, v in rules.items())]) for game, rules in tables]
    return pytest.mark.parametrize(("game", "options"), tables, ids=ids)


every_table = _each_of(_TABLES + _WITHOUT_OPENSPIEL)
every_openspiel_table = _each_of(_TABLES)
