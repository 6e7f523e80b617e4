"""The rules of Burkozel that the referee's cases seldom reach, and what a client is told."""

import pytest

import kozyr
from kozyr.rules.games.burkozel.scoring import Pile, match_winner, penalties_for_play
from kozyr.rules.table_view import credited_with, table_view
from tests.burkozel.deals import burkozel, eventful_histories, history, position

TWO = "9C KC 7D 8S / TC JC 7H AS"
MOLODKA_THIRD = "9C KC 7D 8S / TC JC 7H AS / 6D 9D QD AD"
BURA_SECOND = "9C KC 7D 8S / 7H 8H 9H AH / 6D 9D QD AD"


def refusal(deal, action):
    with pytest.raises(kozyr.IllegalAction) as refused:
        deal.play(action)
    return refused.value.reason["code"]


def transfers(deal, seat=None):
    last = table_view(deal, seat)["moves"][-1]["transfers"]
    return [(" ".join(each["cards"]), each["source"], each["target"]) for each in last]


def test_cards_are_read_in_any_order_and_with_spaces_and_written_in_one():
    deal = burkozel(TWO).play(" k♣ + 9c").play("Throw : 10C+ as ")
    assert deal.actions == ("9C+KC", "throw:AS+TC")


@pytest.mark.parametrize(
    ("hand", "is_combination"),
    [
        ("6C 9C QC AC", True),
        ("AC AD AH AS", True),
        ("TC TD TH TS", True),
        ("AC AD AH 7S", True),
        ("AC AD AS 7H", False),
        ("TC TD TH AH", False),
        ("KC KD KH KS", False),
    ],
)
def test_a_combination_may_be_led_and_may_seize(hand, is_combination):
    cards, other = "+".join(sorted(hand.split())), "7C 8D 9S JS"
    assert (cards in burkozel(f"{hand} / {other}").legal) == is_combination
    assert (f"seize:{cards}" in burkozel(f"{other} / {hand}", "7C").legal) == is_combination


def test_without_combinations_four_of_a_suit_is_still_a_lead_but_seizes_nothing():
    assert "6D+9D+AD+QD" in burkozel("6D 9D QD AD / TC JC 7H AS", combinations=False).legal
    deal = burkozel(MOLODKA_THIRD, "9C TC", combinations=False)
    assert refusal(deal, "seize:6D+9D+QD+AD") == "no_combinations"


@pytest.mark.parametrize(
    ("hands", "actions", "laid"),
    [
        (TWO, "9C+KC JC+TC", ["KC 9C", "TC JC"]),
        (TWO, "9C+KC 7H+JC", ["KC 9C", "7H JC"]),
        (TWO, "9C+KC 7H+TC", ["KC 9C", "7H TC"]),
        ("TC TD TH TS / AC 7H AH AS", "TC+TD+TH+TS 7H+AC+AH+AS", ["TH TC TD TS", "AH AC 7H AS"]),
        (
            "9C KC 7D 8S / TC JC 7H AS / 8H QC 6S 7S",
            "9C+KC 7H+JC 8H+QC",
            ["KC 9C", "7H JC", "8H QC"],
        ),
    ],
)
def test_a_beat_lists_its_cards_in_the_order_of_those_that_they_cover(hands, actions, laid):
    moves = table_view(burkozel(hands, actions), None)["moves"]
    assert [" ".join(move["transfers"][0]["cards"]) for move in moves] == laid


def test_all_draw_one_card_at_a_time_from_the_tricks_winner():
    deal = burkozel(TWO, "9C+KC JC+TC", top="6S 7S 9S TS")
    assert transfers(deal, 1)[2:] == [
        ("6S", "stock", 1),
        ("??", "stock", 0),
        ("9S", "stock", 1),
        ("??", "stock", 0),
    ]
    assert (deal.view(0)["drawn"], deal.to_act) == (["7S", "TS"], 1)


def test_the_turn_up_is_drawn_last_and_hands_stay_equal():
    for states in eventful_histories()[:3]:
        assert all(len(set(map(len, deal.hands))) == 1 for deal in states if not deal.trick)
        draws = [draw.cards[0] for move in states[-1]._moves for draw in move.draws]
        dealt = states[0].position()
        assert draws == [*dealt["stock"], dealt["turn_up"]]


def test_a_seize_gives_the_cards_back_and_a_thrown_one_stays_unseen():
    deal = burkozel(MOLODKA_THIRD, "9C throw:AS seize:6D+9D+QD+AD")
    led = ("AD QD 9D 6D", 2, "trick")
    assert transfers(deal, 0) == [("9C", "trick", 0), ("??", "trick", 1), led]
    assert transfers(deal, 1)[1] == ("AS", "trick", 1)
    assert (deal.to_act, len(deal.hands[0]), len(deal.hands[1])) == (0, 4, 4)


def test_a_bura_is_shown_to_all_and_ends_the_deal_without_its_trick():
    deal = burkozel(BURA_SECOND, "9C bura", doubled=True)
    assert transfers(deal) == [("7H 8H 9H AH", 1, "trick")]
    assert (deal.tricks, credited_with(deal)) == ((), (1,))
    assert deal.result == kozyr.Result("bura", (12, 0, 12), next_dealer=0, match_winner=1)


