"""What holds for the expert alone, and for its training."""

from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

import kozyr
from kozyr.bots import STRATEGIES, normal
from kozyr.bots.arena.duplicate import Contest
from kozyr.bots.arena.players import InProcess
from kozyr.bots.arena.report import report
from kozyr.bots.arena.running import samples
from kozyr.bots.games.kozel.expert.kernel import LOST_FOUR, LOST_TWO, WON_FOUR, WON_LYUSYA, WON_TWO
from kozyr.bots.review import appraise
from kozyr.bots.search import appraising, player, search, training
from kozyr.bots.search.experts import EXPERTS
from kozyr.bots.search.style import Style
from kozyr.bots.search.training import DEALS_A_STEP, train
from kozyr.bots.search.weights import path_of
from kozyr.cli import app
from kozyr.club.bot_pool.process import warm_up
from tests.rules.examples import kozel
from tests.rules.random_deals import histories, quick
from tests.rules.test_properties import redealt

pytestmark = pytest.mark.slow

HANDS = "JD AS TS KS AH TH / 7C QC QS JC JS 7S / KC KH 7H AD TD KD / QH QD JH AC TC 7D"


def hasty(view, random, budget, weights=None):
    return player.choose(view, random, normal(view, random), Style(budget, habit=0.0), weights)


def against(opponent, strategy, game, seeds, **options):
    players = [InProcess("challenger", strategy), InProcess(opponent, STRATEGIES[opponent])]
    contest = Contest(game, options, players)
    return report(contest, list(samples(contest, range(seeds), jobs=1)))["value"]


def test_even_in_haste_it_beats_normal_in_kozel():
    assert against("normal", partial(hasty, budget=500), "kozel", 30, cards=24) > 0.55


def test_even_in_haste_it_beats_normal_in_burkozel():
    assert against("normal", partial(hasty, budget=0), "burkozel", 25) > 0.55


@pytest.mark.parametrize("game", ["penki-kirciai", "twenty-five"])
def test_even_in_haste_it_outscores_normal_with_five_cards(game):
    assert against("normal", partial(hasty, budget=500), game, 400, players=3) > 0


@pytest.mark.parametrize("game", EXPERTS)
@settings(quick, max_examples=8)
@given(data=st.data(), rng=st.randoms(use_true_random=True))
def test_its_action_does_not_depend_on_the_hidden_cards(game, data, rng):
    for deal in data.draw(histories(game))[:-1:9]:
        other, bot = redealt(deal, deal.to_act, rng), kozyr.Bot("expert", 3)
        assert bot.choose(other.view(deal.to_act)) == bot.choose(deal.view(deal.to_act))


def test_a_warm_worker_has_nothing_left_to_compile_for_any_game():
    warm_up()
    kernels = (search.search, appraising._try_worlds, appraising._as_good_as)
    compiled = [len(each.signatures) for each in kernels]
    for game in EXPERTS:
        deal = kozyr.new_match(game, seed=1).deal
        while len(deal.legal) == 1:
            deal = deal.play(deal.legal[0])
        appraise(deal, kozyr.Bot("expert").choose(deal.view(deal.to_act)))
    assert [len(each.signatures) for each in kernels] == compiled


def stakes(scores, **options):
    return EXPERTS["kozel"].stakes(kozel(HANDS, scores=scores, **options)._board)[:, 0]


def test_a_bigger_margin_matters_only_while_it_changes_the_match():
    level, last_deal = stakes((0, 0)), stakes((10, 10))
    assert level[LOST_FOUR] < level[LOST_TWO] < 0 < level[WON_TWO] < level[WON_FOUR]
    assert last_deal[LOST_FOUR] == last_deal[LOST_TWO] < last_deal[WON_TWO] == last_deal[WON_FOUR]


def test_lyusya_is_worth_more_when_it_wipes_a_penalty():
    wiping, plain = stakes((10, 0)), stakes((10, 0), lyusya_reset=False)
    assert wiping[WON_LYUSYA] / wiping[WON_FOUR] > 2 * plain[WON_LYUSYA] / plain[WON_FOUR]


def test_a_little_training_turns_noise_into_a_player(tmp_path):
    leads = []
    for deals in (1, 20_000):
        (folder := tmp_path / str(deals)).mkdir()
        assert max(train("penki-kirciai", folder, deals, seed=0)) == deals
        instinct = partial(hasty, budget=0, weights=folder)
        leads.append(against("easy", instinct, "penki-kirciai", 200, players=2))
    assert leads[0] < -0.1 < 0 < leads[1]


def trained(folder, *arguments):
    done = CliRunner().invoke(app, ["train", str(folder), *arguments])
    assert done.exit_code == 0, done.output
    return {path.name: b"".join(map(bytes, np.load(path).values())) for path in folder.iterdir()}


def test_the_same_seed_trains_the_same_weights_for_every_game(tmp_path):
    one, again = (trained(tmp_path / name, "--deals=20", "--seed=1") for name in ("one", "again"))
    other = trained(tmp_path / "other", "--deals=20", "--seed=2", "--game=burkozel")
    assert one == again
    assert (set(one), set(other)) == ({f"{game}.npz" for game in EXPERTS}, {"burkozel.npz"})
    assert other["burkozel.npz"] != one["burkozel.npz"]


@pytest.fixture
def stopped(tmp_path, monkeypatch):
    """The arguments of a run that was stopped in `tmp_path`, after two steps of three."""
    monkeypatch.setattr(training, "SECONDS_BETWEEN_SAVES", 0)
    run = train("kozel", tmp_path, 3 * DEALS_A_STEP, seed=0)
    assert [next(run) for _ in range(3)][-1] == 2 * DEALS_A_STEP
    run.close()
    return "--game=kozel", f"--deals={3 * DEALS_A_STEP}"


def test_a_stopped_run_goes_on_to_the_same_weights(stopped, tmp_path, tmp_path_factory):
    assert next(train("kozel", tmp_path, 3 * DEALS_A_STEP, seed=0)) == 2 * DEALS_A_STEP
    assert trained(tmp_path, *stopped) == trained(tmp_path_factory.mktemp("whole"), *stopped)


def refusal_of(*arguments):
    done = CliRunner().invoke(app, ["train", *map(str, arguments)], env={"COLUMNS": "400"})
    assert done.exit_code == 2
    return " ".join(done.output.replace("│", "").split())


def test_a_stopped_run_is_not_mixed_with_another_nor_read_when_damaged(stopped, tmp_path):
    (progress,) = tmp_path.iterdir()
    kept = progress.read_bytes()
    assert "a stopped run with --deals 768 --seed 0" in refusal_of(tmp_path, *stopped, "--seed=1")
    assert progress.read_bytes() == kept
    progress.write_bytes(kept[:1000])
    assert "is damaged. Delete it" in refusal_of(tmp_path, *stopped)


def test_an_unknown_game_is_not_trained(tmp_path):
    assert "'poker' is not kozel" in refusal_of(tmp_path, "--game=poker")


def test_training_into_a_folder_that_cannot_be_made_is_refused_at_once(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write" in refusal_of(tmp_path / "file" / "weights")


def test_the_shipped_weights_are_small():
    assert 0 < sum(path_of(game).stat().st_size for game in EXPERTS) < 6_000_000
