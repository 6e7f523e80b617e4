"""What holds for every level in every game."""

from contextlib import suppress
from functools import partial
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kozyr
from kozyr.rules.games import GAMES
from kozyr.rules.table_view import table_view
from tests.bots.levels import each_level
from tests.rules.random_deals import histories, pack_of, quick


@pytest.fixture(autouse=True)
def hurry(request, monkeypatch):
    """These hold however long the expert thinks."""
    if "level" in request.fixturenames and request.getfixturevalue("level") == "expert":
        from kozyr.bots.search import player, style

        monkeypatch.setattr(player, "choose", partial(player.choose, style=style.Style(300)))


@each_level
@pytest.mark.parametrize("game", GAMES)
@settings(quick, max_examples=40)
@given(data=st.data())
def test_every_level_acts_legally_under_every_option_however_the_others_have_played(
    game, level, data
):
    for deal in data.draw(histories(game))[:-1]:
        assert kozyr.Bot(level).choose(deal.view(deal.to_act)) in deal.legal


@each_level
@pytest.mark.parametrize("game", GAMES)
@quick
@given(data=st.data())
def test_neither_order_nor_extra_fields_sway_a_bot(game, data, level):
    for deal in data.draw(histories(game))[:-1:7]:
        view = deal.view(deal.to_act)
        turned = dict(reversed(table_view(deal, deal.to_act).items()))
        turned |= {name: view[name][::-1] for name in ("dealt", "hand", "legal")}
        assert kozyr.Bot(level, 3).choose(turned) == kozyr.Bot(level, 3).choose(view)


@each_level
@pytest.mark.parametrize("game", GAMES)
@quick
@given(data=st.data(), luck=st.randoms(use_true_random=True))
def test_a_view_that_contradicts_itself_is_answered_or_refused_but_never_a_crash(
    game, level, data, luck
):
    for deal in data.draw(histories(game))[:-1:5]:
        view, pack = deal.view(deal.to_act), pack_of(deal.position())
        view["dealt"] = luck.sample(pack, len(view["dealt"]))
        played = [index for index, action in enumerate(view["actions"]) if action in pack]
        spare = sorted(set(pack) - {*view["actions"], *view["hand"]})
        if played and spare:
            view["actions"][luck.choice(played)] = luck.choice(spare)
        with suppress(kozyr.RulesError):
            assert kozyr.Bot(level).choose(view) in view["legal"]


def test_the_seed_varies_the_play():
    match = kozyr.new_match("kozel", seed=1, last_trump=False)
    deals = {played(match.deal, lambda _, seed=seed: kozyr.Bot("easy", seed)) for seed in range(5)}
    assert len(deals) > 1


def test_a_level_that_is_not_there_is_refused():
    with pytest.raises(ValueError, match=r"unknown\. The levels are easy, normal, expert"):
        kozyr.Bot("hard")


def played(deal, bot_at):
    while deal.result is None:
        deal = deal.play(bot_at(deal.to_act).choose(deal.view(deal.to_act)))
    return deal


def normals_lead(game, seeds, **options):
    """By how much `normal` outscores `easy`, when each has played each deal from both sides."""
    lead = 0
    for seed, side in product(range(seeds), (0, 1)):
        bots = {side: kozyr.Bot("normal"), 1 - side: kozyr.Bot("easy")}
        deal = kozyr.new_match(game, seed=seed, **options).deal
        scores = played(deal, lambda seat, bots=bots: bots[seat % 2]).result.scores
        lead += sum(scores[side::2]) - sum(scores[1 - side :: 2])
    return lead


@pytest.mark.parametrize(
    "options", [{"cards": 24}, {"cards": 36}, {"cards": 28, "trumps": "shown"}]
)
def test_normal_takes_fewer_penalties_than_easy_in_kozel(options):
    assert normals_lead("kozel", 50, **options) < 0


def test_normal_outscores_easy_in_penki_kirciai():
    assert normals_lead("penki-kirciai", 120, players=2) > 0
