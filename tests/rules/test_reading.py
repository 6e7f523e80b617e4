"""Cards as people type them, and positions and views that cannot be."""

import pytest

import kozyr
from kozyr.rules.actions import parse_action
from kozyr.rules.seat_view import read_view
from tests.rules.examples import kozel_play, kozel_position, penki

HANDS = "QC JS KC AS 7S AH / 7C JH AC TS KH AD / QS QH JD KS TH 7D / QD JC TC 7H TD KD"
KOZEL = kozel_position(HANDS)
PENKI = penki("KD 2D 3D 4D 6D / AS 7D 2C 3C 4C", "9S").position()


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("qc", "QC"),
        ("  Th\t", "TH"),
        ("10h", "TH"),
        ("10♦", "TD"),
        ("A♠\ufe0f", "AS"),
        ("k♥\ufe0e ", "KH"),
        ("7♧", "7C"),
        ("7♢", "7D"),
        ("7♡", "7H"),
        ("7♤", "7S"),
        ("В♣", "JC"),
        ("д♣", "QC"),
        ("К♦", "KD"),
        ("\N{CYRILLIC CAPITAL LETTER TE}♠", "AS"),
        ("\N{LATIN CAPITAL LETTER T}♠", "TS"),
    ],
)
def test_a_card_is_read_as_people_type_it(typed, card):
    assert kozyr.parse_card(typed) == parse_action(typed) == card
    assert parse_action(f" Rob:{typed}") == f"rob:{card}"


@pytest.mark.parametrize("typed", ["", "Q", "1C", "11C", "QX", "CQ", "Q C", "??", 7, None, ["QC"]])
def test_anything_else_is_not_a_card(typed):
    with pytest.raises(kozyr.RulesError, match="is not a card"):
        kozyr.parse_card(typed)
    with pytest.raises(kozyr.UnreadableAction):
        kozel_play(HANDS).play(typed)


def test_a_ten_is_shown_as_10():
    assert [kozyr.show_card(card) for card in ("TH", "QC")] == ["10♥", "Q♣"]


def test_typed_cards_come_out_in_the_one_spelling():
    deal = kozel_play(HANDS.replace("QC", "д♣"), "q♧")
    assert (deal.dealt[0][0], deal.actions[-1]) == ("QC", "QC")


def test_absent_fields_take_their_defaults():
    fields = {name: PENKI[name] for name in ("game", "dealer", "hands", "turn_up")}
    options = {"target": 30, "players": 2, "robbing": True, "jink": True, "renege": "above-lead"}
    expected = {**fields, "options": options, "scores": [0, 0], "actions": []}
    assert kozyr.read_position(fields).position() == expected


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ([], "must be an object"),
        ({}, '"game" is missing'),
        ({**KOZEL, "game": "durak"}, "no game 'durak'"),
        ({**KOZEL, "game": ["kozel"]}, "no game"),
        ({**KOZEL, "dealer": 4}, '"dealer" must be a whole number from 0 to 3'),
        ({**KOZEL, "dealer": True}, '"dealer"'),
        ({**KOZEL, "dealer": 10**5000}, '"dealer"'),
        ({**KOZEL, "options": {"cards": 24, "jink": True}}, "no option 'jink'"),
        ({**KOZEL, "options": {"cards": 40}}, '"cards" must be 24 or 28 or 32 or 36'),
        ({**KOZEL, "options": {"cards": 24, "target": 12.0}}, '"target"'),
        ({**KOZEL, "options": {"cards": 24, "target": 49}}, "from 2 to 48"),
        ({**KOZEL, "options": {"cards": 24, "catch": 1}}, '"catch" must be true or false'),
        ({**KOZEL, "options": {}}, "Hand 0 must have 8 cards, not 6"),
        ({**KOZEL, "hands": KOZEL["hands"][:3]}, "for 4 players, not 3"),
        (kozel_position(HANDS.replace("KD", "QC")), "Q♣ appears twice"),
        (kozel_position(HANDS.replace("KD", "9D")), "9♦ is not in this game's pack"),
        (kozel_position(HANDS.replace("KD", "XX")), "Hand 3: 'XX' is not a card"),
        ({**KOZEL, "scores": [12, 0]}, "from 0 to 11, not 12"),
        ({**KOZEL, "scores": [0, -2]}, "not -2"),
        ({**KOZEL, "scores": [0, 0, 0, 0]}, "must have 2 numbers"),
        ({**KOZEL, "first_deal": "yes"}, '"first_deal" must be true or false'),
        ({**KOZEL, "actions": "pass"}, '"actions" must be a list'),
        ({**PENKI, "turn_up": None}, '"turn_up" is missing'),
        ({**PENKI, "turn_up": "KD"}, "K♦ is both the turn-up and in a hand"),
        ({**PENKI, "options": {"players": 3}}, '"players" is 3, but there are 2'),
        ({**PENKI, "hands": PENKI["hands"][:1]}, "2 to 10 players, not 1"),
    ],
)
def test_a_bad_position_names_its_cause(position, cause):
    with pytest.raises(kozyr.BadPosition, match=cause):
        kozyr.read_position(position)


def test_a_message_stays_short_whatever_it_quotes():
    with pytest.raises(kozyr.BadPosition) as caught:
        kozyr.read_position({**KOZEL, "dealer": [[[[["a long text"] * 6] * 6] * 6] * 6] * 6})
    assert len(str(caught.value)) < 200


def test_an_illegal_action_gives_its_place_in_the_deal():
    with pytest.raises(kozyr.IllegalAction) as caught:
        kozel_play(HANDS, "AS AD")
    assert (caught.value.index, caught.value.reason["code"]) == (5, "must_follow")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seat": 2}, "not seat 2's turn"),
        ({"seat": None}, '"seat" is missing'),
        ({"legal": []}, "nothing to choose"),
        ({"legal": ["AD"]}, "AD, which this hand may not do"),
        ({"hand": ["TS"]}, '"hand" must have 6 cards'),
        ({"hand": ["7C", "JH", "AC", "TS", "KH", "AS"]}, "A♠, which has been played"),
        ({"actions": ["AS"]}, "AS cannot be done at that point"),
    ],
)
def test_a_bad_view_names_its_cause(change, cause):
    with pytest.raises(kozyr.RulesError, match=cause):
        read_view({**kozel_play(HANDS, "AS").view(1), **change})


@pytest.mark.parametrize("lookalike", [{"catch": 1}, {"target": 12.0}, {"target": [12]}])
def test_an_option_is_refused_though_an_equal_value_of_the_right_type_was_read_before(lookalike):
    for right in ({"catch": True}, {"target": 12}):
        kozyr.read_position({**KOZEL, "options": {"cards": 24, **right}})
    with pytest.raises(kozyr.BadPosition, match="must be"):
        kozyr.read_position({**KOZEL, "options": {"cards": 24, **lookalike}})
