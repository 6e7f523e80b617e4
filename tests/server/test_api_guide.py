import re
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
def test_the_guides_program_plays_a_match(club):
    guide = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    [program] = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    command = [sys.executable, "-c", program.replace("8000", str(club.port))]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert max(map(int, re.findall(r"\d+", printed))) >= 12
