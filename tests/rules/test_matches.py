"""The shuffle, and what passes from one deal of a match to the next."""

import hashlib
import hmac
from itertools import pairwise
from random import Random

import pytest

import kozyr
from kozyr.rules.cards import FULL_PACK
from kozyr.rules.dealing import deal_out, next_deal
from kozyr.rules.games import GAMES
from kozyr.rules.shuffle import Shuffle, commitment_to
from tests.rules.examples import kozel, played_out

KOZEL = GAMES["kozel"]
EXAMPLE = Shuffle.of(bytes(32), ["ab", "", "", "cd"])
FOUR_QUEENS = "7C JC JS AS TS KS / QC QS QH QD 7S AH / JH JD TH KH 7H AD / AC TC KC TD KD 7D"


def random_match(game, seed, **options):
    match, luck = kozyr.new_match(game, seed=seed, **options), Random(seed)
    while match.winner is None:
        match = match.play(luck.choice(match.legal))
    return match


def after(deal):
    options = KOZEL.read_options(deal.position()["options"])
    return next_deal(KOZEL, options, EXAMPLE, [deal]).position()


@pytest.fixture(scope="module")
def eggs():
    """The position of a deal that ends at 60 each."""
    matches = (kozyr.new_match("kozel", seed=seed, cards=24) for seed in range(2000))
    deals = (played_out(match.deal) for match in matches)
    return next(deal for deal in deals if deal.result.kind == "eggs").position()


def test_the_worked_example_of_the_shuffle():
    deal = next_deal(KOZEL, KOZEL.read_options({}), EXAMPLE, [])
    assert deal.dealer == 2
    assert " ".join(deal.dealt[0]) == "AC 8C 7S 8H QD JS JD 8D"


def test_anyone_can_work_out_a_later_pack_from_the_secret():
    key = hmac.digest(bytes(32), b"kozyr-shuffle-1|ab|||cd", "sha256")
    pack = sorted(FULL_PACK, key=lambda card: hmac.digest(key, f"7|{card}".encode(), "sha256"))
    assert EXAMPLE.pack(FULL_PACK, 7) == pack
    assert commitment_to(bytes(32)) == hashlib.sha256(bytes(32)).hexdigest()


def test_penki_kirciai_is_dealt_in_twos_and_then_threes_from_the_dealers_left():
    game = GAMES["penki-kirciai"]
    hands, rest = deal_out("abcdefghijklmnopq", game.packets(game.read_options({})), 3, dealer=1)
    assert ["".join(hand) for hand in hands] == ["cdjkl", "efmno", "abghi"]
    assert game.dealt_facts(rest, None) == {"turn_up": "p"}


def test_a_seed_fixes_the_cards_and_no_seed_does_not():
    assert kozyr.new_match("kozel", seed=5) == kozyr.new_match("kozel", seed=5)
    assert kozyr.new_match("kozel", seed=5).deal != kozyr.new_match("kozel", seed=6).deal
    assert kozyr.new_match("kozel").deal != kozyr.new_match("kozel").deal


@pytest.mark.parametrize("seed", range(6))
def test_in_kozel_the_diamond_ace_deals_second_and_then_the_deal_goes_left(seed):
    match = random_match("kozel", seed, cards=24, target=30, eggs="double")
    is_first, doubled = True, False
    for deal, following in pairwise(match.deals):
        kind = deal.result.kind
        if kind == "redeal":
            assert following.dealer == deal.dealer
        elif is_first:
            assert "AD" in deal.dealt[following.dealer]
        else:
            assert following.dealer == (deal.dealer + 1) % 4
        is_first = is_first and kind == "redeal"
        doubled = kind == "eggs" or (doubled and kind == "redeal")
        position = following.position()
        assert (position["first_deal"], position["doubled"]) == (is_first, doubled)
        assert position["scores"] == list(deal.result.scores)
    assert match.scores[1 - match.winner] >= 30 > match.scores[match.winner]


def test_a_void_first_deal_is_followed_by_another_first_deal():
    following = after(kozel(FOUR_QUEENS, dealer=1, first_deal=True))
    assert (following["dealer"], following["first_deal"]) == (1, True)


def test_eggs_cost_nothing_and_by_default_double_nothing(eggs):
    following = after(kozyr.read_position({**eggs, "scores": [2, 4]}))
    assert (following["scores"], following["doubled"]) == ([2, 4], False)


@pytest.mark.parametrize("pending", [False, True])
def test_doubled_eggs_double_the_next_penalty_once_and_do_not_stack(eggs, pending):
    options = {"cards": 24, "eggs": "double", "target": 48}
    following = after(kozyr.read_position({**eggs, "options": options, "doubled": pending}))
    doubled = played_out(kozyr.read_position(following))
    single = played_out(kozyr.read_position({**following, "doubled": False}))
    assert sum(doubled.result.scores) == 2 * sum(single.result.scores) > 0
    assert after(doubled)["doubled"] is False


def test_a_doubling_waits_through_a_redeal():
    assert after(kozel(FOUR_QUEENS, doubled=True, eggs="double"))["doubled"] is True


@pytest.mark.parametrize("players", [2, 5, 10])
def test_in_penki_kirciai_the_deal_always_goes_left(players):
    match = random_match("penki-kirciai", 3, players=players, target=players + 3)
    assert len(match.deals) > 1
    for deal, following in pairwise(match.deals):
        assert following.dealer == (deal.dealer + 1) % players
        assert following.position()["scores"] == list(deal.result.scores)
    assert match.scores[match.winner] >= players + 3


def test_a_finished_match_takes_no_more_actions():
    match = random_match("kozel", 1, target=2)
    assert (match.to_act, match.legal) == (None, ())
    with pytest.raises(kozyr.IllegalAction, match="over"):
        match.play("pass")


def test_playing_leaves_the_earlier_state_as_it_was():
    match = kozyr.new_match("kozel", seed=1)
    assert match.play("pass").deal.actions == ("pass",)
    assert match == kozyr.new_match("kozel", seed=1)