@pytest.mark.parametrize(
    ("hands", "actions", "options", "action", "code"),
    [
        (TWO, "", {}, "9C+7D", "lead_suit_or_combination"),
        (TWO, "", {"combinations": False}, "9C+7D", "lead_one_suit"),
        (TWO, "", {}, "throw:9C", "your_lead"),
        (TWO, "", {}, "9C+9C", "unreadable"),
        (TWO, "", {}, "9C+KC+7D+8S+AS", "unreadable"),
        (TWO, "9C+KC", {}, "TC", "as_many"),
        (TWO, "9C+KC", {}, "throw", "as_many"),
        (TWO, "9C+KC", {}, "TC+AS", "cover_each"),
        (TWO, "9C+KC", {}, "pass", "beat_or_throw"),
        (TWO, "9C+KC", {}, "seize:TC+JC+7H+AS", "not_combination"),
        (TWO, "9C+KC", {}, "bura", "not_bura"),
        (BURA_SECOND, "9C", {"bura": False}, "bura", "no_bura"),
        (BURA_SECOND, "9C", {}, "bura:7H", "unreadable"),
        (BURA_SECOND, "9C seize:7H+8H+9H+AH", {}, "seize:6D+9D+QD+AD", "seize_short_lead"),
    ],
)
def test_each_refusal_has_its_own_code(hands, actions, options, action, code):
    assert refusal(burkozel(hands, actions, **options), action) == code


def test_no_card_is_shown_as_refused_while_it_can_be_thrown():
    assert table_view(burkozel(TWO, "9C+KC"), 1)["refusals"] == []


@pytest.mark.parametrize(
    ("piles", "kind", "penalties"),
    [
        ([(89, 9), (31, 3)], "win", (0, 2)),
        ([(90, 9), (30, 3)], "win", (0, 4)),
        ([(120, 9), (0, 1)], "win", (0, 4)),
        ([(120, 9), (0, 0)], "win", (0, 6)),
        ([(60, 4), (0, 0), (60, 5)], "eggs", (0, 6, 0)),
        ([(40, 4), (40, 4), (40, 4)], "eggs", (0, 0, 0)),
        ([(35, 4), (50, 4), (35, 4)], "win", (2, 0, 2)),
    ],
)
def test_penalties(piles, kind, penalties):
    assert penalties_for_play([Pile(*pile) for pile in piles]) == (kind, penalties)


@pytest.mark.parametrize(
    ("scores", "points", "bura", "dealers_left", "winner"),
    [
        ((6, 4, 12), (90, 10, 0), 0, 0, 1),
        ((6, 6, 12), (90, 10, 0), 1, 0, 1),
        ((6, 6, 12), (40, 70, 10), None, 0, 1),
        ((6, 6, 12), (60, 60, 0), None, 1, 1),
        ((6, 6, 12), (60, 60, 0), None, 2, 0),
    ],
)
def test_a_tie_for_the_match(scores, points, bura, dealers_left, winner):
    assert match_winner(scores, [Pile(each, 1) for each in points], bura, dealers_left) == winner


@pytest.mark.parametrize(("eggs", "is_doubled"), [("double", True), ("none", False)])
def test_eggs_double_the_next_deal_and_no_other(eggs, is_doubled):
    seed = next(seed for seed in range(999) if history(seed, 2)[-1].result.kind == "eggs")
    match = kozyr.new_match("burkozel", seed=seed, eggs=eggs, target=48)
    for action in history(seed, 2)[-1].actions:
        match = match.play(action)
    while len(match.deals) < 3:
        match = match.play(match.legal[0])
    assert [deal.position()["doubled"] for deal in match.deals] == [False, is_doubled, False]
    assert max(match.scores) in ((4, 8, 12) if is_doubled else (2, 4, 6))


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"turn_up": "2H"}, "not in this game's pack"),
        ({"turn_up": "9C"}, "appears twice"),
        ({"turn_up": None}, "missing"),
        ({"stock": ["6C"]}, "27 cards"),
        ({"scores": [0, 0, 0]}, "2 numbers"),
        ({"options": {"players": 3}}, "2 seats"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(change, why):
    with pytest.raises(kozyr.BadPosition, match=why):
        kozyr.read_position(position(TWO) | change)


@pytest.mark.parametrize(
    "actions",
    [
        "??",
        "9C+7D",
        "9C+9C",
        "KC 6C",
        "KC throw:??+??",
        "KC throw",
        "KC seize:??+??+??+??",
        "KC seize:6C+7C",
        "throw:??",
        "bura:6H",
        "bura 9C",
    ],
)
def test_a_bot_refuses_a_view_that_no_hands_could_have_made(actions):
    view = burkozel(MOLODKA_THIRD, "KC throw:AS").view(2)
    with pytest.raises(kozyr.IllegalAction):
        kozyr.Bot().choose({**view, "actions": actions.split()})
