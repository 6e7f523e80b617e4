"""The levels as test parameters. An expert may have to compile, so its tests are slow."""

import pytest

EXPERT = pytest.param("expert", marks=pytest.mark.slow)
each_level = pytest.mark.parametrize("level", ["easy", "normal", EXPERT])
