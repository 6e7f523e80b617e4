"""Neither library is needed until it is asked for, and the guide to both is true."""

import doctest
import subprocess
import sys
from pathlib import Path

import kozyr.envs
from kozyr.envs.spec import games_with_a_spec

GUIDE = Path(__file__).parents[2] / "docs/research.md"

WITHOUT_THE_EXTRAS = """
import sys
sys.modules.update(dict.fromkeys(["pettingzoo", "gymnasium", "pyspiel", "open_spiel", "numpy"]))
import kozyr.envs
for name in kozyr.envs.__all__:
    try:
        getattr(kozyr.envs, name)("kozel")
    except ImportError as error:
        print(error)
"""


def test_a_missing_library_is_named_with_its_extra():
    printed = subprocess.check_output([sys.executable, "-c", WITHOUT_THE_EXTRAS], text=True)
    openspiel, pettingzoo = printed.splitlines()
    assert "kozyr[openspiel]" in openspiel
    assert "kozyr[pettingzoo]" in pettingzoo


def test_the_examples_in_the_guide_give_what_it_shows():
    outcome = doctest.testfile(str(GUIDE), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 0
    assert outcome.failed == 0


def test_the_guide_describes_every_public_name_and_every_part_of_an_observation():
    names = list(kozyr.envs.__all__)
    for game in games_with_a_spec():
        names += kozyr.envs.pettingzoo_env(game).unwrapped._layout.shapes
    assert [name for name in names if f"`{name}" not in GUIDE.read_text(encoding="utf-8")] == []
