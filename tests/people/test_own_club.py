"""The settings file, and a club that is closed by an entry code."""

import re
from urllib.parse import quote

import pytest
from websockets.exceptions import InvalidStatus

from kozyr.club.settings import BadSettings, ClubSettings, file_in, read_settings
from kozyr.server.description import PRIVATE_ROUTERS, describe
from kozyr.server.public import tables
from kozyr.server.static import atlas
from tests.harness.club import ClubProcess, http
from tests.harness.programs import TableSocket, refusal
from tests.people.members import at_the_door

WRITTEN = '# Our own.\r\nname = "Клуб «Ožys»"\r\nentry_code = "Дама треф"\r\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("name", ["kozyr.toml", "kozyr.toml.txt"])
def test_a_file_from_notepad_works(tmp_path, encoding, name):
    (tmp_path / name).write_bytes(WRITTEN.encode(encoding))
    assert read_settings(file_in(tmp_path)) == ClubSettings("Клуб «Ožys»", "Дама треф")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b'entrycode = "x"', "'entrycode' is not a setting. Did you mean entry_code?"),
        (b'[club]\nname = "x"', "'club' is not a setting. There are: name, entry_code"),
        (b"entry_code = 1234", "entry_code cannot be used. It must be text, in double quotes"),
        (b'entry_code = " "', "entry_code cannot be used"),
        (b'name = ""', "name cannot be used"),
        ("\nname = “Ours”".encode(), "line 2.*straight quotes"),
        ('\nname = "Клуб"'.encode("cp1251"), "line 2 is not UTF-8"),
    ],
)
def test_a_mistake_is_named(tmp_path, saved, cause):
    (tmp_path / "kozyr.toml").write_bytes(saved)
    with pytest.raises(BadSettings, match=f"kozyr.toml: .*{cause}"):
        read_settings(file_in(tmp_path))


def test_the_environment_overrides_the_file_unless_it_is_empty(tmp_path, monkeypatch):
    (tmp_path / "kozyr.toml").write_bytes(WRITTEN.encode())
    monkeypatch.setenv("KOZYR_NAME", "Ours")
    monkeypatch.setenv("KOZYR_ENTRY_CODE", "")
    assert read_settings(file_in(tmp_path)) == ClubSettings("Ours", "Дама треф")
    with pytest.raises(BadSettings, match="Cannot read"):
        read_settings(tmp_path / "mistyped.toml")


@pytest.mark.slow
def test_a_closed_club_refuses_every_route_and_socket_without_its_code(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "kozyr.toml").write_bytes(WRITTEN.encode("utf-16"))
    with ClubProcess(tmp_path) as club:
        code = {"Kozyr-Entry-Code": quote("дама ТРЕФ")}
        guest = http.post(f"{club.url}/api/guests", json={"name": "Ona"}, headers=code).json()
        token = {"Authorization": f"Bearer {guest['token']}"}
        plan = {"game": "penki-kirciai", "seats": ["me", "open"]}
        table = http.post(f"{club.url}/api/tables", json=plan, headers=code | token).json()["id"]

        paths = describe(tables.router, atlas.router, *PRIVATE_ROUTERS)["paths"]
        for path in paths.keys() - {"/api/web/hello", "/api/web/enter"}:
            for method in paths[path]:
                url = club.url + re.sub(r"\{.*?\}", table, path)
                assert refusal(http.request(method, url, headers=token)) == (
                    403,
                    "entry_code_needed",
                )
        with pytest.raises(InvalidStatus, match="403"):
            TableSocket(club, table, **token)
        hello = http.get(f"{club.url}/api/web/hello", headers=token).json()
        assert (hello["me"], hello["club_name"]) == (None, "Клуб «Ožys»")
        assert http.get(f"{club.url}/t/{table}").text == http.get(club.url).text
        assert "Ona" in http.get(f"{club.url}/t/{table}", headers=code).text

        cookie = at_the_door(club, "enter", code="Дама треф").headers["set-cookie"].split(";")[0]
        guesses = [refusal(at_the_door(club, "enter", code=str(each))) for each in range(11)]
        assert guesses == [(403, "wrong_entry_code")] * 10 + [(429, "rate_limited")]
        with TableSocket(club, table, Cookie=cookie) as socket:
            assert socket.state["status"] == "waiting"
