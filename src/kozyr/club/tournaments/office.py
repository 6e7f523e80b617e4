"""The tournament office: the calendar, entries, and what an organiser may do."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import msgspec

from kozyr.club.clock import MINUTE, now
from kozyr.club.hall import Hall
from kozyr.club.opening import could_be_table_id, new_table_id
from kozyr.club.refusal import Refusal
from kozyr.club.seating import Arrival, out_of_tournament
from kozyr.club.tournaments import tables
from kozyr.club.tournaments.calendar import Fixture, fixture_from, occurrences
from kozyr.club.tournaments.plan import CHECK_IN_OPENS, Plan, checked, stored_text
from kozyr.club.tournaments.story import Story
from kozyr.store.entrants import Entrants, Entry
from kozyr.store.people import Person
from kozyr.store.tournaments import LIVE, Series, Tournament, Tournaments

FURTHEST_AHEAD = 90 * 24 * 60 * MINUTE
FRESH_FOR = 1_000

_REFUSALS = {
    "tournament_full": "This tournament is full.",
    "no_such_pair": "That partner's link is no longer open.",
}


def _new(
    id: str, plan: Plan, starts_at: int, series: str | None, organiser: str | None, public: bool
) -> Tournament:
    return Tournament(
        id, series, organiser, stored_text(plan), public, starts_at, secrets.token_hex(32)
    )


class Office:
    def __init__(
        self,
        store: Tournaments,
        entrants: Entrants,
        hall: Hall,
        club_id: str,
        calendar: Sequence[Fixture],
    ) -> None:
        self.store = store
        self._entrants = entrants
        self._hall = hall
        self._calendar = {f"{club_id}|{fixture.key}": fixture for fixture in calendar}
        self._stories: dict[str, tuple[int, Story]] = {}

    async def story(self, id: str, *, fresh: bool = False) -> Story:
        """Up to a second old unless `fresh`, since every entrant's page keeps asking."""
        moment = now()
        self._stories = {
            key: each for key, each in self._stories.items() if moment - each[0] < FRESH_FOR
        }
        if id in self._stories and not fresh:
            return self._stories[id][1]
        stored = await self.store.read(id) if could_be_table_id(id) else None
        if stored is None:
            raise Refusal("no_tournament", "There is no such tournament. Check the link.")
        self._stories[id] = moment, (story := Story.of(stored))
        return story

    async def fill_calendar(self) -> None:
        """The club's own a week ahead, and the next of each member's series."""
        moment = now()
        own = [
            _new(id, fixture.plan, starts_at, series, None, True)
            for series, fixture in self._calendar.items()
            for id, starts_at in occurrences(fixture, series, moment)
        ]
        await self.store.match_calendar(own, moment)
        for series in await self.store.series_without_a_next():
            fixture = msgspec.json.decode(series.fixture, type=Fixture)
            id, starts_at = next(occurrences(fixture, series.id, max(moment, series.latest_at)))
            await self.store.add(
                _new(id, fixture.plan, starts_at, series.id, series.organiser, series.public)
            )

    async def create(
        self,
        organiser: Person,
        plan: Plan,
        starts_at: int,
        *,
        public: bool,
        repeat: tuple[str, bool] | None,
        most_coming: int | None,
    ) -> str:
        """`repeat` is the organiser's time zone, and whether it is weekly and not daily."""
        plan = checked(plan)
        if not now() - MINUTE <= starts_at <= now() + FURTHEST_AHEAD:
            raise Refusal("bad_start", "A tournament must start between now and 90 days ahead.")
        if most_coming and await self.store.coming_by(organiser.id) >= most_coming:
            raise Refusal(
                "too_many_tournaments", f"You have {most_coming} tournaments coming already."
            )
        series = None
        if repeat:
            fixture = fixture_from(plan, starts_at, repeat[0], weekly=repeat[1])
            series = Series(secrets.token_hex(16), organiser.id, stored_text(fixture), public)
        tournament = _new(
            new_table_id(), plan, starts_at, series.id if series else None, organiser.id, public
        )
        await self.store.add(tournament, series)
        return tournament.id

    async def enter(self, story: Story, arrival: Arrival) -> None:
        """Entering again checks in. So does entering at all, once check-in is open."""
        person, tournament = arrival.person.id, story.tournament
        if person in story.out:
            raise out_of_tournament()
        if person in story.team_of:
            return
        if not story.takes_entries:
            raise Refusal("entries_closed", "This tournament takes no more entries.")
        is_due = now() >= tournament.starts_at - CHECK_IN_OPENS
        key = arrival.key if story.plan.team_size > 1 else None
        entry = Entry(tournament.id, person, secrets.token_hex(4), arrival.rating, now(), is_due)
        if fault := await self._entrants.enter(entry, key, story.plan.size):
            raise Refusal(fault, _REFUSALS[fault])
        self._stories.pop(tournament.id, None)

    async def withdraw(self, story: Story, person: Person, why: str = "withdrawn") -> None:
        """Somebody who has not yet played is simply taken off the list, and may enter again."""
        if story.tournament.status not in LIVE:
            raise Refusal("entries_closed", "This tournament is over.")
        leaves_no_trace = why == "withdrawn" and person.id not in story.team_of
        if why == "removed" or person.id not in story.out:
            await self._entrants.put_out(
                story.tournament.id, person.id, None if leaves_no_trace else why
            )
        await self._unseat(story, person.id)

    async def _unseat(self, story: Story, person: str) -> None:
        for sitting in story.unfinished(story.rounds[-1]) if story.rounds else ():
            if sitting.table and person in sitting.seats:
                with suppress(Refusal):  # It is not open yet, and the director will see to it.
                    live = await self._hall.table(sitting.table)
                    await live.log.catch_up()
                    await live.log.change(partial(tables.without, person=person))
        self._stories.pop(story.tournament.id, None)

    async def remove_person(self, person_id: str) -> None:
        """After a ban or a deletion. Calling it again changes nothing."""
        await self.store.cancel_all_by(person_id)
        for id in await self.store.involving(person_id):
            story = await self.story(id, fresh=True)
            why = "removed" if person_id in story.team_of else None
            await self._entrants.put_out(id, person_id, why)
            await self._unseat(story, person_id)
        self._stories.clear()

    async def remove(self, story: Story, organiser: Person, person: str) -> None:
        _check_organiser(story, organiser)
        await self.withdraw(story, Person(person, ""), "removed")

    async def cancel(self, story: Story, organiser: Person, *, whole_series: bool) -> None:
        _check_organiser(story, organiser)
        await self.store.cancel(story.tournament, whole_series=whole_series)
        self._stories.pop(story.tournament.id, None)


def may_run(story: Story, person: Person | None) -> bool:
    return person is not None and (person.moderator or person.id == story.tournament.organiser)


def _check_organiser(story: Story, person: Person) -> None:
    if not may_run(story, person):
        raise Refusal("not_organiser", "Only the tournament's organiser can do that.")
