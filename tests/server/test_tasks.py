import asyncio
import gc

from kozyr.club.tasks import outcome, spawn
from kozyr.store.errors import StoreError


def test_a_write_whose_caller_has_gone_runs_to_its_end_and_fails_quietly(caplog):
    ended = []

    async def write():
        for _ in range(5):
            await asyncio.sleep(0)
        ended.append(True)
        raise StoreError

    async def give_up_on_it():
        caller = asyncio.create_task(outcome(spawn(write())))
        await asyncio.sleep(0)
        caller.cancel()
        for _ in range(20):
            await asyncio.sleep(0)

    asyncio.run(give_up_on_it())
    gc.collect()
    assert (ended, caplog.text) == ([True], "")
