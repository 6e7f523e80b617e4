"""Worked examples of Kozel's regional options: the packs, the changing suit and the scoring."""

import pytest

import kozyr
from kozyr import Result
from kozyr.rules.dealing import duplicate_deal
from kozyr.rules.games import GAMES
from kozyr.rules.games.kozel.options import KozelOptions
from kozyr.rules.games.kozel.scoring import Penalty, penalty_for
from kozyr.rules.seat_view import read_view
from kozyr.rules.shuffle import Shuffle
from kozyr.rules.table_view import credited_with, table_view
from kozyr.rules.tricks import Play, Trick
from tests.rules.examples import kozel, kozel_play, played_out, refusal

PERMANENT = "QC QS QH QD JC JS JH JD"
OTHER_HANDS = "7C JH AC TS KH AD / QS QH JD KS TH 7D / QD JC TC 7H TD KD"
# Seat 0 shows the Q♣ and the A♥.
HEARTS = f"QC AH JS KC AS 7S / {OTHER_HANDS}"
NO_SUIT = "QC JS 7C KC AS 7S / AH JH AC TS KH AD / QS QH JD KS TH 7D / QD JC TC 7H TD KD"
LONE_ACE = "AD AS TS KS AH TH / 7C QC QS JC JS 7S / KC KH 7H JD TD KD / QH QD JH AC TC 7D"
# In a first deal, seats 0 and 1 have no plain diamond to follow seat 3's ace with.
FIRST_CATCH = "QC JS KC AS 7S AH / 7C JH AC TS KH 7H / QS QH JD KS TH 7D / QD JC TC AD TD KD"


def ladder(deal):
    ranks = table_view(deal, None)["ladder"]
    return " ".join(ranks["trumps"]), sorted(" ".join(suit) for suit in ranks["plain"])


@pytest.mark.parametrize(
    ("options", "trumps", "spades"),
    [
        ({"cards": 28}, f"7C {PERMANENT} AC TC KC 9C", "AS TS KS 9S 7S"),
        ({"cards": 28, "low_rank": "6"}, f"6C {PERMANENT} AC TC KC 9C", "AS TS KS 9S 6S"),
        ({"cards": 36}, f"6C {PERMANENT} AC TC KC 9C 8C 7C", "AS TS KS 9S 8S 7S 6S"),
    ],
)
def test_the_packs_of_28_and_36(options, trumps, spades):
    deal = kozyr.new_match("kozel", seed=0, **options).deal
    assert ladder(deal) == (trumps, [spades.replace("S", suit) for suit in "DHS"])
    assert [len(hand) for hand in deal.dealt] == [options["cards"] // 4] * 4


def test_the_first_card_that_is_no_permanent_trump_gives_the_suit():
    deal = kozel(HEARTS, trumps="shown")
    assert [deal.view(seat)["shown"] for seat in (0, 1, None)] == [["QC", "AH"]] * 3
    plain = ["AC TC KC", "AD TD KD 7D", "AS TS KS 7S"]
    assert ladder(deal) == (f"7C {PERMANENT} AH TH KH 7H", plain)


def test_nothing_is_shown_where_trumps_never_change():
    assert "shown" not in kozel(HEARTS).view(0)


def test_three_permanent_trumps_void_the_deal():
    deal = kozel(NO_SUIT, trumps="shown", scores=(2, 4))
    assert deal.result == Result("redeal", (2, 4), 3, None)
    assert (deal.view(None)["shown"], credited_with(deal)) == (["QC", "JS", "7C"], ())


def test_a_first_deal_shows_nothing_and_its_suit_is_diamonds():
    deal = kozel(NO_SUIT, trumps="shown", first_deal=True)
    assert (deal.result, deal.view(None)["shown"]) == (None, [])
    assert ladder(deal)[0] == f"7C {PERMANENT} AD TD KD 7D"


def test_the_diamond_ace_is_no_last_trump_in_a_first_deal():
    deal = kozel(LONE_ACE, trumps="shown", first_deal=True)
    assert deal.legal == ("pass",)
    assert refusal(deal, "offer:AD") == "The A♦ opens the match, so you must keep it."
    assert kozel(LONE_ACE, trumps="shown").legal == ("pass", "offer:AD")


@pytest.mark.parametrize(
    "shown", [None, [], ["QC"], ["AH", "QC"], ["2H"], ["QC", "QC", "AH"], "AH"]
)
def test_a_view_must_show_cards_that_could_have_been_shown(shown):
    with pytest.raises(kozyr.BadPosition):
        read_view({**kozel(HEARTS, trumps="shown").view(0), "shown": shown})


def test_a_duplicate_board_is_never_void():
    options, shuffle = KozelOptions(cards=24, trumps="shown"), Shuffle.of(bytes(32), [])
    boards = [duplicate_deal(GAMES["kozel"], options, shuffle, board) for board in range(1, 80)]
    assert all(deal.result is None and deal.view(None)["shown"] for deal in boards)


@pytest.mark.parametrize(
    ("six_for", "taken", "points"),
    [("no-trick", "7S 8S 9S 7H", 4), ("no-points", "7S 8S 9S 7H", 6), ("no-points", "JS", 4)],
)
def test_tricks_without_points_can_cost_six_and_are_still_a_win(six_for, taken, points):
    piles = enumerate((taken, "AS AH AD AC"))
    tricks = [Trick(tuple(Play(0, card) for card in pile.split()), seat) for seat, pile in piles]
    assert penalty_for(tricks, KozelOptions(six_for=six_for)) == Penalty("win", 0, points)


@pytest.mark.parametrize(
    ("options", "scores", "winner"),
    [
        ({}, (4, 0), None),
        ({"first_catch": "match"}, (12, 0), 1),
        ({"first_catch": "match", "target": 2}, (4, 0), 1),
    ],
)
def test_a_catch_in_the_first_deal_can_end_the_match(options, scores, winner):
    deal = kozel_play(FIRST_CATCH, "AD QC 7C", first_deal=True, **options)
    assert deal.result == Result("catch", scores, 3, winner)


def test_a_later_catch_costs_four_all_the_same():
    assert kozel_play(FIRST_CATCH, "QC 7C", first_catch="match").result.scores == (4, 0)


def eggs(*, first_deal):
    for seed in range(1000):
        position = kozyr.new_match("kozel", seed=seed, cards=24).deal.position()
        deal = played_out(kozyr.read_position({**position, "first_deal": first_deal}))
        if deal.result.kind == "eggs" and deal.result.next_dealer != deal.dealer:
            return deal
    raise AssertionError("No deal ended in eggs.")


@pytest.mark.parametrize("first_deal", [False, True])
def test_after_eggs_the_same_player_can_deal_unless_it_was_the_first_deal(first_deal):
    usual = eggs(first_deal=first_deal)
    options = {"cards": 24, "eggs_dealer": "same"}
    dealer = kozyr.read_position({**usual.position(), "options": options}).result.next_dealer
    assert dealer == (usual.result.next_dealer if first_deal else usual.dealer)
