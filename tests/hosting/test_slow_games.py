import pytest

from kozyr.club.live import turn_scheduler
from kozyr.server.web import lobby
from tests.harness.club import wait_for
from tests.harness.conditions import NO_PAUSES
from tests.harness.in_process import ClubInProcess
from tests.harness.programs import Program, is_over, refusal, table_for_two
from tests.hosting.owners import notices_of
from tests.hosting.slow_tables import A_DAY, awaited, come_and_play, slow_table


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with ClubInProcess(tmp_path_factory.mktemp("club"), pacing=NO_PAUSES) as running:
        yield running


def next_to_come(table, people):
    """None once the match is over."""
    found = wait_for(lambda: awaited(table, people) or is_over(people[0].state(table)), "a turn")
    return None if found is True else found


def ahead(person, table, action=None, *, always_passes=False):
    return person.web(table, "answer-ahead", action=action, always_passes=always_passes)


def test_people_who_never_meet_play_a_match_and_are_asked_for_all_but_their_last_card(club):
    table, people = slow_table(club, target=2)
    hands = []
    while person := next_to_come(table, people):
        state = person.state(table)
        assert all(seat["connected"] and not seat["bot"] for seat in state["seats"])
        assert state["clock_ms"] > (A_DAY - 60) * 1000
        hands.append(len(state["view"]["hand"]))
        come_and_play(person, table)
    assert set(hands) == {2, 3, 4, 5}
    assert [notices_of(each) for each in people] == [["match_over"]] * 2


def test_a_card_that_only_the_hand_forces_waits_like_any_other(club):
    table, people = slow_table(club, "kozel", 4, last_trump=False)
    while True:
        person = next_to_come(table, people)
        view = person.state(table)["view"]
        if len(view["legal"]) == 1 and view["legal"][0] in view["hand"]:
            break
        come_and_play(person, table)
    assert len(view["hand"]) > 1
    assert awaited(table, people) is person


def test_everybody_is_asked_in_the_sorting_pause_unless_they_always_pass(club):
    table, people = slow_table(club, "kozel", 4, last_trump=True)
    first = next_to_come(table, people)
    for each in people:
        if each is not first:
            ahead(each, table, always_passes=True).raise_for_status()
    assert first.state(table)["view"]["sorting"]
    with first.connect(table) as socket:
        assert socket.act("pass")["type"] == "ack"
        state = socket.until(lambda state: not state["view"]["sorting"])
    assert not state["you"]["always_passes"]


def test_an_answer_set_in_advance_is_played_if_it_is_legal_and_nobody_else_sees_it(club):
    for _ in range(40):
        table, people = slow_table(club, target=5)
        leader = next_to_come(table, people)
        [other] = (each for each in people if each is not leader)
        card = other.state(table)["view"]["hand"][0]
        assert (
            refusal(ahead(leader, table, leader.state(table)["view"]["hand"][0]))[1]
            == "your_turn_now"
        )
        assert (
            refusal(ahead(other, table, leader.state(table)["view"]["hand"][0]))[1]
            == "illegal_action"
        )
        before = leader.state(table)
        ahead(other, table, card).raise_for_status()
        assert other.state(table)["you"]["answer_ahead"] == card
        after = leader.state(table)
        assert {key for key in before if before[key] != after[key]} <= {"version", "clock_ms"}
        while next_to_come(table, people) is leader and other.state(table)["you"]["answer_ahead"]:
            come_and_play(leader, table)
        state = other.state(table)
        if card not in state["view"]["hand"]:
            assert state["you"]["answer_ahead"] is None
            return
        assert card not in state["view"]["legal"] != []
    pytest.fail("No answer was ever played.")


def test_the_deadline_runs_while_nobody_is_at_the_table(club, monkeypatch):
    monkeypatch.setattr(lobby, "SLOW_TURNS", (1,))
    monkeypatch.setattr(turn_scheduler, "FAR_OFF", 0)
    _, people = slow_table(club, seconds=1, target=50)
    wait_for(lambda: all("turn_missed" in notices_of(each) for each in people), "missed turns")


def test_the_home_page_lists_the_tables_that_wait_however_many_are_newer(club):
    table, people = slow_table(club, target=5)
    person = next_to_come(table, people)
    for _ in range(8):
        person.create("kozel", ["me", "open", "open", "open"])
    assert person.get("/api/web/tables").json()[0]["id"] == table


def test_other_tables_are_not_slow(club):
    table, _, other = table_for_two(club)
    assert not other.state(table)["slow"]
    assert refusal(ahead(other, table, always_passes=True))[1] == "not_slow"
    wishes = {"game": "penki-kirciai", "options": {}, "others": ["open"], "turn_seconds": A_DAY}
    assert (
        refusal(Program(club).post("/api/web/tables", public=True, **wishes))[1] == "clock_needed"
    )
