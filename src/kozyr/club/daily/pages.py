"""What one viewer is told of a day. Others' results would give deals away, so they come last."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from sqlalchemy import Connection

from kozyr.club.daily.dates import Streak, shifted, streak_of
from kozyr.club.daily.standings import Compared, Ranked, Standings
from kozyr.club.daily.tables import DEALS
from kozyr.club.people.rights import is_on_probation
from kozyr.store import days
from kozyr.store.clock import now
from kozyr.store.days import Try
from kozyr.store.friends import ties_of, with_ids
from kozyr.store.people import Person

WEEK = 7
LEADERS = 20


class OwnTry(TypedDict):
    table: str
    is_over: bool
    deals: list[Compared]
    points: int


class DayLine(TypedDict):
    place: int
    person: str | None
    name: str
    avatar: str
    bot: str | None
    is_friend: bool
    points: int
    gain: int
    marks: list[int]
    """The points of each deal of a day, or of each day of a week."""
    table: str | None
    """A bot's, once the day is revealed."""


class DayPage(TypedDict):
    date: str
    is_today: bool
    ends_at: int
    deals: int
    players: int
    own: OwnTry | None
    day: list[DayLine] | None
    """None while the viewer may still play."""
    week: list[DayLine]
    earlier: str | None
    """The last day of the week before this one that anybody played."""
    streak: Streak


def own_try(standings: Standings, played: Try) -> OwnTry:
    deals = standings.compared(played)
    return {
        "table": played.table_id,
        "is_over": played.status != "playing",
        "deals": deals,
        "points": sum(deal["points"] for deal in deals),
    }


def people_shown(db: Connection, tries: Sequence[Try], viewer: str | None) -> dict[str, Person]:
    """By id. Nobody is listed who is banned, or whose name strangers are not to see."""
    found = with_ids(db, {each.person_id for each in tries if each.person_id})
    return {
        one.id: one
        for one in found
        if one.id == viewer or not (one.banned or is_on_probation(one, now(db)))
    }


class _Lines:
    def __init__(self, db: Connection, tries: Sequence[Try], viewer: str | None) -> None:
        self.standings = Standings(tries)
        self._viewer = viewer
        self._people: Mapping[str, Person] = people_shown(db, tries, viewer)
        self._friends = ties_of(db, viewer).friends if viewer else set()

    def of_day(self, tries: Sequence[Try], *, is_revealed: bool) -> list[DayLine]:
        lines = []
        for ranked in self._ranked(tries):
            (played,) = ranked.tries
            line = self._line(ranked, [deal["points"] for deal in self.standings.compared(played)])
            line["table"] = played.table_id if played.bot and is_revealed else None
            lines.append(line)
        return lines

    def of_week(self, tries: Sequence[Try]) -> list[DayLine]:
        return [
            self._line(ranked, [self.standings.total([each]).points for each in ranked.tries])
            for ranked in self._ranked(tries)
        ]

    def _ranked(self, tries: Sequence[Try]) -> list[Ranked]:
        """The leaders, and beyond them the viewer, their friends and the bots."""
        wanted = {None, self._viewer, *self._friends}
        ranked = enumerate(self.standings.ranked(tries, self._is_listed))
        return [each for at, each in ranked if at < LEADERS or each.tries[0].person_id in wanted]

    def _is_listed(self, played: Try) -> bool:
        has_a_result = played.status != "playing" and played.deals != "[]"
        return has_a_result and (played.bot is not None or played.person_id in self._people)

    def _line(self, ranked: Ranked, marks: list[int]) -> DayLine:
        played = ranked.tries[0]
        person = self._people.get(played.person_id or "")
        return {
            "place": ranked.place,
            "person": played.person_id,
            "name": person.name if person else "",
            "avatar": person.avatar if person else "",
            "bot": played.bot,
            "is_friend": played.person_id in self._friends,
            "points": ranked.total.points,
            "gain": ranked.total.gain,
            "marks": marks,
            "table": None,
        }


def day_page(
    db: Connection, game: str, date: str, viewer: str | None, today: str, ends_at: int
) -> DayPage:
    day, week = (
        days.day_of(db, date, game),
        days.tries_between(db, shifted(date, 1 - WEEK), date, game),
    )
    lines, of_day = _Lines(db, week, viewer), [each for each in week if each.date == date]
    own = next((each for each in of_day if viewer and each.person_id == viewer), None)
    is_revealed = day is not None and day.stage == "revealed"
    is_shown = is_revealed or (own is not None and own.status != "playing")
    before = [each for each in week if each.date < date]
    return {
        "date": date,
        "is_today": date == today,
        "ends_at": day.ends_at if day else ends_at,
        "deals": DEALS,
        "players": sum(each.status == "finished" and not each.bot for each in of_day),
        "own": own and own_try(lines.standings, own),
        "day": lines.of_day(of_day, is_revealed=is_revealed) if is_shown else None,
        "week": lines.of_week(week if is_shown else before),
        "earlier": before[-1].date if before else None,
        "streak": streak_of(days.dates_finished_by(db, viewer) if viewer else (), today),
    }
