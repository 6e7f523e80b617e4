"""Tournaments for other programs: the public list, a calendar feed, and results as CSV."""

import asyncio
import hmac
from datetime import UTC, datetime, timedelta
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from kozyr.club.tournaments.plan import Format
from kozyr.server.context import Context, TheContext
from kozyr.server.entry import check_entry, right_pass
from kozyr.server.public.results_csv import results_csv
from kozyr.server.schemas.tournaments import Overview

router = APIRouter(prefix="/api")
private_router = APIRouter(prefix="/api/web")


class ListedTournament(BaseModel):
    id: str
    game: str
    format: Format
    starts_at: datetime
    name: str
    url: str


class TournamentList(BaseModel):
    tournaments: list[ListedTournament]


class FeedAddress(BaseModel):
    path: str


def _moment(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds // 1000, UTC)


@router.get("/tournaments")
async def list_tournaments(request: Request, context: TheContext) -> TournamentList:
    """The public tournaments that are coming or running, the soonest first."""
    club_url = context.addresses.for_friends(request)
    overviews = [
        Overview.of(*each)
        for each in await context.club.tournaments.lists.live(context.club.clock.now())
    ]
    return TournamentList(
        tournaments=[
            ListedTournament(
                id=each.id,
                game=each.game,
                format=each.format,
                starts_at=_moment(each.starts_at),
                name=each.name,
                url=f"{club_url}/e/{each.id}",
            )
            for each in overviews
        ]
    )


def _feed_key(context: Context) -> str:
    """It opens a closed club's feed and nothing else, until the entry code changes."""
    return context.keyed_hash(f"feed {right_pass(context)}")


def _text(words: str) -> Any:
    """The library would take a backslash and an N for a new line, and so escapes only the rest."""
    from icalendar import vText

    class Text(vText):
        def to_ical(self) -> bytes:
            return b"\\\\".join(vText(part).to_ical() for part in words.split("\\"))

    return Text(words)


def _utc() -> Any:
    """A calendar must hold some component, even when no tournament is planned."""
    import icalendar

    zone, always = icalendar.Timezone(), icalendar.TimezoneStandard()
    zone.add("tzid", "UTC")
    always.add("dtstart", datetime(1970, 1, 1))
    always.add("tzoffsetfrom", timedelta())
    always.add("tzoffsetto", timedelta())
    zone.add_component(always)
    return zone


@router.get("/tournaments.ics", response_class=Response)
async def calendar_feed(request: Request, context: TheContext, key: str = "") -> Response:
    """The same, as an iCalendar feed. In a closed club, `key` stands for the entry code."""
    import icalendar  # Many clubs never need it.

    if not key.isascii() or not hmac.compare_digest(key, _feed_key(context)):
        check_entry(context, request)
    feed, club_url = icalendar.Calendar(), context.addresses.for_friends(request)
    for name, value in {
        "prodid": "-//Kozyr//Tournaments//EN",
        "version": "2.0",
        "x-wr-calname": _text(context.settings.name),
    }.items():
        feed.add(name, value)
    feed.add_component(_utc())
    for each in (
        Overview.of(*listed)
        for listed in await context.club.tournaments.lists.live(context.club.clock.now())
    ):
        event = icalendar.Event()
        event.add("uid", f"{each.id}@{context.club.id}.kozyr")
        kind = f"{each.game.replace('-', ' ').title()}: {each.format}"
        event.add("summary", _text(each.name or kind))
        event.add("url", f"{club_url}/e/{each.id}")
        for name, at in {
            "dtstamp": context.club.clock.now(),
            "dtstart": each.starts_at,
            "dtend": each.ends_at,
        }.items():
            event.add(name, _moment(at))
        feed.add_component(event)
    return Response(feed.to_ical(), media_type="text/calendar")


@private_router.get("/calendar-feed")
async def feed_address(context: TheContext) -> FeedAddress:
    key = f"?key={_feed_key(context)}" if context.settings.entry_code else ""
    return FeedAddress(path=f"/api/tournaments.ics{key}")


@private_router.get(
    "/tournaments/{id}/results.csv", response_class=Response, include_in_schema=False
)
async def results(id: str, context: TheContext) -> Response:
    # Without the mark, Excel reads any alphabet but the Latin as gibberish.
    text = await asyncio.to_thread(results_csv, await context.club.tournaments.state(id))
    return Response(text.encode("utf-8-sig"), media_type="text/csv")
