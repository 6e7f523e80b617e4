"""Moves every tournament on. Each node does this, and the database lets only one take each step."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

from kozyr.club.cluster.node import Node
from kozyr.club.live.registry import Registry
from kozyr.club.live.table_log import Decision
from kozyr.club.refusal import Refusal
from kozyr.club.table.opening import new_table_id
from kozyr.club.table.outages import refunded
from kozyr.club.table.state import Table
from kozyr.club.tasks import attempt
from kozyr.club.tournaments import tables
from kozyr.club.tournaments.news import news_of
from kozyr.club.tournaments.plan import Sitting, stored_text
from kozyr.club.tournaments.rounds import next_round
from kozyr.club.tournaments.standings import final_of, placings
from kozyr.club.tournaments.state import TournamentState
from kozyr.store.clock import MINUTE, Clock
from kozyr.store.notices import Notice
from kozyr.store.tournaments import Tournaments

NO_SHOW_AFTER = 45_000
BETWEEN_ROUNDS = 15_000
AFTER_AN_OUTAGE = 5 * MINUTE
"""Time to check in, for a tournament whose start fell while the club was down."""
MEMBERS_TOURNAMENTS_A_STEP = 20
"""Theirs take turns, so that however many there are, the club's own are never kept waiting."""


class TournamentScheduler:
    def __init__(self, store: Tournaments, registry: Registry, node: Node, clock: Clock) -> None:
        self._clock = clock
        self._store = store
        self._registry = registry
        self._node = node
        # Only to save work. A node that does not know looks again.
        self._opened: set[str] = set()
        self._started: set[str] = set()
        self._unseated: set[tuple[str, str]] = set()
        self._told: dict[str, tuple[object, set[Notice]]] = {}
        self._turns: list[str] = []

    async def step(self) -> None:
        due = await self._store.unsettled(self._clock.now()) if self._node.is_up else []
        if not due:
            self._opened.clear()
            self._started.clear()
            self._unseated.clear()
            self._told.clear()
        own = [each.id for each in due if each.organiser is None]
        for tournament in [*own, *self._next_turns([each.id for each in due if each.organiser])]:
            await attempt(partial(self._step, tournament))

    def _next_turns(self, due: list[str]) -> list[str]:
        waiting = self._turns or due
        self._turns = waiting[MEMBERS_TOURNAMENTS_A_STEP:]
        return waiting[:MEMBERS_TOURNAMENTS_A_STEP]

    async def _read(self, tournament: str) -> TournamentState:
        stored = await self._store.read(tournament, self._clock.now())
        assert stored
        return TournamentState.of(stored)

    async def _step(self, tournament: str) -> None:
        state = await self._read(tournament)
        await self._tell(state)
        match state.tournament.status:
            case "coming":
                await self._start(state)
            case "running" if state.unfinished(state.rounds[-1]):
                await self._tend_round(state)
            case "running":
                if state.is_in_its_last_round or _has_rested(state, self._clock.now()):
                    await self._go_on(state)
            case _:
                await self._settle(state)

    async def _tell(self, state: TournamentState) -> None:
        """Before the step that settles a tournament, so no crash can lose its last news."""
        id = state.tournament.id
        stage = state.tournament.status, len(state.rounds), len(state.results)
        told_at, told = self._told.get(id, (None, set()))
        if stage != told_at:
            news = await asyncio.to_thread(news_of, state)
            await self._store.tell(sorted(news - told), self._clock.now())
            self._told[id] = stage, news

    async def _start(self, state: TournamentState) -> None:
        tournament = state.tournament
        missed = [
            end
            for began, end in self._node.outages_since(tournament.starts_at)
            if began <= tournament.starts_at
        ]
        if missed and state.entrants:
            await self._store.postpone(tournament, missed[-1] + AFTER_AN_OUTAGE)
        elif tournament.starts_at <= self._clock.now():
            await self._go_on(state)

    async def _go_on(self, seen: TournamentState) -> None:
        """The entries are closed and then read again, so that none is taken and left out."""
        if not await self._store.begin_drawing(seen.tournament):
            return
        state = await self._read(seen.tournament.id)
        if not state.tournament.drawing or len(state.rounds) != len(seen.rounds):
            return  # Another node was quicker.
        # On a thread, so that pairing a large field holds up no table.
        if round := await asyncio.to_thread(next_round, state, self._clock.now(), new_table_id):
            await self._store.begin_round(state.tournament, stored_text(round))
        elif state.rounds:
            final = await asyncio.to_thread(final_of, state)
            places = placings(replace(state, final=final))
            await self._store.finish(state.tournament, stored_text(final), places)
        else:
            await self._store.drop(state.tournament)

    async def _tend_round(self, state: TournamentState) -> None:
        began_at = state.rounds[-1].began_at
        deadline = refunded(began_at, began_at + NO_SHOW_AFTER, self._node.outages_since(began_at))
        is_late, sittings = self._clock.now() >= deadline, state.unfinished(state.rounds[-1])
        for sitting in (each for each in sittings if any(each.seats)):
            await attempt(partial(self._tend_table, state, sitting))
        waiting = (each for each in sittings if each.table not in self._started)
        if due := [each for each in waiting if is_late or not any(each.seats)]:
            spare = await self._table_to_compare_with(state)
            for sitting in due:
                await attempt(partial(self._start_table, state, sitting, sitting is spare))

    async def _table_to_compare_with(self, state: TournamentState) -> Sitting | None:
        """If people came to only one table of a duplicate, bots play its cards at one other."""
        in_use, empty = 0, []
        for sitting in state.rounds[-1].sittings if state.plan.format == "duplicate" else ():
            assert sitting.table
            if result := state.results.get(sitting.table):
                in_use += result.was_played
            elif await self._is_in_use(sitting.table):
                in_use += 1
            else:
                empty.append(sitting)
        return empty[0] if in_use == 1 and empty else None

    async def _is_in_use(self, table: str) -> bool:
        with suppress(Refusal):  # It has not been opened, or is damaged.
            return tables.is_in_use(await self._change(table, lambda _: []))
        return False

    async def _start_table(self, state: TournamentState, sitting: Sitting, for_bots: bool) -> None:
        assert sitting.table
        if any(sitting.seats):
            decide = tables.kept_for_comparison if for_bots else tables.without_no_shows
            if (await self._change(sitting.table, decide)).status == "waiting":
                return
        elif for_bots:
            await self._registry.open(tables.opening(state, sitting), sitting.table)
        elif state.unfinished(state.rounds[-1]) == [sitting]:
            await self._registry.open(tables.unplayed(state, sitting), sitting.table)
        else:
            return  # Somebody may yet come to the other table.
        self._started.add(sitting.table)

    async def _tend_table(self, state: TournamentState, sitting: Sitting) -> None:
        assert sitting.table
        if sitting.table not in self._opened:
            await self._registry.open(tables.opening(state, sitting), sitting.table)
            self._opened.add(sitting.table)
        # The service does this at once, unless the table was not open yet or its node was lost.
        for person in filter(None, sitting.seats):
            if person in state.out and (sitting.table, person) not in self._unseated:
                await self._change(sitting.table, partial(tables.without, person=person))
                self._unseated.add((sitting.table, person))

    async def _change(self, table: str, decide: Decision) -> Table:
        live = await self._registry.table(table)
        await live.log.catch_up()
        return await live.log.change(decide)

    async def _settle(self, state: TournamentState) -> None:
        """Every table is closed before any is revealed, since they hold the same cards."""
        every = [each.table for round in state.rounds for each in round.sittings if each.table]
        to_close = [table for table in every if table not in state.results]
        to_reveal = every if state.plan.format == "duplicate" else []
        for decide, chosen in ((tables.closed, to_close), (tables.revealed, to_reveal)):
            for table in chosen:
                with suppress(Refusal):  # It was never opened, or is damaged.
                    await self._change(table, decide)
        await self._store.settle(state.tournament.id)
        self._told.pop(state.tournament.id, None)


def _has_rested(state: TournamentState, at: int) -> bool:
    return all(at >= result.at + BETWEEN_ROUNDS for result in state.results.values())
