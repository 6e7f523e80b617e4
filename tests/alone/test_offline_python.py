"""The Python that a browser runs, taken from the club as a browser takes it."""

import json
import subprocess
import sys

import pytest

import kozyr
from kozyr.club.records.verifying import verify_record
from kozyr.offline import calls
from kozyr.rules.games import GAMES
from tests.harness.club import http


def call(name_of_call, **arguments):
    return json.loads(calls.answer(name_of_call, json.dumps(arguments)))


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_leaves_a_record_that_verifies(game):
    preset, bot = GAMES[game].presets[0], kozyr.Bot("easy")
    table = {"options": {"target": 6 if game != "twenty-five" else 25}, "players": preset.seats}
    shown = call("begin", game=game, name="Ona", level="normal", **table)
    while shown["kept"]["status"] == "playing":
        assert shown["view"]["seat"] == 0
        if shown["view"]["legal"]:
            assert call("step", kept=shown["kept"]) == shown
            shown = call("play", kept=shown["kept"], action=bot.choose(shown["view"]))
        else:
            shown = call("step", kept=shown["kept"])
    assert call("step", kept=shown["kept"]) == shown
    assert verify_record(json.dumps(shown["kept"]).encode()).has_winner


def test_an_answered_puzzle_gives_way_to_another():
    first = call("next_puzzle", game="kozel", theme=None, answered=[])["puzzle"]["id"]
    assert call("next_puzzle", game="kozel", theme=None, answered=[first])["puzzle"]["id"] != first


ALONE = """
import json, sys
sys.path.insert(0, sys.argv[1])
from kozyr.offline.calls import answer
for game in sys.argv[2:]:
    puzzle = json.loads(answer("next_puzzle", json.dumps(dict(game=game, theme=None, answered=[]))))
    which = dict(game=game, puzzle=puzzle["puzzle"]["id"])
    answer("judge", json.dumps(dict(which, action=puzzle["puzzle"]["view"]["legal"][0])))
    kept = json.loads(answer("play_on", json.dumps(dict(which, name="Ona"))))["kept"]
    print(json.loads(answer("step", json.dumps(dict(kept=kept))))["view"]["game"])
"""


def test_the_clubs_archive_needs_nothing_but_the_standard_library(club, tmp_path):
    files = http.get(f"{club.url}/api/web/offline").json()
    (tmp_path / "own.zip").write_bytes(http.get(club.url + files[0]["url"]).content)
    command = [sys.executable, "-I", "-S", "-c", ALONE, tmp_path / "own.zip", *GAMES]
    assert subprocess.check_output(command, text=True).split() == list(GAMES)
    assert http.get(f"{club.url}/assets/kozyr-0123456789ab.zip").status_code == 404
