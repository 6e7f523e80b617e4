"""What an opponent is worth to a rating, from the club's own records of them."""

from functools import partial

import pytest
from sqlalchemy import select

from kozyr.club.ratings.rating import PROVEN_AFTER, RANKED_AT
from kozyr.store import schema
from kozyr.store.ratings import keep_skill
from tests.fair_play.rated import PENKI, TO_THE_END, begun, crowd, leave, played, rating
from tests.lobby.paper import PROVEN

pytestmark = pytest.mark.anyio


async def seasoned(driven, addresses):
    """Guests who have played enough rated matches among themselves."""
    company = [await driven.newcomer("Guest", address=each) for each in addresses]
    for _ in range(PROVEN_AFTER):
        await played(driven, company, target=1)
    return company


async def until_a_score(driven, live):
    while not any(live.table.scores):
        await driven.play(live, 1)


@pytest.mark.parametrize(
    ("addresses", "leaves_at_once", "is_earned"),
    [("aaaa", True, False), ("aaaa", False, False), ("bcde", True, False), ("bcde", False, True)],
)
async def test_only_real_play_with_people_proven_elsewhere_earns_a_place(
    driven, addresses, leaves_at_once, is_earned
):
    member = await driven.newcomer("Ona", member=True, address="elsewhere")
    for guest in await seasoned(driven, addresses):
        live = await begun(driven, [member, guest], public=False, target=4)
        if not leaves_at_once:
            await until_a_score(driven, live)
        await leave(live, guest)
        await driven.play(live, TO_THE_END)
    leaders = await driven.club.ratings.leaders(PENKI, (RANKED_AT, 1e9), 5)
    assert (await rating(driven, member) >= 1600, bool(leaders)) == (is_earned, is_earned)


async def test_a_family_at_one_address_has_ratings_that_move(driven):
    family = await crowd(driven, ["Ona", "Jonas"], address="home")
    await played(driven, family, public=False)
    assert sorted([await rating(driven, each) for each in family]) == [1474, 1526]


@pytest.mark.parametrize("has_met_today", [False, True])
async def test_an_opponents_deletion_is_worth_what_their_leaving_is(driven, has_met_today):
    gains = []
    for deletes in (False, True):
        stayer, goer = company = await crowd(driven, ["Ona", "Jonas"])
        if has_met_today:
            await played(driven, company)
        for person, mu in ((stayer, 28), (goer, 32)):
            skill = PROVEN._replace(mu=mu)
            await driven.database.write(
                partial(keep_skill, person=person.id, game=PENKI, skill=skill)
            )
        live = await begun(driven, company, target=4)
        await until_a_score(driven, live)
        await (driven.club.people.personal_data.delete(goer) if deletes else leave(live, goer))
        await driven.play(live, TO_THE_END)
        gains.append(await rating(driven, stayer) - 1620)
    assert gains[0] == gains[1] > 50
    assert await driven.rows(select(schema.participants)) == []
