"""Plays a match at a Kozyr club. Give it a table's link to join, or the club's address."""

import json
import os
import sys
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


def post(url: str, token: str, **body: Any) -> Any:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    try:
        return json.load(urlopen(Request(url, json.dumps(body).encode(), headers), timeout=30))
    except HTTPError as refusal:
        sys.exit(f"The club refused: {refusal.read().decode()}")
    except (OSError, ValueError) as error:
        sys.exit(f"No club answers at {sys.argv[1]}: {error}")


link = urlsplit(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
api, table = f"{link.scheme}://{link.netloc}/api", link.path.partition("/t/")[2]
token = os.environ.get("KOZYR_TOKEN") or post(f"{api}/guests", "", name="Robot")["token"]
if not table:
    seats = ["me", "bot:easy", "bot:easy", "bot:easy"]
    table = post(f"{api}/tables", token, game="kozel", seats=seats, pace="instant")["id"]
print("I have seat", post(f"{api}/tables/{table}/join", token)["seat"])

url = f"{api}/tables/{table}/ws".replace("http", "ws", 1)
with connect(url, additional_headers={"Authorization": f"Bearer {token}"}) as socket:
    for message in map(json.loads, socket):
        match message:
            case {"type": "state", "status": "finished", "previous_deal": last}:
                print("Final scores:", last["result"]["scores"])
                break
            case {"type": "state", "status": "abandoned"}:
                sys.exit("The match was abandoned.")
            case {"type": "state", "view": view, "version": version} if view and view["legal"]:
                act = {"type": "act", "id": uuid4().hex, "version": version}
                socket.send(json.dumps({**act, "action": choose(view)}))
            case {"type": "error", "code": "stale_version"}:
                print("Too late: that turn is over.")  # A newer state is already on its way.
            case {"type": "error", "message": why}:
                sys.exit(why)
