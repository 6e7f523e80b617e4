"""A rematch is no way round a block, a quota, or the rules among strangers."""

import pytest
from sqlalchemy import select

from kozyr.club.people.admission import SEATS
from kozyr.club.refusal import Refusal
from kozyr.club.table import seating
from kozyr.club.table.opening import TablePlan, open_table
from kozyr.club.table.outcomes import chose_each_other
from kozyr.store import schema
from tests.fair_play.rated import PENKI, TO_THE_END, crowd, lapse, leave, played, rating, told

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


@pytest.mark.parametrize(("public", "is_spared"), [(True, True), (False, False)])
async def test_a_leavers_partner_fares_in_a_rematch_as_in_the_match(driven, public, is_spared):
    leaver, _, partner, _ = company = await crowd(driven, ["Ona", "Jonas", "Vera", "Petras"])
    live = await offered(driven, await played(driven, company, "kozel", public=public), leaver)
    for person in company:
        await driven.join(person, live)
    before = await rating(driven, partner, "kozel")
    await leave(live, leaver)
    await driven.play(live, TO_THE_END)
    assert (await rating(driven, partner, "kozel") == before) == is_spared


async def test_strangers_keep_their_seats_and_partners_by_a_link_stay_chosen(driven):
    ona, jonas, vera, petras = company = await crowd(driven, ["Ona", "Jonas", "Vera", "Petras"])
    old = await driven.open_rated(ona, "kozel", 4)
    key = (
        (await old.log.change(lambda table: seating.keep_for_partners(table, ona, {2})))
        .seats[2]
        .kept.key
    )
    await old.log.change(
        lambda table: seating.join(table, seating.Arrival(vera, key=key), None, "")
    )
    for person in (jonas, petras):
        await driven.join(person, old)
    await driven.play(old, TO_THE_END)
    assert old.state_for(ona.id)["strangers"]
    assert await refusal_of(offered(driven, old, ona, [0, 2, 1, 3])) == "bad_seats"
    live = await offered(driven, old, ona)
    for person in company:
        await driven.join(person, live)
    assert [chose_each_other(live.table, seat, seat + 2) for seat in (0, 1)] == [True, False]


async def test_a_rematch_of_strangers_with_a_seat_that_is_nobodys_lapses_with_a_notice(driven):
    *stayers, gone = company = await crowd(driven, ["Ona", "Jonas", "Vera"])
    old = await played(driven, company)
    await driven.club.people.personal_data.delete(gone)
    offer = await offered(driven, old, stayers[0])
    for person in stayers:
        await driven.join(person, offer)
    with offer.watched_by(stayers[0].id), offer.watched_by(stayers[1].id):
        await lapse(driven, 179_000)
        assert offer.table.status == "waiting"
        await lapse(driven, 1_000)
    assert offer.table.abandoned
    assert ["table_closed" in await told(driven, each) for each in stayers] == [True, True]


async def between_friends(driven):
    pest, ona = await crowd(driven, ["Pest", "Ona"])
    plan = TablePlan(PENKI, {"target": 1}, ["me", "open"], "normal", None)
    live = await driven.club.open(open_table(plan, pest))
    await driven.join(ona, live)
    await driven.play(live, TO_THE_END)
    return live, pest, ona


async def test_a_blocked_persons_offer_holds_nothing_and_looks_the_same_to_them(driven):
    old, pest, ona = await between_friends(driven)
    usual = await offered(driven, old, pest)
    await driven.join(pest, usual)
    seats = usual.state_for(pest.id)["seats"]
    await leave(usual, pest)
    await block(driven, ona, pest)
    offer = await offered(driven, old, pest)
    await driven.join(pest, offer)
    assert offer.state_for(pest.id)["seats"] == seats
    assert (await driven.club.matches.page(ona.id, "in_progress")).matches == []
    assert await driven.rows(select(schema.participants).filter_by(person_id=ona.id)) == []
    assert await driven.rows(select(schema.notices)) == []
    await offer.log.change(lambda table: seating.set_seat(table, pest, 1, "open"))
    assert await driven.rows(select(schema.notices)) == []


async def test_nothing_that_a_blocked_host_does_is_stored_as_a_notice(driven):
    pest, ona = await crowd(driven, ["Pest", "Ona"])
    live = await driven.open_rated(pest, PENKI, 3)
    await driven.join(ona, live)
    await block(driven, ona, pest)
    await live.log.change(lambda table: seating.set_seat(table, pest, 1, "open"))
    assert await driven.rows(select(schema.notices)) == []


async def test_an_offer_is_not_made_to_somebody_whom_the_offerer_has_blocked(driven):
    old, pest, ona = await between_friends(driven)
    as_strangers = await played(driven, [pest, ona])
    await block(driven, ona, pest)
    assert (await offered(driven, old, ona)).table.participants == {ona.id}
    assert await refusal_of(offered(driven, as_strangers, ona)) == "blocked_here"


@pytest.mark.parametrize("clears_the_seat", [False, True])
async def test_a_withdrawn_offer_leaves_no_notice_to_push_others_out(driven, clears_the_seat):
    old, pest, ona = await between_friends(driven)
    offer = await offered(driven, old, pest)
    await driven.join(pest, offer)
    assert await told(driven, ona) == ["rematch"]
    if clears_the_seat:
        await offer.log.change(lambda table: seating.set_seat(table, pest, 1, "open"))
    else:
        await leave(offer, pest)
    assert await driven.rows(select(schema.notices)) == []
