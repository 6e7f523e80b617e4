"""Replays, hints and reviews, from a real club."""

import pytest

import kozyr
from kozyr.bots.review import appraise
from kozyr.club.learning.replays import MOST_DEALS
from kozyr.club.learning.reviewer import REVIEWS
from kozyr.rules.stepping import decisions_in
from tests.browser.prepared import prepare
from tests.harness.club import ClubProcess, altered, wait_for
from tests.harness.programs import Program, my_turn, refusal
from tests.learning.matches import played, record_of, round_of, saved, upload, uploaded
from tests.learning.test_practice import first_choice, practice_table

MATCH = played("penki-kirciai", seed=4, players=3, target=6)
RECORD = record_of(MATCH.deals)


def replay(person, match, part=""):
    return person.get(f"/api/web/replays/{match}{part}")


def ask_for_review(person, match):
    return person.post(f"/api/web/replays/{match}/review")


def play_on(person, match, **moment):
    return person.post(f"/api/web/replays/{match}/play-on", **moment)


def test_nothing_of_a_match_is_shown_until_it_is_over(club):
    ona, stranger = Program(club), Program(club, "Jonas")
    table = ona.create("penki-kirciai", ["bot:easy", "me"], options={"target": 2})
    early = [replay(ona, table, part) for part in ("", "/deals/1", "/review")]
    early += [ask_for_review(ona, table), play_on(ona, table, deal=1, step=0, seat=0)]
    assert {refusal(reply) for reply in early} == {(409, "not_finished")}

    with ona.connect(table) as socket:
        socket.play_out()
    deals = ona.record(table)["deals"]
    assert replay(ona, table).json()["your_seat"] == 1
    summary = replay(stranger, table).json()
    assert (summary["your_seat"], summary["deals"]) == (None, len(deals))
    views = replay(stranger, table, f"/deals/{len(deals)}").json()
    assert [view["dealt"] for view in views] == deals[-1]["hands"]
    assert refusal(replay(stranger, table, f"/deals/{len(deals) + 1}")) == (404, "no_replay")


@pytest.mark.parametrize(
    ("game", "first_board", "usual"),
    [
        ("kozel", 1, {"target": 12, "lyusya_reset": True}),
        ("kozel", None, {"target": 12, "lyusya_reset": True}),
        ("penki-kirciai", None, {"target": 30}),
    ],
)
def test_a_saved_round_opens_as_one_and_plays_on_as_a_usual_match(club, game, first_board, usual):
    ona, (record, total) = Program(club), round_of(game, first_board=first_board)
    match = uploaded(ona, record)
    told = replay(ona, match).json()
    assert (told["round"]["deals"], told["round"]["duplicate"]) == (3, bool(first_board))
    assert told["total"] == total

    state = ona.state(play_on(ona, match, deal=3, step=2, seat=0).json()["id"])
    assert state["options"] == record["deals"][2]["options"] | usual
    assert (state["round"], state["deal_number"], any(state["view"]["scores"])) == (None, 1, False)
    assert state["view"]["dealt"] == record["deals"][2]["hands"][0]


def test_a_file_with_a_winner_is_no_round_whatever_it_says(club):
    ona = Program(club)
    assert replay(ona, uploaded(ona, {**RECORD, "round": {}})).json()["round"] is None


def test_a_file_is_opened_once_and_erased_with_its_owner(club):
    ona, stranger = Program(club), Program(club, "Jonas")
    match = uploaded(ona, RECORD)
    padded = saved(RECORD).decode().ljust(100_000).encode("utf-16")
    assert upload(ona, padded).json()["id"] == match
    assert replay(stranger, match).json()["players"] == RECORD["players"]
    assert refusal(upload(ona, b"[" * 100_000)) == (400, "bad_record")
    assert refusal(upload(ona, b" " * (2 * 1024**2 + 1))) == (413, "too_large")
    endless = {**RECORD, "deals": RECORD["deals"][:1] * (MOST_DEALS + 1)}
    assert refusal(upload(ona, saved(endless))) == (400, "bad_record")
    assert [each["id"] for each in ona.get("/api/web/me/export").json()["uploads"]] == [match]
    ona.post("/api/web/me/delete", password="").raise_for_status()
    assert refusal(replay(stranger, match)) == (404, "no_replay")


