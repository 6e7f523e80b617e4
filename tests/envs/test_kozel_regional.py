"""What Kozel's regional options add to the environments."""

from kozyr.envs import openspiel_game
from tests.envs.test_observations import marks, ones
from tests.rules.examples import kozel, kozel_play
from tests.rules.test_kozel_regional import FIRST_CATCH, HEARTS


def test_the_cards_dealt_face_up_are_observed():
    deal, game = kozel(HEARTS, trumps="shown"), openspiel_game("kozel", cards=24, trumps="shown")
    assert marks(deal, 1)["shown"] == ones("QC AH")
    assert "shown QC AH" in game.state_of(deal).information_state_string(1)


def test_a_catch_that_ends_the_match_is_within_the_bounds_of_utility():
    rules = {"first_deal": True, "first_catch": "match"}
    game = openspiel_game("kozel", cards=24, **rules)
    returns = game.state_of(kozel_play(FIRST_CATCH, "AD QC 7C", **rules)).returns()
    assert (min(returns), max(returns)) == (game.min_utility(), game.max_utility()) == (-12, 12)
