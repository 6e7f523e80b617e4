import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def test_the_readmes_example_plays_a_match(capsys):
    example = re.search(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[1]
    names = {}
    exec(example, names)
    assert len(example.splitlines()) <= 10
    assert max(names["match"].scores) >= 12
    assert f"Team {names['match'].winner} wins" in capsys.readouterr().out


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_every_link_in_the_docs_leads_to_a_file(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
