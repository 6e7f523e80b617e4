"""Who may take a player out of a tournament, and what the others are then told."""

import pytest
from typer.testing import CliRunner

from kozyr.cli import app
from kozyr.club.refusal import Refusal
from kozyr.club.tournaments.standings import placings
from tests.fair_play.tournaments import enter, entered, run, state_of, told

pytestmark = pytest.mark.anyio
MODERATOR = {"member": True, "moderator": True}


async def refused(change):
    with pytest.raises(Refusal) as refusal:
        await change
    return refusal.value.code


async def test_a_moderator_has_no_power_where_they_play_or_over_a_moderator(driven):
    _, id, (ona, *others) = await entered(driven, "swiss", 3)
    playing, watching = [await driven.newcomer(name, **MODERATOR) for name in ("Vera", "Jonas")]
    await enter(driven, id, playing)
    service = driven.tournaments
    for state in (await state_of(driven, id), await run(driven, id, [ona, playing, *others])):
        assert await refused(service.remove(state, playing, ona.id)) == "protected"
        assert await refused(service.cancel(state, playing, whole_series=False)) == "protected"
        assert await refused(service.remove(state, watching, playing.id)) == "protected"
    await service.remove(state, watching, ona.id)
    assert (await state_of(driven, id)).struck == {ona.id}


async def test_a_moderator_cannot_thin_the_field_and_then_enter(driven):
    _, id, (ona,) = await entered(driven, "swiss", 1)
    vera = await driven.newcomer("Vera", **MODERATOR)
    await driven.tournaments.remove(await state_of(driven, id), vera, ona.id)
    assert await refused(enter(driven, id, vera)) == "out_of_tournament"


async def test_the_operator_can_strike_out_a_moderator(driven, tmp_path):
    _, id, people = await entered(driven, "swiss", 4, **MODERATOR)
    state = await run(driven, id, people)
    winner, *others = (each.person_id for each in placings(state))

    def strike_out(name):
        link = f"https://cards.example.org/e/{id}"
        return CliRunner().invoke(app, ["strike-out", link, name, "--data", str(tmp_path)])

    assert "Nobody called" in strike_out("Nobody").output
    assert strike_out(state.entrants[winner].name).exit_code == 0
    assert [each.person_id for each in placings(await state_of(driven, id))] == others


async def test_after_a_strike_each_notice_has_the_new_place_and_a_medal_is_news(driven):
    _, id, people = await entered(driven, "swiss", 6)
    state = await run(driven, id, people)
    order = [next(p for p in people if p.id == each.person_id) for each in placings(state)]
    await driven.tournaments.remove(state, await driven.newcomer("Vera", **MODERATOR), order[1].id)
    assert [await told(driven, person) for person in order] == [
        [("medal", 1)],
        [("struck", 0)],
        [("medal", 2)],
        [("medal", 3)],
        [("placed", 4)],
        [("placed", 5)],
    ]


@pytest.mark.parametrize("by_a_moderator", [True, False])
async def test_an_organiser_is_told_when_somebody_else_cancels(driven, by_a_moderator):
    host, id, _ = await entered(driven, "swiss", 1)
    by = await driven.newcomer("Vera", **MODERATOR) if by_a_moderator else host
    await driven.tournaments.cancel(await state_of(driven, id), by, whole_series=True)
    await driven.direct()
    assert await told(driven, host) == [("cancelled", 0)] * by_a_moderator