def test_a_very_long_match_has_a_replay_but_no_review(club):
    ona = Program(club)
    table = prepare(
        club, MATCH.deals[0], [ona, "easy", "easy"], earlier=[MATCH.deals[0]] * MOST_DEALS
    )
    ona.web(table, "leave").raise_for_status()
    assert replay(ona, table).json()["deals"] > MOST_DEALS
    assert refusal(ask_for_review(ona, table)) == (409, "too_long_to_review")


def test_playing_on_opens_a_practice_table_at_that_moment(club):
    ona = Program(club)
    match, position = uploaded(ona, RECORD), RECORD["deals"][1]
    moment = kozyr.read_position({**position, "actions": position["actions"][:4]})
    state = ona.state(play_on(ona, match, deal=2, step=4, seat=moment.to_act).json()["id"])
    view = moment.view(moment.to_act)
    assert {name: state["view"][name] for name in view} == view
    assert (state["deal_number"], state["practice"]["prepared"]) == (2, 2)
    assert {seat["bot"] for seat in state["seats"]} == {None, "expert"}
    assert refusal(play_on(ona, match, deal=2, step=99, seat=0)) == (409, "bad_moment")
    assert refusal(play_on(ona, match, deal=2, step=0, seat=3)) == (400, "bad_seats")


def test_there_are_no_hints_but_for_ones_own_turn_at_a_practice_table(club):
    ona, jonas, stranger = Program(club), Program(club, "Jonas"), Program(club, "Rūta")
    earnest, table = ona.create("penki-kirciai", ["me", "bot:easy"]), practice_table(ona, ["open"])
    jonas.join(table)
    waiting = jonas if my_turn(ona.state(table)) else ona
    assert refusal(ona.web(earnest, "hint")) == (409, "not_practice")
    assert refusal(stranger.web(table, "hint")) == (403, "not_seated")
    assert refusal(waiting.web(table, "hint")) == (409, "not_your_turn")


@pytest.mark.slow
def test_a_hint_is_the_experts_choice(hurried_club):
    ona = Program(hurried_club)
    table = practice_table(ona, ["bot:normal"] * 3, "kozel")
    with ona.connect(table) as socket:
        view = first_choice(socket)["view"]
    expected = kozyr.Bot("expert").choose(view)

    def experts_hint():
        hint = ona.web(table, "hint").raise_for_status().json()
        return hint["level"] == "expert" and hint

    hint = wait_for(experts_hint, "the expert", 200)
    assert (hint["action"], hint["actions"]) == (expected, len(view["actions"]))
    assert hint["reason"]["message"]


def finished_review(person, match):
    wait_for(lambda: not replay(person, match, "/review").json()["queued"], "the review", 200)
    return replay(person, match, "/review").json()["deals"]


@pytest.mark.slow
def test_the_queue_is_bounded_and_a_review_outlasts_a_crash_and_is_kept(tmp_path):
    expected = [[appraise(*each) for each in decisions_in(deal)] for deal in MATCH.deals]
    club = ClubProcess(tmp_path, command=altered("short_leases", "reviews_never_end"))
    with club:
        ona, jonas = Program(club), Program(club, "Jonas")
        match = uploaded(ona, RECORD)
        assert replay(ona, match, "/review").json() == {"queued": False, "deals": []}
        unplayed = {**RECORD["deals"][0], "actions": []}
        others = [
            {"format": 1, "deals": [{**unplayed, "options": {"target": 9 + n}}]}
            for n in range(REVIEWS.person)
        ]
        *queued, last = [match, *(uploaded(ona, each) for each in others)]
        assert all(ask_for_review(ona, each).is_success for each in [*queued, match])
        assert refusal(ask_for_review(ona, last)) == (429, "too_many_reviews")
        assert ask_for_review(jonas, last).is_success

        club.kill()
        club.command = altered("short_leases", "in_a_hurry")
        club.start()
        assert finished_review(ona, match) == expected
        assert replay(ona, match, "/review?after=1").json()["deals"] == expected[1:]
        assert ask_for_review(jonas, match).is_success
        assert not replay(jonas, match, "/review").json()["queued"]
