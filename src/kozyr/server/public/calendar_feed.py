"""iCalendar feeds."""

import hmac
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from fastapi import Request, Response

from kozyr.server.context import Context
from kozyr.server.entry import check_entry, right_pass


class FeedEvent(NamedTuple):
    id: str
    summary: str
    path: str
    starts_at: int
    ends_at: int


def moment_of(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds // 1000, UTC)


def _feed_key(context: Context) -> str:
    """It opens a closed club's feeds and nothing else, until the entry code changes."""
    return context.keyed_hash(f"feed {right_pass(context)}")


def with_feed_key(context: Context, path: str) -> str:
    joiner = "&" if "?" in path else "?"
    return f"{path}{joiner}key={_feed_key(context)}" if context.settings.entry_code else path


def check_feed_key(context: Context, request: Request, key: str) -> None:
    if not key.isascii() or not hmac.compare_digest(key, _feed_key(context)):
        check_entry(context, request)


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


def feed_of(context: Context, request: Request, name: str, events: Iterable[FeedEvent]) -> Response:
    import icalendar  # Many clubs never need it.

    feed, club_url = icalendar.Calendar(), context.addresses.for_friends(request)
    feed.add("prodid", "-//Kozyr//Tournaments//EN")
    feed.add("version", "2.0")
    feed.add("x-wr-calname", _text(name))
    feed.add_component(_utc())
    for each in events:
        event = icalendar.Event()
        event.add("uid", f"{each.id}@{context.club.id}.kozyr")
        event.add("summary", _text(each.summary))
        event.add("url", club_url + each.path)
        event.add("dtstamp", moment_of(context.club.clock.now()))
        event.add("dtstart", moment_of(each.starts_at))
        event.add("dtend", moment_of(each.ends_at))
        feed.add_component(event)
    return Response(feed.to_ical(), media_type="text/calendar")
