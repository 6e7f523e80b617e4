"""Each entrant is told what a tournament has done to them, once."""

import pytest

from kozyr.club.table.seating import Arrival

pytestmark = pytest.mark.anyio


async def entered(driven, format, count):
    host = await driven.newcomer("Rūta", member=True)
    id = await driven.hold(host, "penki-kirciai", format)
    people = [await driven.newcomer(f"Player {at}") for at in range(count)]
    for at, person in enumerate(people):
        await driven.tournaments.enter(
            await driven.tournaments.state(id, fresh=True), Arrival(person, -at)
        )
    return host, id, people


async def told(driven, person):
    news = await driven.club.people.news.of(person.id, unread_only=False)
    return sorted((each.notice.kind, each.notice.number) for each in news)


async def run(driven, id, present):
    await driven.start(id)
    while not (state := await driven.tournaments.state(id, fresh=True)).tournament.settled:
        driven.wait(30_000)
        await driven.direct()
        await driven.direct()
        state = await driven.tournaments.state(id, fresh=True)
        for sitting in state.unfinished(state.rounds[-1]):
            live = await driven.club.table(sitting.table)
            for person in (each for each in present if live.table.held_for(each.id) is not None):
                await driven.join(person, live)
            await driven.play(live, 1_000)


async def test_a_bye_a_defeat_a_missed_round_a_removal_and_the_medals_are_told(driven):
    host, id, (*present, absent, removed) = await entered(driven, "knockout", 8)
    await driven.tournaments.remove(
        await driven.tournaments.state(id, fresh=True), host, removed.id
    )
    await run(driven, id, present)
    assert (await told(driven, removed), await told(driven, absent)) == (
        [("struck", 0)],
        [("no_show", 0)],
    )
    news = [await told(driven, person) for person in present]
    assert ("bye", 1) in news[0]
    places = sorted(notice for each in news for notice in each if notice[0] in ("medal", "placed"))
    assert places == [("medal" if place <= 3 else "placed", place) for place in range(1, 7)]
    assert sum(("knocked_out", 0) in each for each in news) >= 4


async def test_a_cancellation_and_a_later_start_are_told(driven):
    host, id, (ona, gone) = await entered(driven, "swiss", 2)
    state = await driven.tournaments.state(id, fresh=True)
    await driven.tournaments.withdraw(state, gone)
    later = state.tournament.starts_at + 60_000
    await driven.tournaments._store.postpone(state.tournament, later)
    await driven.tournaments.cancel(state, host, whole_series=False)
    await driven.direct()
    assert await told(driven, ona) == [("cancelled", 0), ("moved", later)]
    assert await told(driven, gone) == []
