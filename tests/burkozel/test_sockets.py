"""What real sockets are sent, by a club that serves a deal of Burkozel."""

import json
from contextlib import ExitStack

import pytest

from kozyr.rules.table_view import table_view
from tests.browser.prepared import prepare
from tests.burkozel.deals import CARD, eventful_histories, seen_by, states_of
from tests.harness.club import wait_for
from tests.harness.programs import TableSocket, is_over, my_turn, refusal
from tests.learning.test_practice import first_choice, practice_table
from tests.lobby.company import people
from tests.lobby.test_tables import play_to_deal
from tests.server.test_claims import approve

EVERY_WAY = pytest.mark.parametrize("query", ["", "?updates=moves"])


def cards_sent(messages):
    """The ladder lists the whole pack."""
    bare = [{**each, "view": {**(each.get("view") or {}), "ladder": None}} for each in messages]
    return set(CARD.findall(json.dumps(bare)))


def check_refusals(socket, deal):
    """A card is refused alike, whether another holds it or it lies in the stock."""
    elsewhere = [*deal.hands[deal.to_act - 1][:1], *deal._hidden.stock[:1]]
    for card in elsewhere:
        answer = socket.act(f"throw:{card}")
        assert answer["reason"]["code"] == "not_in_hand"
        assert cards_sent([socket.received.pop()]) == {card}


@EVERY_WAY
@pytest.mark.parametrize("which", [3, 6, 7], ids=["bura", "three", "four"])
def test_nobody_is_sent_a_card_that_they_have_not_seen(club, which, query):
    states = eventful_histories()[which]
    company = people(club, len(states[0].hands))
    table = prepare(club, states[0], company)
    with ExitStack() as stack:
        sockets = {
            at: stack.enter_context(each.connect(table, query)) for at, each in enumerate(company)
        }
        sockets[None] = stack.enter_context(TableSocket(club, table, query))
        for step, action in enumerate(states[-1].actions):
            deal = states[step]
            for seat, socket in sockets.items():
                socket.until(lambda state, step=step: len(state["view"]["actions"]) == step)
                assert socket.state["view"] == table_view(deal, seat)
                assert cards_sent(socket.received) <= seen_by(seat, states[: step + 1])
                socket.received.clear()
            check_refusals(sockets[deal.to_act], deal)
            assert sockets[None].act(action)["code"] == "not_your_turn"
            verb, colon, cards = action.rpartition(":")
            as_typed = verb + colon + " + ".join(reversed(cards.lower().split("+")))
            answer = sockets[deal.to_act].act(as_typed, id=f"{step}")
            assert sockets[deal.to_act].act(action, id=f"{step}") == answer
            assert answer["type"] == "ack"
        ended = sockets[None].until(lambda state: state["previous_deal"])["previous_deal"]
    assert ended["result"]["scores"] == list(states[-1].result.scores)


@EVERY_WAY
def test_a_claimant_sees_no_hand_draw_or_throw_of_the_deal_in_play(club, query):
    states = eventful_histories()[0]
    step = next(at for at, deal in enumerate(states) if at > 5 and deal.to_act == 0)
    ona, jonas, claimant = people(club, 3)
    table = prepare(club, states[step], [ona, jonas])
    claimant.web(table, "claim", seat=0).raise_for_status()
    with claimant.connect(table, query) as claiming, jonas.connect(table) as other:
        approve(jonas, table, 0).raise_for_status()
        play_to_deal(other, 2)
        assert claiming.until(lambda state: state["deal_number"] == 2)["view"]["hand"]
    for person in (claimant, jonas):
        person.web(table, "leave").raise_for_status()
    played = states_of(jonas.record(table)["deals"][0])
    views = [each["view"] for each in claiming.states if each["deal_number"] == 1]
    assert len(views) > 1
    for view in views:
        assert view == table_view(played[len(view["actions"])], None)


def test_a_take_back_returns_the_draws_to_the_stock_and_shows_nothing_more(hurried_club):
    (ona,) = people(hurried_club, 1)
    table = practice_table(ona, ["bot:easy"], "burkozel")
    with ona.connect(table) as socket:
        while not first_choice(socket)["view"]["drawn"]:
            socket.take_turn()
        before = socket.state["view"]
        socket.take_turn()
        later = socket.until(my_turn)["view"]
        fork = ona.web(table, "take-back").json()["id"]
        assert socket.until(is_over)["view"]["actions"] == later["actions"]
    assert len(later["drawn"]) > len(before["drawn"])
    assert wait_for(lambda: ona.state(fork)["view"], "the fork") == before
    for door in ("/api/tables/{}/record", "/api/web/replays/{}/deals/1"):
        for each in (table, fork):
            assert refusal(ona.get(door.format(each))) == (409, "not_finished")
