"""Plays at a Kozyr club. Give it a table's link, a tournament's link, or the club's address."""

import json
import os
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen
from uuid import uuid4

from websockets.sync.client import connect

import kozyr


def choose(view: kozyr.View) -> str:
    """Change this, and the bot is yours. Any of view["legal"] will do."""
    return kozyr.Bot("normal").choose(view)


def call(path: str, body: dict[str, Any] | None = None) -> Any:
    """A POST if it has a body, and otherwise a GET."""
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    sent = None if body is None else json.dumps(body).encode()
    try:
        return json.loads(urlopen(Request(api + path, sent, headers), timeout=30).read() or "null")
    except HTTPError as refusal:
        sys.exit(f"The club refused: {refusal.read().decode()}")
    except (OSError, ValueError) as error:
        sys.exit(f"No club answers at {sys.argv[1]}: {error}")


def play(table: str) -> bool:
    """False if the match was abandoned."""
    print("I have seat", call(f"/tables/{table}/join", {})["seat"])
    url = f"{api}/tables/{table}/ws".replace("http", "ws", 1)
    with connect(url, additional_headers={"Authorization": f"Bearer {token}"}) as socket:
        for message in map(json.loads, socket):
            match message:
                case {"type": "state", "status": "finished", "previous_deal": last}:
                    print("Final scores:", last["result"]["scores"])
                    return True
                case {"type": "state", "status": "abandoned"}:
                    break
                case {"type": "state", "view": view, "version": version} if view and view["legal"]:
                    act = {"type": "act", "id": uuid4().hex, "version": version}
                    socket.send(json.dumps({**act, "action": choose(view)}))
                case {"type": "error", "code": "stale_version"}:
                    print("Too late: that turn is over.")  # A newer state is already on its way.
                case {"type": "error", "message": why}:
                    sys.exit(why)
    return False


def play_tournament(tournament: str) -> None:
    call(f"/tournaments/{tournament}/enter", {})
    while (status := call(f"/tournaments/{tournament}")["status"]) in ("coming", "running"):
        for table in call("/me/tables")["tables"]:
            if table["tournament"] == tournament:
                play(table["id"])
        time.sleep(1)
    print(f"The tournament is {status}.")


link = urlsplit(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
api, token = f"{link.scheme}://{link.netloc}/api", os.environ.get("KOZYR_TOKEN", "")
token = token or call("/guests", {"name": "Robot"})["token"]
AMONG_BOTS = {"game": "kozel", "seats": ["me", *["bot:easy"] * 3], "pace": "instant"}
if link.path.startswith("/e/"):
    play_tournament(link.path.removeprefix("/e/"))
elif not play(link.path.partition("/t/")[2] or call("/tables", AMONG_BOTS)["id"]):
    sys.exit("The match was abandoned.")
