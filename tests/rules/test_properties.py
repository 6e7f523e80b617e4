"""What holds in every deal of both games, under every option."""

import json
import re
from contextlib import suppress
from dataclasses import fields
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kozyr
from kozyr.rules.games import GAMES
from kozyr.rules.seat_view import read_view
from kozyr.rules.table_view import table_view
from tests.rules.random_deals import OPTIONS, histories, pack_of, quick

pytestmark = pytest.mark.parametrize("game", GAMES)

CARD = re.compile(r"\b[2-9TJQKA][CDHS]\b")


def test_these_properties_range_over_every_option(game):
    assert set(OPTIONS[game]) == {rule.name for rule in fields(GAMES[game].read_options({}))}


def drawn_from_the_stock(deal, count):
    position = deal.position()
    return [*position["stock"], position["turn_up"]][:count] if "stock" in position else []


@quick
@given(data=st.data())
def test_cards_are_conserved(game, data):
    for deal in data.draw(histories(game)):
        discards = [action[4:] for action in deal.actions if action.startswith("rob:")]
        taken = [deal.position()["turn_up"]] if discards else []
        held = [card for hand in deal.hands for card in hand]
        played = [card for trick in deal.tricks for _, card in trick.plays]
        lying = [card for _, card in deal.trick]
        dealt = [card for hand in deal.dealt for card in hand]
        taken += drawn_from_the_stock(deal, len(held + played + lying) - len(dealt))
        face_down = iter(deal._hidden.face_down)
        laid = [next(face_down) if card == "??" else card for card in played + lying]
        assert sorted(held + laid + discards) == sorted(dealt + taken)


@quick
@given(data=st.data())
def test_a_deal_always_ends_and_its_replay_gives_the_same_state(game, data):
    states = data.draw(histories(game))
    assert states[-1].result is not None
    assert states[-1].to_act is None
    for deal in (data.draw(st.sampled_from(states)), states[-1]):
        assert kozyr.read_position(json.loads(json.dumps(deal.position()))) == deal


@quick
@given(data=st.data())
def test_whatever_is_not_listed_as_legal_is_refused_with_a_reason(game, data):
    deal = data.draw(st.sampled_from(data.draw(histories(game))))
    named = (*deal.hands[deal.to_act or 0], "2C", "??")
    named += tuple(map("+".join, combinations(sorted(named[:4]), 2)))
    verbs = ("offer", "accept", "rob", "pass", "throw", "seize", "bura")
    calls = [f"{verb}:{cards}" for verb in verbs for cards in named]
    for action in (*named, *calls, *verbs, "decline", "stop", "jink"):
        if action not in deal.legal:
            with pytest.raises(kozyr.IllegalAction, match=r"\w.*\.$"):
                deal.play(action)


@quick
@given(data=st.data())
def test_a_view_rebuilds_the_board(game, data):
    for deal in data.draw(histories(game))[:-1:5]:
        seen = read_view(deal.view(deal.to_act))
        assert (seen.board, seen.legal) == (deal._board, deal.legal)


def put_down_in_sight(deal, seat):
    are_throws_open = deal.result or deal.position()["options"].get("throw") == "up"
    for move in deal._moves:
        verb, _, cards = move.action.rpartition(":")
        if verb in ("", "seize") or (verb == "throw" and (are_throws_open or move.seat == seat)):
            yield from move.laid if cards == "bura" else CARD.findall(cards)


def dealt_face_up(position):
    options = position["options"]
    shamok = "6C" if options["cards"] == 36 else options["low_rank"] + "C"
    for card in position["hands"][(position["dealer"] + 1) % 4][:3]:
        yield card
        if card[0] not in "QJ" and card != shamok:
            return


def seen_by(deal, seat):
    """Worked out from the whole position, so as not to trust the view that is under test."""
    position = deal.position()
    seen = {position.get("turn_up"), *put_down_in_sight(deal, seat)}
    if position.get("first_deal"):
        seen.add("AD")
    elif position["options"].get("trumps") == "shown":
        seen.update(dealt_face_up(position))
    if seat is not None:
        seen.update(deal.dealt[seat], deal.hands[seat])
    return seen


def with_swap(deal, one, other):
    swap = {one: other, other: one}
    text = CARD.sub(lambda card: swap.get(card[0], card[0]), json.dumps(deal.position()))
    return kozyr.read_position(json.loads(text))


def redealt(deal, seat, luck):
    """Swap unseen cards, those named in calls first, wherever the same play stays legal."""
    unseen = sorted(set(pack_of(deal.position())) - seen_by(deal, seat))
    named = [action[-2:] for action in deal.actions if ":" in action and action[-2:] in unseen]
    pairs = [(card, luck.choice(unseen)) for card in named for _ in range(4)]
    pairs += luck.sample(list(combinations(unseen, 2)), min(8, len(unseen) // 2))
    for pair in pairs:
        with suppress(kozyr.IllegalAction):
            other = with_swap(deal, *pair)
            if other.result == deal.result:  # Four queens are announced.
                deal = other
    return deal


@quick
@given(data=st.data(), luck=st.randoms(use_true_random=True))
def test_redealing_the_unseen_cards_changes_no_byte_of_a_view(game, data, luck):
    states = data.draw(histories(game))
    deal = luck.choice(states)
    seat = luck.choice([None, deal.to_act, *range(len(deal.hands))])
    other = redealt(deal, seat, luck)
    assert json.dumps(other.view(seat)) == json.dumps(deal.view(seat))
    assert json.dumps(table_view(other, seat)) == json.dumps(table_view(deal, seat))
