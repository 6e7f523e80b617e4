"""The club's pool, with real worker processes."""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import asynccontextmanager

import pytest

import kozyr
from kozyr.club.bot_pool import pool as pooling
from kozyr.club.bot_pool import worker
from kozyr.club.bot_pool.pool import BotPool
from tests.harness.club import ClubProcess, wait_for
from tests.harness.programs import Program

VIEW = (match := kozyr.new_match("penki-kirciai", seed=1)).view(match.to_act)

# A server that wants an expert, and says so once the worker's process is running.
SERVER = f"""
import asyncio, sys
import kozyr.cli, kozyr.server.app
from kozyr.club.bot_pool import pool as pooling
from kozyr.club.bot_pool import worker

async def main():
    made = asyncio.Event()
    def init(self, process, init=worker.Worker.__init__):
        init(self, process)
        made.set()
    worker.Worker.__init__ = init
    pool = pooling.BotPool()
    choice = await pool.choose("expert", 0, {VIEW!r}, for_people=True)
    await made.wait()
    print(choice.level, *{{"numba", "numpy"}} & set(sys.modules), flush=True)
    await asyncio.Event().wait()

asyncio.run(main())
"""


@pytest.fixture
def patient(monkeypatch):
    """However busy the machine is, the expert is waited for."""
    monkeypatch.setattr(pooling, "PEOPLES_PATIENCE", 200)
    monkeypatch.setattr(pooling, "PROGRAMS_PATIENCE", 200)
    monkeypatch.setattr(pooling, "HINTS_PATIENCE", 200)


def ask(pool, for_people=True):
    return pool.choose("expert", 5, VIEW, for_people=for_people)


async def until_expert(pool):
    while (choice := await ask(pool)).level != "expert":
        assert choice == (kozyr.Bot("normal", 5).choose(VIEW), "normal")
        await asyncio.sleep(0.05)
    return choice


@asynccontextmanager
async def pool_with_a_worker():
    pool = BotPool(workers=1)
    try:
        kozyr.Bot("expert").choose(VIEW)  # Compiling here is quicker than at low priority.
        await until_expert(pool)
        yield pool, next(iter(pool.ready)).pid
    finally:
        await pool.close()


def test_the_quick_levels_start_no_process():
    async def play():
        pool = BotPool()
        for level in ("easy", "normal"):
            choice = await pool.choose(level, 5, VIEW, for_people=False)
            assert choice == (kozyr.Bot(level, 5).choose(VIEW), level)
        assert len(asyncio.all_tasks()) == 1

    asyncio.run(play())


def test_the_server_neither_waits_for_a_worker_nor_loads_numba_nor_is_outlived(tmp_path):
    server = subprocess.Popen(
        [sys.executable, "-c", SERVER],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)},
    )
    said = server.stdout.readline()
    server.kill()
    # The worker shares the server's standard error, which ends only when both have.
    assert (said.split(), server.communicate()[1]) == ([b"normal"], b"")
    assert not list(tmp_path.rglob("search.*"))


def test_normal_plays_on_and_gives_hints_when_no_worker_can_start(monkeypatch, caplog):
    async def play():
        pool = BotPool()
        while "could not start" not in caplog.text:
            assert (await ask(pool)).level == "normal"
            await asyncio.sleep(0)
        assert await pool.hint(5, VIEW) == (kozyr.Bot("normal", 5).choose(VIEW), "normal")
        await pool.close()

    monkeypatch.setattr(sys, "executable", os.devnull)
    monkeypatch.setattr(pooling, "HINTS_PATIENCE", 0.01)
    asyncio.run(play())


@pytest.mark.slow
def test_a_worker_plays_as_the_expert_at_low_priority_and_is_replaced_if_it_dies(patient):
    async def play():
        async with pool_with_a_worker() as (pool, pid):
            assert os.getpriority(os.PRIO_PROCESS, pid) >= 10
            os.kill(pid, signal.SIGKILL)
            assert (await ask(pool)).level == "normal"
            assert (await until_expert(pool)).action == kozyr.Bot("expert", 5).choose(VIEW)
            assert (await pool.hint(5, VIEW)).level == "expert"
            (successor,) = pool.ready
        with pytest.raises(ProcessLookupError):
            os.kill(successor.pid, 0)

    asyncio.run(play())


@pytest.mark.slow
def test_people_go_ahead_of_fifty_programs_and_never_wait_long(patient, monkeypatch):
    async def play():
        async with pool_with_a_worker() as (pool, pid):
            programs = [asyncio.create_task(ask(pool, for_people=False)) for _ in range(50)]
            await programs[0]
            assert (await ask(pool)).level == "expert"
            assert sum(program.done() for program in programs) <= 3
            assert {choice.level for choice in await asyncio.gather(*programs)} == {"expert"}

            os.kill(pid, signal.SIGSTOP)
            with monkeypatch.context() as hurry:
                hurry.setattr(pooling, "PEOPLES_PATIENCE", 0.01)
                hurry.setattr(worker, "ANSWER_LIMIT", 0.1)
                assert (await ask(pool)).level == "normal"
            await until_expert(pool)
            assert [worker.pid for worker in pool.ready] != [pid]

    asyncio.run(play())


@pytest.mark.slow
def test_reviews_give_way_to_every_table(patient):
    async def play():
        async with pool_with_a_worker() as (pool, _):
            decision = (match.deal.position(), match.legal[0])
            reviews = [asyncio.create_task(pool.appraise(*decision)) for _ in range(8)]
            await reviews[0]
            await asyncio.gather(ask(pool, for_people=False), pool.hint(5, VIEW), ask(pool))
            assert sum(review.done() for review in reviews) <= 3
            assert all(await asyncio.gather(*reviews))

    asyncio.run(play())


@pytest.mark.slow
def test_a_real_server_seats_an_expert_and_stops_cleanly(tmp_path):
    kozyr.Bot("expert").choose(VIEW)
    with ClubProcess(tmp_path, "--no-rate-limits") as club:
        ona = Program(club)

        def a_match_has_only_the_expert():
            table = ona.create("penki-kirciai", ["me", "bot:expert"], options={"target": 3})
            with ona.connect(table) as socket:
                socket.play_out()
            return ona.record(table)["bot_turns"] == []  # These are the turns of another level.

        wait_for(a_match_has_only_the_expert, "a worker to take over from normal", patience=200)
        assert club.stop() == 0


def test_a_worker_has_loaded_numpy_before_it_reads_its_input():
    check = "import sys, kozyr.club.bot_pool.process; assert {'numpy', 'numba'} <= set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
