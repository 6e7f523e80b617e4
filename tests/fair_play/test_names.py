"""A new name could spell a hand, so there is none while one's cards count."""

import pytest

from kozyr.club.refusal import Refusal
from kozyr.club.table.seating import Arrival
from tests.fair_play.rated import PENKI, TO_THE_END, begun, crowd, leave

pytestmark = pytest.mark.anyio

HAND = "AS KS 9H 7C 7D"


async def name_of(driven, person):
    return (await driven.club.results.player(person.id)).name


async def test_every_way_to_a_new_name_is_shut_until_a_rated_match_ends(driven):
    people, (ona, token) = driven.club.people, await driven.club.guests.admit("Ona")
    live = await begun(driven, [ona, await driven.newcomer("Jonas")])
    await leave(live, ona)  # She can still see her stand-in's cards.
    for way in (
        people.guests.rename(ona, HAND),
        people.accounts.register(ona, HAND, "a long password", token),
        people.bot_accounts.create(ona, HAND),
    ):
        with pytest.raises(Refusal, match="when your rated match"):
            await way
    await people.accounts.register(ona, "Ona", "a long password", token)
    await driven.play(live, TO_THE_END)
    await people.guests.rename(ona, HAND)
    assert await name_of(driven, ona) == HAND


async def test_a_tournament_shuts_it_from_its_start(driven):
    cup = await driven.hold(await driven.newcomer("Rūta", member=True), PENKI, "swiss")
    ona, _ = company = await crowd(driven, ["Ona", "Jonas"])
    for person in company:
        await driven.tournaments.enter(
            await driven.tournaments.state(cup, fresh=True), Arrival(person)
        )
    await driven.club.guests.rename(ona, "Onutė")
    await driven.start(cup)
    for _ in range(2):
        driven.wait(20_000)
        await driven.direct()
    with pytest.raises(Refusal, match="or tournament is over"):
        await driven.club.guests.rename(ona, HAND)


@pytest.mark.parametrize("meanwhile", ["nothing", "a rated match", "a mute"])
async def test_an_undone_move_gives_the_old_name_back_only_if_one_may_choose_it(driven, meanwhile):
    links, (ona, token) = driven.club.people.private_links, await driven.club.guests.admit(HAND)
    other_browser = await links.use((await links.make(ona, token))[0], None, None)
    ona = await driven.club.guests.rename(ona, "Ona")
    if meanwhile == "a rated match":
        await begun(driven, [ona, await driven.newcomer("Jonas")])
    if meanwhile == "a mute":
        await driven.measure(
            await driven.newcomer("Rūta", member=True, moderator=True), ona, "mute"
        )
    await links.answer(token, (await links.outstanding(token)).move.at, undo=True)
    assert await driven.club.guests.holding(other_browser) is None
    assert await name_of(driven, ona) == (HAND if meanwhile == "nothing" else "Ona")


async def test_a_deleted_name_leaves_the_lobby_though_a_bot_stood_in_already(driven):
    ona, _ = company = await crowd(driven, ["Ona", "Jonas"])
    await leave(await begun(driven, company), ona)
    await driven.club.people.personal_data.delete(ona)
    (line,) = (await driven.club.lobby.page()).without(set()).values()
    assert [seat["name"] for seat in line["seats"]] == ["Deleted account", "Jonas"]
