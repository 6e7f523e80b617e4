"""Nothing that a seat is told, refused or made to wait depends on a card that it has not seen."""

import json
from random import Random
from types import SimpleNamespace

import pytest

import kozyr
from kozyr.club.table.pacing import Pacing
from kozyr.rules.games.burkozel.pack import PACK, points_in
from kozyr.rules.table_view import ViewBuilder, table_view
from tests.burkozel.deals import CARD, eventful_histories, seen_by


@pytest.fixture(params=range(8))
def states(request):
    return eventful_histories()[request.param]


def viewers(deal):
    return None, *range(len(deal.hands))


def test_no_view_names_or_counts_a_card_that_its_seat_has_not_seen(states):
    builder = ViewBuilder(states[0])
    for step, deal in enumerate(states[:-1], 1):
        builder.follow(deal)
        for seat in viewers(deal):
            view, seen = builder.view(seat), seen_by(seat, states[:step])
            told = json.dumps([deal.view(seat), {**view, "ladder": None}])
            assert set(CARD.findall(told)) <= seen
            assert "stock" not in view
        face_up = [card for trick in deal.tricks for card in trick.cards if card != "??"]
        assert set(face_up) <= seen_by(None, states[:step])
        assert sum(view["points"]) == points_in(face_up)
        assert sum(move["won"]["points"] for move in view["moves"] if "won" in move) == points_in(
            face_up
        )


def reshuffled(states, seat, random):
    """The same play, with all the cards that the seat has not seen in other places."""
    unseen = sorted(set(PACK) - seen_by(seat, states))
    swap = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
    text = CARD.sub(lambda card: swap.get(card[0], card[0]), json.dumps(states[-1].position()))
    return kozyr.read_position(json.loads(text))


def answer_to(deal, action):
    try:
        deal.play(action)
    except kozyr.IllegalAction as error:
        return error.reason
    return None


def wait_after(deal):
    table = SimpleNamespace(
        opened=SimpleNamespace(pace="normal"), deals=[deal], dealt_at=-(10**6), moved_at=0
    )
    return Pacing()._turn_begins_at(table)


def test_shuffling_the_unseen_cards_changes_no_view_refusal_or_pause(states):
    random, changed = Random(0), 0
    for step, deal in enumerate(states[:-1], 1):
        for seat in {deal.to_act, random.choice(viewers(deal))}:
            other = reshuffled(states[:step], seat, random)
            changed += other.position() != deal.position()
            assert json.dumps(table_view(other, seat)) == json.dumps(table_view(deal, seat))
            assert wait_after(other) == wait_after(deal)
            if seat == deal.to_act:
                for verb in ("", "throw:", "seize:"):
                    for among in (PACK, deal.hands[seat]):
                        cards = random.sample(among, random.randint(1, len(deal.hands[seat])))
                        action = verb + "+".join(cards)
                        assert answer_to(other, action) == answer_to(deal, action)
    assert changed >= len(states) - 2


def test_a_throw_stays_secret_until_the_deal_is_over_though_it_is_taken_back():
    for *_, before, end in eventful_histories():
        for seat in viewers(end):
            heard = zip(before._moves, before.view(seat)["actions"], strict=True)
            others = [action for move, action in heard if move.seat != seat and "throw" in action]
            assert not CARD.search(" ".join(others))
            assert end.view(seat)["actions"] == list(end.actions)


def test_a_bura_turns_over_no_other_hand_and_none_of_the_stock():
    for states in eventful_histories()[3:6]:
        end = states[-1]
        hidden = {*end._hidden.stock}.union(*end.hands) - {end.position()["turn_up"]}
        assert hidden
        assert hidden.isdisjoint(CARD.findall(json.dumps(table_view(end, None) | {"ladder": 0})))


def test_the_end_counts_every_card():
    for states in eventful_histories()[:3]:
        assert sum(table_view(states[-1], None)["points"]) == 120
