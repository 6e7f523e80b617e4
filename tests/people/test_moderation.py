import pytest

from tests.harness.club import http
from tests.harness.programs import Program, refusal, table_for_two
from tests.people.members import PASSWORD, Member, assert_hung_up, at_the_door, moderator_of, unused

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def ruta(club):
    return moderator_of(club)


def take(moderator, person, kind, **detail):
    return moderator.post(f"/api/web/moderation/{person.id}", kind=kind, **detail)


def reports_on(moderator, person):
    reports = moderator.get("/api/web/moderation").json()["reports"]
    return [report for report in reports if report["about"]["id"] == person.id]


def test_a_report_brings_its_table_and_chat_and_can_end_in_a_mute(club, ruta):
    table, rude, hurt = table_for_two(club)
    rude.web(table, "chat", text="you goat").raise_for_status()
    elsewhere = hurt.create("penki-kirciai", ["me", "open"])
    for at in (table, elsewhere):
        hurt.post(f"/api/web/people/{rude.id}/report", reason="abuse", table=at).raise_for_status()
    first, second = sorted(reports_on(ruta, rude), key=lambda report: not report["table_id"])
    assert (first["table_id"], second["table_id"], first["by"]) == (table, None, hurt.name)
    assert [(line["name"], line["text"]) for line in first["chat"]] == [(rude.name, "you goat")]
    take(ruta, rude, "mute", hours=2, report=first["id"]).raise_for_status()
    assert refusal(rude.web(table, "chat", text="again")) == (409, "muted")
    take(ruta, rude, "dismiss", report=second["id"]).raise_for_status()
    assert refusal(take(ruta, rude, "dismiss", report=second["id"])) == (409, "no_report")
    assert reports_on(ruta, rude) == []
    take(ruta, rude, "unmute").raise_for_status()
    assert rude.web(table, "chat", text="sorry").is_success
    log = ruta.get("/api/web/moderation").json()["log"][:3]
    assert {(each["by"], each["kind"], each["detail"]) for each in log} == {
        (ruta.name, "unmute", ""),
        (ruta.name, "dismiss", ""),
        (ruta.name, "mute", "2"),
    }


def test_a_ban_ends_sockets_and_refuses_calls_sign_in_and_bots_until_it_is_lifted(club, ruta):
    rude = Member(club, "Jonas")
    token = rude.post("/api/web/me/bots", name=unused("Bot")).json()["token"]
    table = rude.create("penki-kirciai", ["me", "open"])
    with rude.connect(table) as socket:
        take(ruta, rude, "ban").raise_for_status()
        assert_hung_up(socket.socket)
    for reply in (
        rude.post(f"/api/tables/{table}/join"),
        at_the_door(club, "sign-in", name=rude.name, password=PASSWORD),
        at_the_door(club, "recover", name=rude.name, code=rude.code, password=PASSWORD),
        http.get(f"{club.url}/api/web/tables", headers={"Authorization": f"Bearer {token}"}),
    ):
        assert refusal(reply) == (403, "banned")
    take(ruta, rude, "unban").raise_for_status()
    assert rude.state(table)["status"] == "abandoned"


def test_renaming_obeys_the_rules_of_names_and_moderators_are_left_to_the_operator(club, ruta):
    rude = Program(club, "Rude word")
    assert refusal(take(ruta, rude, "rename", name=ruta.name.upper())) == (409, "name_taken")
    assert refusal(take(ruta, rude, "rename", name=" ")) == (400, "bad_name")
    take(ruta, rude, "rename", name="Player").raise_for_status()
    assert rude.get("/api/web/hello").json()["me"]["name"] == "Player"
    colleague = moderator_of(club)
    assert refusal(take(colleague, ruta, "ban")) == (403, "protected")
    rude.post(f"/api/web/people/{colleague.id}/report", reason="other").raise_for_status()
    assert (len(reports_on(ruta, colleague)), reports_on(colleague, colleague)) == (1, [])
