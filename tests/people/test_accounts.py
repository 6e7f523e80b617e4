import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.harness.club import http, run_kozyr
from tests.harness.programs import Program, TableSocket, refusal
from tests.people.members import (
    PASSWORD,
    Member,
    assert_hung_up,
    at_the_door,
    rename,
    token_in,
    unused,
    whose,
)

pytestmark = pytest.mark.slow


def sign_in(member, password=PASSWORD, **other):
    return at_the_door(member.club, "sign-in", **{"name": member.name, **other}, password=password)


def test_a_member_signs_in_and_out_on_one_device_and_stays_on_the_other(club):
    ona = Member(club)
    table = ona.create("kozel", ["me", "open", "open", "open"])
    assert refusal(sign_in(ona, "king of clubs")) == (403, "wrong_password")
    assert refusal(sign_in(ona, name="Nobody\x00")) == (404, "no_member")
    phone = token_in(sign_in(ona, f"{PASSWORD} ", name=f" {ona.name.upper()}"))
    with TableSocket(club, table, Authorization=f"Bearer {phone}") as socket:
        assert socket.state["you"]["seat"] == 0
        http.post(f"{club.url}/api/web/sign-out", headers={"Authorization": f"Bearer {phone}"})
        assert_hung_up(socket.socket)
    assert (whose(club, phone), whose(club, ona.token)) == (None, ona.id)
    with closing(sqlite3.connect(club.data / "kozyr.sqlite3")) as db:
        stored = db.execute("SELECT * FROM accounts WHERE person_id = ?", [ona.id]).fetchone()
    assert stored[1].startswith("$argon2id$")
    assert ona.code.replace("-", "") not in str(stored).replace("-", "")


def test_a_new_password_signs_out_the_other_devices(club):
    ona = Member(club)
    phone = token_in(sign_in(ona))

    def change(old, new):
        return ona.post("/api/web/me/password", password=old, new_password=new)

    assert refusal(change("not the one", "septyni kryžių")) == (403, "wrong_password")
    assert refusal(change(PASSWORD, "short")) == (400, "bad_password")
    change(PASSWORD, "septyni kryžių").raise_for_status()
    assert (whose(club, phone), whose(club, ona.token)) == (None, ona.id)
    assert refusal(sign_in(ona)) == (403, "wrong_password")
    assert whose(club, token_in(sign_in(ona, "septyni kryz\u030ciu\u0328"))) == ona.id


def test_a_recovery_code_works_once(club):
    ona = Member(club)

    def recover(code, password="a new password"):
        return at_the_door(club, "recover", name=ona.name, code=code, password=password)

    renewed = ona.post("/api/web/me/recovery-code", password=PASSWORD).json()["recovery_code"]
    for wrong in ("", ona.code):
        assert refusal(recover(wrong)) == (403, "wrong_recovery")
    assert refusal(recover(renewed, "short")) == (400, "bad_password")
    with ThreadPoolExecutor() as both:
        replies = both.map(recover, [renewed.replace("-", " ")] * 2)
    won, lost = sorted(replies, key=lambda reply: reply.status_code)
    assert refusal(lost) == (403, "wrong_recovery")
    assert (whose(club, ona.token), whose(club, token_in(won))) == (None, ona.id)
    assert recover(won.json()["recovery_code"]).is_success


def test_nobody_can_pass_for_a_member(club):
    name = unused("Вера")
    alike = name.replace("Вера", "BEPA")
    earlier, vera = Program(club, alike), Program(club, "Vera")
    vera.post("/api/web/register", name=name, password=PASSWORD).raise_for_status()
    other = Program(club, "Jonas")
    for reply in (
        other.post("/api/web/register", name=alike, password=PASSWORD),
        rename(other, alike),
        at_the_door(club, "me", name=alike),
    ):
        assert refusal(reply) == (409, "name_taken")
    assert other.get("/api/web/hello").json()["me"]["member"] is False
    for guest in (earlier, Program(club, alike)):
        assert guest.get("/api/web/hello").json()["me"]["name"][:-4] == alike
    rename(vera, unused("Vera")).raise_for_status()
    assert rename(other, alike).json()["name"] == alike


def test_settings_from_two_devices_add_up_and_the_avatar_comes_to_the_table(club):
    ona = Member(club)
    for changes in ({"theme": "dark", "volume": 30}, {"mute": True}):
        ona.post("/api/web/me/settings", changes=changes).raise_for_status()
    too_many = {f"setting{number}": True for number in range(200)}
    assert refusal(ona.post("/api/web/me/settings", changes=too_many)) == (413, "too_large")
    kept = ona.get("/api/web/hello").json()["settings"]
    assert kept == {"theme": "dark", "volume": 30, "mute": True}
    assert refusal(ona.post("/api/web/me/avatar", avatar="<img>")) == (400, "bad_request")
    ona.post("/api/web/me/avatar", avatar="cat").raise_for_status()
    assert ona.state(ona.create("penki-kirciai", ["me", "open"]))["seats"][0]["avatar"] == "cat"


def test_a_bot_accounts_token_can_be_revoked_and_replaced(club):
    ona = Member(club)
    bot = ona.post("/api/web/me/bots", name=unused("Ona's bot")).json()
    table, bearer = ona.create("penki-kirciai", ["me", "open"]), f"Bearer {bot['token']}"
    http.post(f"{club.url}/api/tables/{table}/join", headers={"Authorization": bearer})
    breeding = http.get(f"{club.url}/api/web/me/bots", headers={"Authorization": bearer})
    assert refusal(breeding) == (403, "members_only")
    with TableSocket(club, table, Authorization=bearer) as socket:
        assert [seat["bot_account"] for seat in socket.state["seats"]] == [False, True]
        ona.post(f"/api/web/me/bots/{bot['id']}/revoke").raise_for_status()
        assert_hung_up(socket.socket)
    assert [each["has_token"] for each in ona.get("/api/web/me/bots").json()] == [False]
    token = ona.post(f"/api/web/me/bots/{bot['id']}/token").json()["token"]
    assert (whose(club, bot["token"]), whose(club, token)) == (None, bot["id"])
    ona.post("/api/web/me/delete", password=PASSWORD).raise_for_status()
    assert whose(club, token) is None


def test_guessing_is_cut_short_and_the_operator_resets_a_password_while_the_club_runs(own_club):
    ona = Member(own_club)
    with ona.connect(ona.create("penki-kirciai", ["me", "open"])) as socket:
        printed = run_kozyr("reset-password", ona.name, "--data", own_club.data).stdout
        # Each spelling of the name counts against the one account.
        guesses = [refusal(sign_in(ona, name=name)) for name in [ona.name, ona.name.lower()] * 6]
        assert guesses == [(403, "wrong_password")] * 10 + [(429, "rate_limited")] * 2
        assert_hung_up(socket.socket)
    code = printed.split()[-1]
    recovered = at_the_door(own_club, "recover", name=ona.name, code=code, password=PASSWORD)
    assert whose(own_club, token_in(recovered)) == ona.id
