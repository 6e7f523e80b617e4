"""`kozyr arena`."""

import json
import shlex
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from kozyr.bots.arena.duplicate import Contest, Sample
from kozyr.bots.arena.players import player_named
from kozyr.bots.arena.report import in_words, report
from kozyr.cli import app
from tests.cli.json_lines import KOZYR

PENKI = ("--game", "penki-kirciai", "--option", "players=3", "--seeds", "6")
SHORT_KOZEL = ("--option", "target=2", "--option", "low_rank=6", "--option", "catch=false")


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", "--jobs", "1", *arguments], env={"COLUMNS": "300"})


def result(*arguments):
    done = arena("--json", *arguments)
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


def program(code):
    return shlex.join([sys.executable, "-c", code])


def test_a_bot_ties_with_itself_exactly_because_the_cards_are_duplicated():
    kozel = result("easy", "easy", "--seeds", "5", *SHORT_KOZEL)
    assert (kozel["measure"], kozel["plays"], kozel["interval"]) == ("matches_won", 10, [0.5, 0.5])
    assert (kozel["options"]["low_rank"], kozel["options"]["catch"]) == ("6", False)
    penki = result("easy", "easy", *PENKI)
    assert (penki["measure"], penki["plays"], penki["interval"]) == ("points_lead", 18, [0, 0])


def test_lone_players_play_whole_matches_if_asked():
    found = result("easy", "easy", *PENKI, "--option", "target=4", "--matches")
    assert (found["measure"], found["plays"]) == ("matches_won", 18)
    assert found["interval"] == pytest.approx([1 / 3, 1 / 3])


def test_a_partner_is_seated_and_timed_apart():
    done = arena("easy", "easy", "--partner", "normal", "--seeds", "5", *SHORT_KOZEL)
    assert "easy with normal won" in done.stdout
    assert "  normal: 0.00 ms" not in done.stdout
    assert done.stdout.count("(cpu time)") == 3


def test_the_interval_is_students_over_seeds():
    contest = Contest("penki-kirciai", {"players": 2}, [player_named("easy", 1)] * 2)
    found = report(contest, [Sample(n, n, 0, [[n / 1000], []]) for n in range(1, 11)])
    assert found["interval"] == pytest.approx((3.334, 7.666), abs=0.001)
    assert (found["players"][0]["mean_ms"], found["players"][0]["p99_ms"]) == (5.5, 10)


def test_a_player_who_was_never_timed_is_given_no_time():
    players = [player_named(name, 1) for name in ("easy", "normal")]
    contest = Contest("penki-kirciai", {"players": 2}, players)
    words = in_words(report(contest, [Sample(n, n, 0, [[0.002], []]) for n in (1, 2)]))
    assert words.splitlines()[1:] == ["  easy: 2.00 ms a decision, 99% within 2.00 ms (cpu time)"]


@pytest.mark.slow
def test_an_outside_program_plays_and_the_number_of_cores_changes_nothing():
    command = shlex.join([*KOZYR, "bot", "--level", "normal"])
    arguments = ["arena", command, "easy", *PENKI, "--seeds", "40", "--jobs", "2", "--json"]
    spread = json.loads(subprocess.check_output([*KOZYR, *arguments]))
    alone = result(command, "easy", *PENKI, "--seeds", "40")
    assert spread["interval"] == pytest.approx(alone["interval"])
    assert alone["interval"][0] < alone["interval"][1]
    assert [player["clock"] for player in spread["players"]] == ["wall", "cpu"]


@pytest.mark.parametrize(
    ("code", "timeout", "why"),
    [
        ("import time; time.sleep(600)", "0.01", "did not answer within 0.06 s"),
        ("pass", "60", "ended without answering"),
        ("while input(): print('hello', flush=True)", "60", "hello"),
        ("""while input(): print('{"action": "jink"}', flush=True)""", "60", "time to play a card"),
        ("""while input(): print('{"action": [1]}', flush=True)""", "60", "neither a card"),
    ],
)
def test_a_program_that_hangs_or_breaks_the_rules_forfeits(code, timeout, why):
    done = arena("easy", program(code), *PENKI, "--timeout", timeout, "--json")
    error = json.loads(done.stdout)["error"]
    assert (done.exit_code, error["code"]) == (1, "forfeit")
    assert why in error["message"].removeprefix(program(code) + " forfeits: ")


@pytest.mark.slow
def test_a_forfeit_on_another_core_ends_the_contest_and_its_programs():
    sleeper = program("import time; time.sleep(600)")
    arguments = ["arena", sleeper, "easy", "--jobs", "2", "--timeout", "0.01"]
    # The programs share this standard error, so the run returns only when they have all ended.
    done = subprocess.run([*KOZYR, *arguments], capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr == f"{sleeper} forfeits: it did not answer within 0.06 s.\n"


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["hard", "easy"], "neither a level"),
        (["", "easy"], "neither a level"),
        (["'unclosed", "easy"], "neither a level"),
        (["easy", "easy", "--game", "chess"], "There is no game"),
        (["easy", "easy", "--option", "cards"], "NAME=VALUE"),
        (["easy", "easy", "--option", "cards=40"], "must be 24 or 28"),
        (["easy", "easy", *PENKI, "--partner", "easy"], "no partners"),
    ],
)
def test_a_contest_that_makes_no_sense_is_refused(arguments, why):
    done = arena(*arguments)
    assert done.exit_code == 2
    assert why in done.output


LAST_LEGAL = program(
    "import json, sys; "
    "[print(json.dumps(dict(action=json.loads(x)['legal'][-1])), flush=True) for x in sys.stdin]"
)


@pytest.mark.parametrize("table", [PENKI, ("--seeds", "6", *SHORT_KOZEL)], ids=["alone", "teams"])
def test_a_round_robin_ranks_its_players_by_their_duels(table):
    standings = result("easy", LAST_LEGAL, "normal", *table)["standings"]
    values = [each["value"] for each in standings]
    assert values == sorted(values, reverse=True)
    for standing in standings:
        duels = {each["players"][1]["name"]: each for each in standing["against"]}
        assert list(duels) == [each["name"] for each in standings if each is not standing]
        assert standing["value"] == pytest.approx(sum(each["value"] for each in duels.values()) / 2)
        assert standing["interval"][0] <= standing["value"] <= standing["interval"][1]
        if standing["name"] == "normal":
            alone = result("normal", "easy", *table)
            assert duels["easy"]["interval"] == pytest.approx(alone["interval"])


def test_a_round_robin_is_printed_as_a_table():
    title, head, *rows = arena("easy", "normal", LAST_LEGAL, *PENKI).stdout.splitlines()
    assert title == "The lead in points a deal, in 18 deals among each, with 95% intervals:"
    assert head.split()[:4] == ["Player", "Overall", "Against", "1"]
    assert [(row[0], row.count(" to ")) for row in rows] == [("1", 3), ("2", 3), ("3", 3)]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (("easy", "normal", "easy"), "once"),
        (("easy", "normal", "expert", "--partner=easy"), "own partner"),
    ],
)
def test_a_round_robin_that_makes_no_sense_is_refused(arguments, why):
    done = arena(*arguments)
    assert (done.exit_code, why in done.output) == (2, True)
