"""What a messenger shows for an invitation link. It runs no script, so this goes in the page."""

import json
from html import escape
from pathlib import Path

from kozyr.club.table.state import Table


def servers_words(client: Path) -> dict[str, dict[str, str]]:
    """By language: the few that the server says by itself, in previews and pushes."""
    file = client / "previews.json"
    words: dict[str, dict[str, str]] = json.loads(file.read_bytes()) if file.exists() else {}
    return words


class Previews:
    def __init__(self, client: Path) -> None:
        self._words = servers_words(client)

    def tags(self, table: Table, club_url: str) -> str:
        """In the host's language, which is likeliest to be their friends'."""
        words = self._words.get(table.opened.language, {})
        host = table.seat_of(table.host)
        name = table.seats[host].name if host is not None and table.status == "waiting" else ""
        line = words.get("invites" if name else "playing", "")
        properties = {
            "type": "website",
            "title": words.get(table.opened.game, table.opened.game),
            "description": line.replace("NAME", name),
            "image": f"{club_url}/preview.jpg",
        }
        tags = (
            f'<meta property="og:{key}" content="{escape(text)}">'
            for key, text in properties.items()
        )
        return "".join(tags)
