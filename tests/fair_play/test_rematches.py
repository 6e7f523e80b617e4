"""A rematch is no way round a block, a quota, or the rules among strangers."""

import pytest

from kozyr.club.people.admission import SEATS
from kozyr.club.refusal import Refusal
from tests.fair_play.rated import crowd, played

pytestmark = pytest.mark.anyio


async def offered(driven, live, person, order=None):
    return await driven.club.table(
        (await driven.club.rematches.offer(live.table.id, person, order)).id
    )


async def refusal_of(call):
    with pytest.raises(Refusal) as refused:
        await call
    return refused.value.code


async def block(driven, blocker, person):
    await driven.club.people.friends.change(blocker, person.id, "block")


async def test_accepted_rematches_count_towards_the_quota_of_seats(driven):
    ona, others = await driven.newcomer("Ona"), await crowd(driven, ["Jonas"] * (SEATS.person + 1))
    olds = [await played(driven, [ona, other], target=1) for other in others]
    *offers, one_more = [await offered(driven, *each) for each in zip(olds, others, strict=True)]
    for offer in offers:
        await driven.join(ona, offer)
    assert await refusal_of(driven.join(ona, one_more)) == "too_many_seats"


@pytest.mark.parametrize("blocks_first", [True, False])
async def test_a_third_players_offer_does_not_seat_the_blocked_together(driven, blocks_first):
    pest, ona, jonas = company = await crowd(driven, ["Pest", "Ona", "Jonas"])
    old = await played(driven, company)
    if blocks_first:
        await block(driven, ona, pest)
    offer = await offered(driven, old, jonas)
    await block(driven, ona, pest)
    await driven.join(pest, offer)  # A refusal of a held seat would reveal the block.
    assert await refusal_of(driven.join(ona, offer)) == "blocked_here"
