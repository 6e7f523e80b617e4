"""Tournaments for other programs: the public list, a calendar feed, and results as CSV."""

import csv
import io
from datetime import UTC, datetime

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from kozyr.club.clock import now
from kozyr.club.tournaments.plan import Format
from kozyr.club.tournaments.scoring import standings
from kozyr.server.context import TheContext
from kozyr.server.tournaments.shapes import Billing

router = APIRouter(prefix="/api")


class ListedTournament(BaseModel):
    id: str
    game: str
    format: Format
    starts_at: datetime
    name: str
    url: str


class TournamentList(BaseModel):
    tournaments: list[ListedTournament]


def _moment(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds // 1000, UTC)


@router.get("/tournaments")
async def list_tournaments(request: Request, context: TheContext) -> TournamentList:
    """The public tournaments that are coming or running, the soonest first."""
    club_url = context.addresses.for_friends(request)
    billings = [Billing.of(*each) for each in await context.club.office.store.live()]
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
            for each in billings
        ]
    )


@router.get("/tournaments.ics", response_class=Response)
async def calendar_feed(request: Request, context: TheContext) -> Response:
    """The same, as an iCalendar feed."""
    import icalendar  # Many clubs never need it.

    feed, club_url = icalendar.Calendar(), context.addresses.for_friends(request)
    for name, value in {
        "prodid": "-//Kozyr//Tournaments//EN",
        "version": "2.0",
        "x-wr-calname": context.settings.name,
    }.items():
        feed.add(name, value)
    for each in (Billing.of(*listed) for listed in await context.club.office.store.live()):
        event = icalendar.Event()
        event.add("uid", f"{each.id}@{context.club.id}.kozyr")
        event.add("summary", each.name or f"{each.game.replace('-', ' ').title()}: {each.format}")
        event.add("url", f"{club_url}/e/{each.id}")
        for name, at in {
            "dtstamp": now(),
            "dtstart": each.starts_at,
            "dtend": each.ends_at,
        }.items():
            event.add(name, _moment(at))
        feed.add_component(event)
    return Response(feed.to_ical(), media_type="text/calendar")


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts with one of these as a formula."""
    return f"'{name}" if name.startswith(tuple("=+-@＝＋－＠")) else name


@router.get("/web/tournaments/{id}/results.csv", response_class=Response, include_in_schema=False)
async def results_csv(id: str, context: TheContext) -> Response:
    story, text = await context.club.office.story(id), io.StringIO()
    rounds = [f"round {number}" for number in range(1, len(story.rounds) + 1)]
    sheet = csv.writer(text)
    sheet.writerow(["place", "player", "team", "score", "opponents", *rounds, "note"])
    for each in standings(story):
        scores = [
            None if score is None else round(score, 2)
            for score in (each.score, each.opponents, *each.by_round)
        ]
        for person in each.people:
            name = story.entrants[person].name if person in story.entrants else ""
            sheet.writerow(
                [each.place, _as_text(name), each.team + 1, *scores, story.out.get(person)]
            )
    # Without the mark, Excel reads any alphabet but the Latin as gibberish.
    return Response(text.getvalue().encode("utf-8-sig"), media_type="text/csv")
