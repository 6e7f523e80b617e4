"""Tournaments in a driven club."""

from kozyr.club.table.seating import Arrival


async def state_of(driven, id):
    return await driven.tournaments.state(id, fresh=True)


async def enter(driven, id, person, rating=0, key=None):
    await driven.tournaments.enter(await state_of(driven, id), Arrival(person, rating, key=key))


async def entered(driven, format, count, **standing):
    host = await driven.newcomer("Rūta", member=True)
    id = await driven.hold(host, "penki-kirciai", format)
    people = [await driven.newcomer(f"Player {at}", **standing) for at in range(count)]
    for at, person in enumerate(people):
        await enter(driven, id, person, -at)
    return host, id, people


async def told(driven, person):
    news = await driven.club.people.news.of(person.id, unread_only=False)
    return sorted((each.notice.kind, each.notice.number) for each in news)


async def next_tables(driven, id, present):
    """Half a minute on, the round's open tables, with these people in their seats."""
    driven.wait(30_000)
    await driven.direct()
    await driven.direct()
    state = await state_of(driven, id)
    drawn = {each.table for each in state.unfinished(state.rounds[-1])}
    tables = [live for live in driven.club._registry if live.table.id in drawn]
    for live in tables:
        for person in (each for each in present if live.table.held_for(each.id) is not None):
            await driven.join(person, live)
    return tables


async def run(driven, id, present):
    """To its end, starting it if need be."""
    if (await state_of(driven, id)).tournament.status == "coming":
        await driven.start(id)
    while not (state := await state_of(driven, id)).tournament.settled:
        for live in await next_tables(driven, id, present):
            await driven.play(live, 1_000)
    return state
