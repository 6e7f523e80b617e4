"""Tournaments' calendar, entries, and what an organiser may do."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import msgspec
from sqlalchemy import Connection

from kozyr.club.live.registry import Registry
from kozyr.club.people.rights import check_may_meet_strangers, check_may_publish
from kozyr.club.quotas import Quotas
from kozyr.club.refusal import Refusal
from kozyr.club.table.opening import USUAL_TURN_SECONDS, could_be_table_id, new_table_id
from kozyr.club.table.seating import Arrival, out_of_tournament
from kozyr.club.tournaments import quotas, tables
from kozyr.club.tournaments.attendance import status_of
from kozyr.club.tournaments.calendar import Fixture, fixture_from, occurrences
from kozyr.club.tournaments.plan import (
    CHECK_IN_OPENS,
    Plan,
    checked,
    stored_text,
    with_a_listed_clock,
)
from kozyr.club.tournaments.powers import Powers, barred_from_entering, moderates, powers_of
from kozyr.club.tournaments.standings import placings
from kozyr.club.tournaments.state import TournamentState
from kozyr.rules.games import GAMES
from kozyr.store.clock import MINUTE
from kozyr.store.engine.database import Database
from kozyr.store.entrants import Entrants, Entry, Terms
from kozyr.store.moderation import Measure
from kozyr.store.people import Person
from kozyr.store.tournament_lists import TournamentLists
from kozyr.store.tournaments import Series, Tournament, Tournaments, in_good_standing

FURTHEST_AHEAD = 90 * 24 * 60 * MINUTE
FRESH_FOR = 1_000
TRIES, SECONDS_BETWEEN_TRIES = 40, 0.25

_REFUSALS = {
    "tournament_full": "This tournament is full.",
    "no_such_pair": "That partner's link is no longer open.",
    "already_entered": "A member and their bot accounts have one entry between them.",
    "out_of_tournament": "You cannot enter this tournament.",
    "entries_closed": "This tournament takes no more entries.",
    "not_open_to_you": "This tournament is only for people, or only for bot accounts.",
    "not_organiser": "Only the tournament's organiser can do that.",
    "not_moderator": "At this stage of the tournament, only a moderator can do that.",
    "protected": "A moderator cannot act against another, or in a tournament that they entered.",
}


def _refusal(code: str) -> Refusal:
    return Refusal(code, _REFUSALS[code])


def _new(
    id: str, plan: Plan, starts_at: int, series: str | None, organiser: str | None, public: bool
) -> Tournament:
    return Tournament(
        id, series, organiser, stored_text(plan), public, starts_at, secrets.token_hex(32)
    )


class TournamentService:
    def __init__(
        self,
        database: Database,
        registry: Registry,
        club_id: str,
        calendar: Callable[[], Sequence[Fixture]],
        quotas: Quotas,
    ) -> None:
        self.lists = TournamentLists(database)
        self._store = Tournaments(database)
        self._clock = database.clock
        self._entrants = Entrants(database)
        self._quotas = quotas
        self._registry = registry
        self._club_id = club_id
        self._calendar = calendar
        self._recent: dict[str, tuple[int, asyncio.Task[TournamentState]]] = {}

    async def state(self, id: str, *, fresh: bool = False) -> TournamentState:
        """Up to a second old unless `fresh`, since every entrant's page keeps asking."""
        moment = self._clock.now()
        self._recent = {
            key: each for key, each in self._recent.items() if moment - each[0] < FRESH_FOR
        }
        if fresh or id not in self._recent:
            self._recent[id] = moment, asyncio.create_task(self._read(id))
        return await asyncio.shield(self._recent[id][1])

    async def _read(self, id: str) -> TournamentState:
        stored = await self._store.read(id, self._clock.now()) if could_be_table_id(id) else None
        if stored is None:
            raise Refusal("no_tournament", "There is no such tournament. Check the link.")
        return TournamentState.of(stored)

    async def fill_calendar(self) -> None:
        """The club's own a week ahead, and the next of each member's series."""
        moment = self._clock.now()
        calendar = {f"{self._club_id}|{fixture.key}": fixture for fixture in self._calendar()}
        own = [
            _new(id, fixture.plan, starts_at, series, None, True)
            for series, fixture in calendar.items()
            for id, starts_at in occurrences(fixture, series, moment)
        ]
        await self._store.match_calendar(own, moment)
        for series in await self._store.series_without_a_next():
            fixture = msgspec.json.decode(series.fixture, type=Fixture)
            id, starts_at = next(occurrences(fixture, series.id, max(moment, series.latest_at)))
            plan = with_a_listed_clock(fixture.plan) if series.public else fixture.plan
            await self._store.continue_series(
                _new(id, plan, starts_at, series.id, series.organiser, series.public)
            )

    async def create(
        self,
        organiser: Person,
        plan: Plan,
        starts_at: int,
        *,
        public: bool,
        repeat: tuple[str, bool] | None,
    ) -> str:
        """`repeat` is the organiser's time zone, and whether it is weekly and not daily."""
        plan = checked(plan)
        (check_may_publish if plan.name else check_may_meet_strangers)(organiser, self._clock.now())
        if public and plan != with_a_listed_clock(plan):
            least, most = USUAL_TURN_SECONDS
            raise Refusal("bad_tournament", f"A public one gives {least} to {most} s for a turn.")
        longest = GAMES[plan.game].rated_targets[-1]
        if plan.format == "knockout" and plan.options["target"] > longest:
            raise Refusal("bad_tournament", f"A knockout's matches are to {longest} at most.")
        if not self._clock.now() - MINUTE <= starts_at <= self._clock.now() + FURTHEST_AHEAD:
            raise Refusal("bad_start", "A tournament must start between now and 90 days ahead.")
        series = None
        if repeat:
            fixture = fixture_from(plan, starts_at, repeat[0], weekly=repeat[1])
            series = Series(secrets.token_hex(16), organiser.id, stored_text(fixture), public)
        tournament = _new(
            new_table_id(), plan, starts_at, series.id if series else None, organiser.id, public
        )
        await self._store.add(tournament, series, partial(self._check_organiser, organiser.id))
        return tournament.id

    def _check_organiser(self, organiser: str, db: Connection) -> None:
        if not in_good_standing(db, organiser):
            raise Refusal("unauthorized", "This account can no longer be used.")
        for quota in quotas.of_an_organiser(self._clock.now()):
            self._quotas.check(db, quota, organiser)

    async def _change(
        self, state: TournamentState, change: Callable[[TournamentState], Awaitable[bool]]
    ) -> None:
        """A change that meets a draw says False. It waits, and is judged by what follows that."""
        for _ in range(TRIES):
            if await change(state):
                self._recent.pop(state.tournament.id, None)
                return
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)
            state = await self.state(state.tournament.id, fresh=True)
        raise Refusal("unavailable", "A round is being drawn. Try again in a moment.")

    async def enter(
        self, state: TournamentState, arrival: Arrival, *, checks_in: bool = False
    ) -> None:
        """Once check-in is open, entering checks in, and so does entering again."""
        check_may_meet_strangers(arrival.person, self._clock.now())
        await self._change(state, partial(self._enter, arrival, checks_in))

    async def _enter(self, arrival: Arrival, checks_in: bool, state: TournamentState) -> bool:
        person, tournament = arrival.person, state.tournament
        key = arrival.key if state.plan.team_size > 1 else None
        if person.id in state.out:
            raise out_of_tournament()
        if person.id in state.team_of:
            if key not in (None, state.entrants[person.id].pair_key):
                raise _refusal("no_such_pair")
            return True
        if not state.takes_entries:
            raise _refusal("entries_closed")
        kind = "bots" if person.bot_account else "people"
        if state.plan.open_to not in (kind, "both") and person.id not in state.entrants:
            raise _refusal("not_open_to_you")
        is_due = checks_in or self._clock.now() >= tournament.starts_at - CHECK_IN_OPENS
        entry = Entry(person.id, person.name, arrival.rating, self._clock.now(), is_due)
        check = partial(self._check_entrant, tournament, person.id)
        sizes = state.plan.size, state.plan.team_size
        terms = Terms(*sizes, state.team_of.keys(), barred_from_entering(state), check)
        fault = await self._entrants.enter(tournament, entry, key, terms)
        if fault and fault != "stale":
            raise _refusal(fault)
        return fault is None

    def _check_entrant(self, tournament: Tournament, person: str, db: Connection) -> None:
        for quota in quotas.of_an_entrant(tournament.id, tournament.starts_at, self._clock.now()):
            self._quotas.check(db, quota, person)

    async def withdraw(self, state: TournamentState, person: Person) -> None:
        """Somebody who has not yet been seated is taken off the list, and may enter again."""
        await self._change(state, partial(self._withdraw, person.id))

    async def _withdraw(self, person: str, state: TournamentState) -> bool:
        if not state.tournament.is_live:
            raise Refusal("entries_closed", "This tournament is over.")
        is_seated = person in state.team_of
        if is_seated and status_of(state, person) != "playing":
            return True
        if is_done := await self._entrants.withdraw(state.tournament, person, is_seated=is_seated):
            await self._unseat(state, person)
        return is_done

    async def remove(self, state: TournamentState, by: Person, person: str) -> None:
        """From a finished tournament too, where everybody below moves up."""
        await self._change(state, partial(self._remove, by, person))

    async def _remove(self, by: Person, person: str, state: TournamentState) -> bool:
        tournament, is_seated = state.tournament, person in state.team_of
        powers = powers_of(state, by, against=person)
        _check_power(by, powers, powers.removes in ("anybody", None if is_seated else "unseated"))
        measure = Measure(by.id, person, "strike", tournament.id, self._clock.now())
        if state.final:
            after = replace(state, strikes=state.strikes | {person})
            return not is_seated or await self._store.strike(
                tournament.id, measure, after.strikes, placings(after)
            )
        is_organising = by.id == tournament.organiser and not is_seated
        logged = measure if moderates(state, by, person) and not is_organising else None
        if is_done := await self._entrants.remove(tournament, person, logged, is_seated=is_seated):
            await self._unseat(state, person)
        return is_done

    async def _unseat(self, state: TournamentState, person: str) -> None:
        if table := state.seat_table(person):
            with suppress(Refusal):  # It is not open yet, and the director will see to it.
                live = await self._registry.table(table)
                await live.log.catch_up()
                await live.log.change(partial(tables.without, person=person))

    async def remove_person(self, person_id: str) -> None:
        """After a ban or a deletion. Calling it again changes nothing."""
        await self._store.cancel_all_by(person_id)
        for id in await self.lists.involving(person_id):
            state = await self.state(id, fresh=True)
            is_seated = person_id in state.team_of
            await self._entrants.expel(state.tournament, person_id, is_seated=is_seated)
            await self._unseat(state, person_id)
        self._recent.clear()

    async def cancel(self, state: TournamentState, by: Person, *, whole_series: bool) -> None:
        powers = powers_of(state, by)
        _check_power(by, powers, powers.cancels)
        await self._store.cancel(state.tournament, by.id, whole_series=whole_series)
        self._recent.pop(state.tournament.id, None)


def _check_power(by: Person, powers: Powers, is_allowed: bool) -> None:
    if not is_allowed:
        usual = "not_moderator" if powers.runs else "not_organiser"
        raise _refusal("protected" if by.moderator else usual)
