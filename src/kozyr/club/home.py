"""What the home page says of today: a person's deals and puzzles, and who is about."""

import json
from collections.abc import Sequence
from typing import TypedDict

from sqlalchemy import Connection

from kozyr.bots.parts import has_expert
from kozyr.club.daily.dates import shifted, streak_of
from kozyr.club.daily.pages import OwnTry, own_try, people_shown
from kozyr.club.daily.standings import Standings
from kozyr.club.lobby.listing import has_room
from kozyr.club.lobby.public_tables import LINES_SHOWN, Page
from kozyr.club.people.friends import circle_of
from kozyr.rules.games import GAMES
from kozyr.store import days, mistakes
from kozyr.store.announcements import Announcement, standing
from kozyr.store.blocks import kept_from
from kozyr.store.clock import now
from kozyr.store.days import Try
from kozyr.store.listings import waiting_lines
from kozyr.store.online import count_online

NAMED = 4


class GameToday(TypedDict):
    game: str
    own: OwnTry | None
    mistakes: int


class Somebody(TypedDict):
    id: str
    name: str


class Today(TypedDict):
    announcements: list[Announcement]
    games: list[GameToday]
    streak: int
    friends: list[Somebody]
    """Those who are in now. Of anybody else who is, only the number is told."""
    others: int
    open_tables: int
    lately: list[Somebody]
    """A few who have played today's deals or yesterday's."""


def _games(db: Connection, tries: Sequence[Try], viewer: str) -> list[GameToday]:
    standings = Standings(tries)
    own = {each.game: own_try(standings, each) for each in tries if each.person_id == viewer}
    return [
        {
            "game": game,
            "own": own.get(game),
            "mistakes": len(mistakes.due(db, viewer, game, now(db))),
        }
        for game in filter(has_expert, GAMES)
    ]


def _lately(db: Connection, tries: Sequence[Try], viewer: str) -> list[Somebody]:
    unwanted = {None, viewer, *kept_from(db, viewer)}
    played = (each for each in reversed(tries) if each.status == "finished")
    latest = {each.person_id: each for each in played if each.person_id not in unwanted}
    shown = people_shown(db, list(latest.values())[:NAMED], viewer)
    return [{"id": one.id, "name": one.name} for one in shown.values()]


def _open_tables(db: Connection, viewer: str) -> int:
    """As the lobby would offer them."""
    lines = Page({text: json.loads(text) for text in waiting_lines(db, LINES_SHOWN)})
    return sum(map(has_room, lines.without({viewer, *kept_from(db, viewer)}).values()))


def today_for(db: Connection, person: str | None, today: str) -> Today:
    viewer, tries = person or "", days.tries_between(db, shifted(today, -1), today)
    here = [each.person for each in circle_of(db, viewer) if each.whereabouts not in (None, "away")]
    return {
        "announcements": standing(db),
        "games": _games(db, [each for each in tries if each.date == today], viewer),
        "streak": streak_of(days.dates_finished_by(db, viewer), today)["now"],
        "friends": [{"id": one.id, "name": one.name} for one in here[:NAMED]],
        "others": max(0, count_online(db, person, now(db)) - len(here[:NAMED])),
        "open_tables": _open_tables(db, viewer),
        "lately": _lately(db, tries, viewer),
    }
