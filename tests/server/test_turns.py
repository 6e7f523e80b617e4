import asyncio

import pytest

from kozyr.club.turns import Turns


@pytest.mark.parametrize("has_come", [False, True])
def test_whoever_gives_up_waiting_holds_nobody_up_even_as_their_turn_comes(has_come):
    turns, served = Turns(), []

    async def queue_up(name):
        async with turns:
            served.append(name)
            await asyncio.sleep(0)
            served.append(name)

    async def run():
        turns.is_taken = True
        leaver, *others = (asyncio.create_task(queue_up(name)) for name in "abc")
        await asyncio.sleep(0)
        for step in (turns.pass_on, leaver.cancel) if has_come else (leaver.cancel, turns.pass_on):
            step()
        await asyncio.wait_for(asyncio.gather(*others), 30)

    asyncio.run(run())
    assert (served, turns.is_taken) == (list("bbcc"), False)
