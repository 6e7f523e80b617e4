"""Dropping out of a quick match before the deal spoils nothing, and has a price."""

from contextlib import ExitStack

import pytest

from tests.fair_play.rated import crowd, lapse, leave, told

pytestmark = pytest.mark.anyio


async def search(driven, company):
    """The table that the last of them is sent to."""
    for person in company:
        arrival = await driven.club.arrivals.arrival(person, "kozel")
        found = await driven.club.quick.search(arrival, "kozel")
    return found.table and await driven.club.table(found.table)


async def must_wait(driven, person):
    return (await driven.club.arrivals.arrival(person, "kozel")).wait_ms > 0


@pytest.mark.parametrize("way", ["leaves", "sits and leaves", "never comes"])
async def test_the_others_search_again_and_a_second_time_earns_a_wait(driven, way):
    dodger, *others = await crowd(driven, ["Dodger", "Ona", "Jonas", "Vera"])
    waits = []
    for _ in range(2):
        live = await search(driven, [dodger, *others])
        if way == "sits and leaves":
            await driven.join(dodger, live)
        for person in others[:2]:
            await driven.join(person, live)
        if way == "never comes":
            await driven.join(others[2], live)
            with ExitStack() as pages:
                for person in others:
                    pages.enter_context(live.watched_by(person.id))
                await lapse(driven, 20_000)
        else:
            await leave(live, dodger)
        assert live.table.abandoned
        waits.append(await must_wait(driven, dodger))
    assert waits == [False, True]
    assert not any([await must_wait(driven, person) for person in others])
    assert "table_closed" in await told(driven, others[0])
    again = await search(driven, [*others, await driven.newcomer("Petras")])
    assert again.table.is_rated
    assert again.table.participants > {person.id for person in others}
