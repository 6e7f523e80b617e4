"""A push's words. It is made of a kind, a game and an address, so it can hold no card."""

from collections.abc import Mapping
from typing import TypeAlias, TypedDict, get_args

from kozyr.store.notices import LeagueKind, TableKind, TournamentKind
from kozyr.store.pushes import TURN, Push

Words: TypeAlias = Mapping[str, Mapping[str, str]]
"""By language: each game's title, and the sentences in web/src/locales/previews.json."""

_FAMILIES = {
    "table": (TURN, *get_args(TableKind)),
    "tournament": get_args(TournamentKind),
    "league": get_args(LeagueKind),
}
_ADDRESSES = {"table": "/t/{}", "tournament": "/e/{}", "league": "/leagues/{}"}
# The notice has the key to a partner's seat, or says more than the table would.
_BY_WAY_OF_THE_NOTICES = ("invited", "removed", "table_closed", "cancelled")


class Message(TypedDict):
    title: str
    body: str
    address: str
    tag: str


def message_of(push: Push, club_name: str, words: Mapping[str, str]) -> Message:
    family = next((name for name, kinds in _FAMILIES.items() if push.kind in kinds), "account")
    sentence = words.get(f"push-{push.kind}") or words[f"push-{family}"]
    address = "/news" if push.kind in _BY_WAY_OF_THE_NOTICES else _ADDRESSES.get(family, "/news")
    return {
        "title": club_name,
        "body": f"{words[push.game]}: {sentence}" if push.game in words else sentence,
        "address": "/" if push.kind == "announcement" else address.format(push.place),
        "tag": push.place or push.kind,
    }
