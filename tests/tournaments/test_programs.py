"""The public routes by which a program takes part."""

import pytest

from tests.harness.programs import Program, refusal
from tests.people.members import Member, bot_account_of
from tests.tournaments.entrants import HOUR, hold, page


def enter(person, id):
    return person.post(f"/api/tournaments/{id}/enter")


@pytest.mark.parametrize(
    ("plan", "open_to", "let_in"),
    [
        ({}, "people", [True, False]),
        ({"open_to": "bots"}, "bots", [False, True]),
        ({"open_to": "both"}, "both", [True, True]),
    ],
)
def test_the_organiser_says_who_may_enter(club, plan, open_to, let_in):
    id = hold(Member(club), HOUR, **plan)
    person, bot = Program(club), bot_account_of(Member(club))
    [listed] = (
        each for each in bot.get("/api/tournaments").json()["tournaments"] if each["id"] == id
    )
    assert listed["open_to"] == open_to
    assert [enter(each, id).status_code for each in (person, bot)] == [
        204 if each else 403 for each in let_in
    ]
    assert [
        each.post(f"/api/web/tournaments/{id}/enter").is_success for each in (person, bot)
    ] == let_in


def test_entering_checks_in_however_early_and_can_be_taken_back(club):
    id, program = hold(Member(club), 5 * HOUR), Program(club)
    assert [enter(program, id).status_code for _ in "12"] == [204, 204]
    assert page(program, id)["me"]["state"] == "checked_in"
    assert program.post(f"/api/tournaments/{id}/withdraw").status_code == 204
    assert page(program, id)["me"] is None
    assert refusal(enter(program, "nowhere")) == (404, "no_tournament")


def test_a_member_and_their_bot_accounts_have_one_entry(club):
    owner = Member(club)
    id = hold(Member(club), HOUR, format="duplicate", open_to="both")
    enter(bot_account_of(owner), id).raise_for_status()
    assert {refusal(enter(each, id))[1] for each in (owner, bot_account_of(owner))} == {
        "already_entered"
    }
