"""What becomes of a tournament's tables when people stop, or never come."""

import pytest

from kozyr.club.tournaments.standings import placings
from tests.fair_play.tournaments import entered, next_tables, run, state_of

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("cards_before", [0, 3])
async def test_of_two_finalists_who_stop_the_later_wins(driven, first, cards_before):
    _, id, people = await entered(driven, "knockout", 4)
    await driven.start(id)
    for live in await next_tables(driven, id, people):
        await driven.play(live, 1_000)
    (final,) = await next_tables(driven, id, people)
    finalists = [each for each in people if each.id in final.table.people]
    for person, steps in ((finalists[first], cards_before), (finalists[1 - first], 4)):
        await driven.play(final, steps)
        await driven.tournaments.withdraw(await state_of(driven, id), person)
    gold, silver, *_ = placings(await run(driven, id, []))
    assert (gold.person_id, silver.person_id) == (finalists[1 - first].id, finalists[first].id)
