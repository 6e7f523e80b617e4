"""Only a game's own folders and its registration name it, and its descriptor is current."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from kozyr.rules.games import GAMES
from scripts.describe_games import CLIENTS_GAMES, descriptor, descriptor_file

ROOT = Path(__file__).parents[2]
CODE = {"src/kozyr": (".py",), "web/src": (".ts", ".tsx", ".css"), "web/build": (".ts",)}
EXEMPT = (
    "src/kozyr/rules/games/__init__.py",
    "src/kozyr/server/client/",  # Built.
    "src/kozyr/store/migrations/versions/0008_",  # It must for ever do what it once did.
    "web/src/platform/api/schema.d.ts",  # Generated.
)
OF_A_GAME = re.compile(r"(src/kozyr/(rules|bots|envs)|web/src)/games/(?P<folder>[\w-]+)(/|\.py$)")
# A family's folders, beside its games', hold what they share.
FAMILIES = {"spoil-five"}
# Words of one game's rules, by which shared code would know it without its name.
OWN_WORDS = {
    "burkozel": ["molodka", "moskva", r"\bbura\b"],
    "kozel": ["last_trump", "redeal", "lyusya", "shamok", "low_rank"],
    "penki-kirciai": ["penki", "jink", "turned_ace", "renege", "robber"],
    "twenty-five": ["best_trump", "forty.five", "spoil.five"],
}

SIMPLE_BOTS_PLAY = """
import sys, kozyr
for game in sys.argv[1:]:
    for level in ("easy", "normal"):
        deal = kozyr.new_match(game, seed=0).deal
        while deal.result is None:
            deal = deal.play(kozyr.Bot(level).choose(deal.view(deal.to_act)))
print(*{"numba", "numpy"} & set(sys.modules))
"""


def shared_code():
    for folder, endings in CODE.items():
        for file in (ROOT / folder).rglob("*"):
            path = file.relative_to(ROOT).as_posix()
            own = OF_A_GAME.match(path)
            is_own = own and own["folder"].replace("_", "-") in (*GAMES, *FAMILIES)
            is_code = file.suffix in endings and ".test." not in file.name
            if is_code and not is_own and not path.startswith(EXEMPT):
                yield path, file.read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_no_shared_code_names_a_game(game):
    names = [game.replace("-", "[-_ ]?"), GAMES[game].title, *OWN_WORDS.get(game, ())]
    naming, files = re.compile("|".join(names), re.IGNORECASE), dict(shared_code())
    assert len(files) > 300
    assert {path: found for path, text in files.items() if (found := naming.findall(text))} == {}


@pytest.mark.parametrize("game", GAMES)
def test_the_clients_descriptor_is_current(game):
    written = json.loads(descriptor_file(game).read_text())
    assert written == descriptor(game), "Run: python -m scripts.describe_games"


def test_the_client_has_a_folder_for_each_game_and_no_other():
    folders = {each.name for each in CLIENTS_GAMES.iterdir() if each.is_dir()}
    assert folders - FAMILIES == set(GAMES)


def test_the_simple_bots_play_every_game_without_numba_or_numpy():
    command = [sys.executable, "-c", SIMPLE_BOTS_PLAY, *GAMES]
    assert subprocess.check_output(command, text=True).strip() == ""
