"""The table of one try: opening it, noting its deals, and closing it."""

import hmac
from collections.abc import Iterator
from functools import partial

import msgspec
from msgspec import structs
from sqlalchemy import Connection

from kozyr.club.refusal import Refusal
from kozyr.club.table.events import (
    THE_CLUB,
    Abandoned,
    Event,
    Pace,
    Revealed,
    RoundTerms,
    SeatCleared,
    SeatTaken,
)
from kozyr.club.table.opening import TablePlan, badge_of, opening_of, table_id_from
from kozyr.club.table.state import Table
from kozyr.club.tournaments.tables import result_of
from kozyr.rules.games import GAMES
from kozyr.store import days
from kozyr.store.days import Day, Try
from kozyr.store.engine.database import Query
from kozyr.store.people import Person

DEALS, SEAT = 4, 0
EXPERT = "expert"
BOTS = (EXPERT, "normal")
"""These try the deals too: one sets the mark, and the other is somebody to beat."""


def day_over() -> Refusal:
    return Refusal("day_over", "That day has ended. Its deals can be played no more.")


def table_id(club_secret: str, day: Day, player: str) -> str:
    """Always the same, so that nobody can have two tries. `player` is a person's id or a level."""
    named = f"try|{day.date}|{day.game}|{player}"
    return table_id_from(hmac.digest(club_secret.encode(), named.encode(), "sha256"))


def _opening(day: Day, by: str, pace: Pace, sitting: Event) -> list[Event]:
    game = GAMES[day.game]
    preset = game.presets[0]
    options = {**preset.options, **game.round_options}
    plan = TablePlan(day.game, options, ["open"] * preset.seats, pace, None, private=True)
    opened = structs.replace(
        opening_of(plan, by),
        secret=day.secret,
        bot_seed=day.bot_seed,
        day=day.date,
        round=RoundTerms("", 0, DEALS, first_board=1),
    )
    experts = [SeatCleared(THE_CLUB, seat, EXPERT) for seat in range(preset.seats) if seat != SEAT]
    return [opened, *experts, sitting]


def persons_opening(day: Day, person: Person) -> list[Event]:
    sitting = SeatTaken(person.id, SEAT, person.name, badge=badge_of(person))
    return _opening(day, person.id, "normal", sitting)


def bots_opening(day: Day, level: str) -> list[Event]:
    return _opening(day, THE_CLUB, "instant", SeatCleared(THE_CLUB, SEAT, level))


def closed(table: Table) -> list[Event]:
    """A bot's try goes on, since it gains nothing by the secret and the standings need it."""
    return [Abandoned(THE_CLUB)] if table.people and not table.is_over else []


def revealed(table: Table) -> list[Event]:
    return [] if table.revealed else [Revealed()]


def _begin(db: Connection, begun: Try) -> None:
    if not days.is_open(db, begun.date, begun.game):
        raise day_over()
    days.add_try(db, begun)


def try_noted(before: Table, after: Table) -> Iterator[Query[None]]:
    """For the commit that changes the table."""
    if (date := after.opened.day) and not before.is_over:
        seat, deals = after.seats[SEAT], msgspec.json.encode(result_of(after, 0).deals).decode()
        now = Try(after.id, date, after.opened.game, seat.person, seat.bot, after.status, deals)
        yield partial(days.update_try, now=now) if before.deals else partial(_begin, begun=now)
