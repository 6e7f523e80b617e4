"""`kozyr bot`, as a real process."""

import subprocess

import kozyr
from kozyr.rules.games import GAMES
from tests.bots.levels import each_level
from tests.cli.json_lines import KOZYR, as_lines, replies


def views_of_a_deal(game, seed):
    deal = kozyr.new_match(game, seed=seed).deal
    while deal.result is None:
        yield deal.view(deal.to_act)
        deal = deal.play(deal.legal[-1])


@each_level
def test_a_seed_and_a_view_give_the_same_action_in_any_process_and_order(level):
    views = [view for game in GAMES for seed in range(2) for view in views_of_a_deal(game, seed)]
    expected = [{"action": kozyr.Bot(level, 7).choose(view)} for view in views]
    arguments = ["bot", "--level", level, "--seed", "7"]
    assert replies(arguments, as_lines(views[::-1]), PYTHONHASHSEED="1") == expected[::-1]


def test_a_view_with_nothing_to_choose_gets_an_error_and_the_next_an_action():
    deal = kozyr.new_match("kozel", seed=1).deal
    view = deal.view(deal.to_act)
    views = [deal.view(deal.dealer), deal.view(None), {**view, "actions": ["jink"]}, view]
    *errors, last = replies(["bot", "--level", "easy"], b"{\n" + as_lines(views))
    assert [reply["error"]["code"] for reply in errors] == [*["bad_position"] * 3, "illegal_action"]
    assert last["action"] in view["legal"]


def test_an_unknown_level_is_refused_rather_than_played_by_another():
    done = subprocess.run([*KOZYR, "bot", "--level", "hard"], input=b"{}\n", capture_output=True)
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"unknown" in done.stderr
