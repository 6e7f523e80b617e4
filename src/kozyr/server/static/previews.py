"""What a messenger shows for an invitation link. It runs no script, so this goes in the page."""

import json
from html import escape
from pathlib import Path

from kozyr.club.table.state import Table


class Previews:
    def __init__(self, client: Path) -> None:
        file = client / "previews.json"
        self._words = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}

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
