"""Each entrant is told what a tournament has done to them, once."""

import pytest

from tests.fair_play.tournaments import enter, entered, run, state_of, told

pytestmark = pytest.mark.anyio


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


@pytest.mark.parametrize("how", ["withdraws", "is removed", "takes another"])
async def test_an_entrant_is_told_when_their_chosen_partner_goes(driven, how):
    host = await driven.newcomer("Rūta", member=True)
    id = await driven.hold(host, "kozel", "swiss")
    ona, jonas, vera = [await driven.newcomer(name) for name in ("Ona", "Jonas", "Vera")]
    for person in (ona, vera):
        await enter(driven, id, person)
    state = await state_of(driven, id)
    await enter(driven, id, jonas, key=state.entrants[ona.id].pair_key)
    if how == "withdraws":
        await driven.tournaments.withdraw(state, jonas)
    elif how == "is removed":
        await driven.tournaments.remove(state, host, jonas.id)
    else:
        await enter(driven, id, jonas, key=state.entrants[vera.id].pair_key)
    assert (await told(driven, ona), await told(driven, vera)) == ([("partner_left", 0)], [])
