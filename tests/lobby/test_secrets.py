"""Every route and socket, walked by those who have no business with a player's cards."""

import json
import re

import pytest

from kozyr.puzzles.puzzle import posed
from kozyr.puzzles.shipped import puzzles_of
from kozyr.server.description import PRIVATE_ROUTERS, PUBLIC_ROUTERS, describe
from kozyr.server.static import atlas
from tests.harness.club import http
from tests.harness.programs import TableSocket
from tests.lobby.company import open_table, people, start

ROUTES = [
    (method.upper(), path)
    for path, methods in describe(*PUBLIC_ROUTERS, atlas.router, *PRIVATE_ROUTERS)["paths"].items()
    for method in methods
]
# With these, a call is refused for who makes it and not for its shape.
BODY = {"seat": 0, "other": 1, "occupant": "bot:easy", "claim": 1, "approve": True, "text": "hello"}
# What anybody may do to their own seat or their own sign-in, and opening a table of their own.
ONES_OWN = re.compile("POST .*(leave|sign-out|daily)")


def table_with_secrets(club):
    ona, jonas, watcher = people(club, 3)
    table = open_table(ona, ["open"], "penki-kirciai", public=True, rated=True, options={})
    jonas.join(table)
    start(table, [ona, jonas])
    return table, ona, jonas, watcher


def walk(club, headers, table, victim):
    """All that the club says to these calls, whether it grants them or refuses."""
    said = [http.get(f"{club.url}/t/{table}", headers=headers).text]
    for method, path in ROUTES:
        path = re.sub(r"\{\w*table\w*\}", table, path).replace("{game}", "penki-kirciai")
        path = re.sub(r"\{\w+\}", victim.id, path)
        if not (ONES_OWN.match(f"{method} {path}") and headers):
            body = {**BODY, "person": victim.id, "table": table} if method != "GET" else None
            reply = http.request(method, club.url + path, json=body, headers=headers)
            assert reply.status_code < 500, path
            said.append(without_a_shipped_puzzle(reply))
    with TableSocket(club, table, "?chat", **headers) as socket:
        while not any(message["type"] == "chat" for message in socket.received):
            socket.receive()
        for action in victim.state(table)["view"]["hand"]:
            assert socket.act(action)["type"] == "error"
        said += [without_public_cards(message) for message in socket.received]
    return "\n".join(said)


def without_a_shipped_puzzle(reply):
    """Its cards are of no table."""
    puzzle = reply.json()["puzzle"] if '"puzzle":{' in reply.text else None
    if puzzle is None:
        return reply.text
    assert puzzle == posed(puzzles_of("penki-kirciai")[puzzle["id"]])
    return json.dumps({**reply.json(), "puzzle": None})


def without_public_cards(message):
    """The ladder lists the whole pack, and an error may repeat the card that was sent."""
    view = {**(message.get("view") or {}), "ladder": None}
    return json.dumps({**message, "view": view, "message": None}, ensure_ascii=False)


@pytest.mark.parametrize("walker", ["stranger", "spectator", "another seat"])
def test_nobody_else_finds_a_secret_or_an_action(club, walker):
    table, ona, jonas, watcher = table_with_secrets(club)
    # The other seat is the one that is not to act, so that none of its cards can be a legal play.
    victim, other = (ona, jonas) if ona.state(table)["view"]["legal"] else (jonas, ona)
    victim.web(table, "chat", phrase="well-played").raise_for_status()
    before = victim.state(table)
    headers = {"stranger": {}, "spectator": watcher.headers, "another seat": other.headers}[walker]

    said = walk(club, headers, table, victim)

    after = victim.state(table)
    assert (after["version"], after["view"]) == (before["version"], before["view"])
    assert victim.get("/api/web/hello").json()["me"]["name"] == victim.name
    assert before["commitment"] in said
    assert [
        card for card in before["view"]["hand"] if re.search(f'"{card}"(?!: "<svg)', said)
    ] == []
    assert ("well-played" in said) == (walker == "another seat")
    assert victim.token not in said
    assert set(re.findall(r"\b[0-9a-f]{64}\b", said)) == {before["commitment"]}
