import asyncio
import gc

from kozyr.club.tasks import ERRANDS_TOGETHER, Errands, outcome, spawn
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


def test_errands_run_later_in_order_and_one_that_fails_stops_no_other():
    errands, done = Errands(), []

    async def run():
        errands.add(lambda: errands.add(lambda: done.append("added meanwhile")))
        errands.add(lambda: 1 / 0)
        errands.add(lambda: done.append("first"))
        assert done == []
        for _ in range(2):
            await asyncio.sleep(0)

    asyncio.run(run())
    assert done == ["first", "added meanwhile"]


def test_the_rest_of_an_errand_follows_all_the_others_in_the_same_turn():
    errands, done = Errands(), []

    def begin():
        done.append("begun")
        return [lambda: done.append("the rest")]

    async def run():
        errands.add(begin)
        errands.add(lambda: done.append("another"))
        asyncio.get_running_loop().call_soon(done.append, "other work")
        await asyncio.sleep(0)

    asyncio.run(run())
    assert done == ["begun", "another", "the rest", "other work"]


def test_every_errand_of_many_groups_is_finished_though_one_fails():
    errands, done, many = Errands(), [], range(ERRANDS_TOGETHER * 2 + 1)

    async def run():
        errands.add(lambda: [lambda: 1 / 0])
        for number in many:
            errands.add(lambda number=number: [lambda: done.append(number)])
        await asyncio.sleep(0)

    asyncio.run(run())
    assert done == list(many)
