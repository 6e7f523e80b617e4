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
from kozyr.bots.search import player
from kozyr.bots.search.experts import EXPERTS
from kozyr.bots.search.network import path_of, save
from kozyr.bots.search.search import Style
from kozyr.bots.search.training import train, untrained
from kozyr.cli import app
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


def test_even_in_haste_it_outscores_normal_in_penki_kirciai():
    assert against("normal", partial(hasty, budget=500), "penki-kirciai", 400, players=3) > 0


@pytest.mark.parametrize("game", EXPERTS)
@settings(quick, max_examples=12)
@given(data=st.data(), rng=st.randoms(use_true_random=True))
def test_its_action_does_not_depend_on_the_hidden_cards(game, data, rng):
    for deal in data.draw(histories(game, for_expert=True))[:-1:9]:
        other, bot = redealt(deal, deal.to_act, rng), kozyr.Bot("expert", 3)
        assert bot.choose(other.view(deal.to_act)) == bot.choose(deal.view(deal.to_act))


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
    network, leads = untrained(0), []
    for folder, deals in ((tmp_path / "before", 0), (tmp_path / "after", 6000)):
        assert sum(train(network, "penki-kirciai", deals, seed=0)) == deals
        folder.mkdir()
        save(network, path_of("penki-kirciai", folder))
        instinct = partial(hasty, budget=0, weights=folder)
        leads.append(against("easy", instinct, "penki-kirciai", 200, players=2))
    assert leads[0] < -0.1 < 0 < leads[1]


def test_the_same_seed_trains_the_same_weights(tmp_path):
    for name, seed in (("one", "1"), ("again", "1"), ("other", "2")):
        done = CliRunner().invoke(
            app, ["train", str(tmp_path / name), "--deals=20", "--seed", seed]
        )
        assert done.exit_code == 0, done.output
    for game in EXPERTS:
        one, again, other = (
            np.load(path_of(game, tmp_path / n)) for n in ("one", "again", "other")
        )
        assert np.array_equal(one, again)
        assert not np.array_equal(one, other)


def test_training_into_a_folder_that_cannot_be_made_is_refused_at_once(tmp_path):
    (tmp_path / "file").touch()
    done = CliRunner().invoke(app, ["train", str(tmp_path / "file" / "weights")])
    assert done.exit_code == 2
    assert "Cannot write" in done.output


def test_the_shipped_weights_are_small():
    assert 0 < sum(path_of(game).stat().st_size for game in EXPERTS) < 2_000_000
