"""`import kozyr` is small, and its documentation is true."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import kozyr

GUIDE = Path(__file__).parents[2] / "docs/library.md"

IMPORT_EVERY_RULE = """
import importlib, pkgutil, sys
before = set(sys.modules)
import kozyr
for module in pkgutil.walk_packages(kozyr.rules.__path__, "kozyr.rules."):
    importlib.import_module(module.name)
print(*set(sys.modules) - before)
"""


def test_the_library_imports_only_the_standard_library_the_rules_and_the_bots():
    names = subprocess.check_output([sys.executable, "-c", IMPORT_EVERY_RULE], text=True).split()
    assert {name.split(".")[0] for name in names} - sys.stdlib_module_names == {"kozyr"}
    assert {name.split(".")[1] for name in names if name.startswith("kozyr.")} == {"rules", "bots"}


def test_the_examples_in_the_guide_give_what_it_shows():
    blocks = re.findall(r"```pycon\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, GUIDE.name, None, 0)
    outcome = doctest.DocTestRunner().run(examples)
    assert outcome.attempted > 0
    assert outcome.failed == 0


def test_the_guide_describes_every_public_name():
    guide = GUIDE.read_text(encoding="utf-8")
    assert [name for name in kozyr.__all__ if f"`{name}" not in guide] == []
