import pytest

from tests.harness.club import wait_for
from tests.harness.programs import Program, refusal, table_for_two
from tests.lobby.company import open_table
from tests.people.members import Member, befriend, circle, news_with, own_line, tie
from tests.people.test_news import read_all


def ties(person):
    return {one["name"]: one["tie"] for one in circle(person).values()}


def test_partners_are_listed_and_become_friends_when_both_agree(club):
    _, one, other = table_for_two(club)
    assert ties(one) == {other.name: "none"}
    with own_line(other) as line:
        tie(one, other, "befriend")
        assert news_with(line, "requests") == 1
        assert circle(one)[other.id]["whereabouts"] is None
    assert (ties(one), ties(other)) == ({other.name: "asked"}, {one.name: "asking"})
    assert tie(other, one, "befriend") == "friend"
    assert (tie(one, other, "unfriend"), ties(other)) == ("none", {one.name: "none"})
    assert refusal(one.post(f"/api/web/people/{one.id}/tie", change="block")) == (409, "oneself")


def test_a_blocked_person_cannot_ask_or_invite_and_is_not_told(club):
    ona, jonas = Program(club, "Ona"), Program(club, "Jonas")
    befriend(ona, jonas)
    table = jonas.create("penki-kirciai", ["me", "open"])
    jonas.post(f"/api/web/people/{ona.id}/invite", table=table).raise_for_status()
    assert tie(ona, jonas, "block") == "blocked"
    assert tie(jonas, ona, "befriend") == "asked"
    assert ona.get("/api/web/me/news").json() == {"type": "news", "unread": [], "requests": 0}
    invited = jonas.post(f"/api/web/people/{ona.id}/invite", table=table)
    assert refusal(invited) == (403, "not_friends")


@pytest.mark.slow
def test_a_friend_sees_where_one_is_but_no_link_that_was_not_given(club):
    ona, jonas = Member(club), Program(club, "Jonas")
    jonas.post("/api/web/friends", name=ona.name.lower()).raise_for_status()
    tie(ona, jonas, "befriend")

    def seen(whereabouts):
        wait_for(lambda: circle(jonas)[ona.id]["whereabouts"] == whereabouts, whereabouts)
        return circle(jonas)[ona.id]["table"]

    private = ona.create("penki-kirciai", ["me", "open"])
    public = open_table(ona, ["open"], "penki-kirciai", public=True, options={})
    with own_line(ona):
        assert seen("online") is None
        with ona.connect(public):
            assert seen("at_table") == public
        seen("online")
        with ona.connect(private):
            assert seen("at_table") is None
            ona.post(f"/api/web/people/{jonas.id}/invite", table=private).raise_for_status()
            read_all(jonas)
            assert seen("at_table") == private
    assert jonas.get("/api/web/me/news").json()["unread"] == []
    seen("away")
