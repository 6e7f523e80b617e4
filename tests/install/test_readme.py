import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_readmes_example_plays_a_match(capsys):
    example = re.search(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[1]
    names = {}
    exec(example, names)
    assert len(example.splitlines()) <= 10
    assert max(names["match"].scores) >= 12
    assert f"Team {names['match'].winner} wins" in capsys.readouterr().out
