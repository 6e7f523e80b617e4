import pytest
from typer.testing import CliRunner

from kozyr.cli import app
from tests.harness.club import wait_for
from tests.harness.programs import Program, refusal
from tests.people.members import (
    PASSWORD,
    Member,
    assert_hung_up,
    at_the_door,
    befriend,
    circle,
    news_with,
    own_line,
    token_in,
    whose,
)


@pytest.mark.slow
def test_people_are_the_same_on_every_node(two_nodes):
    first, second = two_nodes
    ona, jonas = Member(first), Program(second, "Jonas")
    signed_in = at_the_door(second, "sign-in", name=ona.name, password=PASSWORD)
    assert whose(first, token_in(signed_in)) == ona.id
    twin = jonas.post("/api/web/register", name=ona.name.upper(), password=PASSWORD)
    assert refusal(twin) == (409, "name_taken")
    ona.post("/api/web/me/settings", changes={"theme": "dark"}).raise_for_status()

    def moderators(*words):
        database = first.flags[first.flags.index("--database") + 1]
        return CliRunner().invoke(app, ["moderators", *words, "--database", database])

    assert "No member is called 'Jonas'" in moderators("add", "Jonas").stderr
    moderators("add", ona.name)
    assert moderators("list").stdout == f"{ona.name}\n"

    befriend(ona, jonas)
    table = ona.create("penki-kirciai", ["me", "open"])
    with own_line(jonas) as line, jonas.connect(table) as socket:
        wait_for(lambda: circle(ona)[jonas.id]["whereabouts"] == "online", "Jonas to be seen")
        ona.post(f"/api/web/people/{jonas.id}/invite", table=table).raise_for_status()
        assert [each["place"] for each in news_with(line, "unread")] == [table]
        jonas.join(table)
        ona.post(f"/api/web/people/{jonas.id}/report", reason="name", table=table)
        assert ona.at(second).get("/api/web/moderation").json()["reports"][0]["table_id"] == table
        ona.post(f"/api/web/moderation/{jonas.id}", kind="ban").raise_for_status()
        assert_hung_up(line)
        assert_hung_up(socket.socket)

    moderators("remove", ona.name)
    assert refusal(ona.get("/api/web/moderation")) == (403, "not_moderator")
    assert ona.get("/api/web/me/export").json()["settings"] == {"theme": "dark"}
    with Program(second).connect(table) as watcher:
        assert watcher.state["seats"][0]["name"] == ona.name
        ona.post("/api/web/me/delete", password=PASSWORD).raise_for_status()
        watcher.until(lambda state: state["seats"][0]["name"] == "Deleted account")
