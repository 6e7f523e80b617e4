import asyncio

import pytest
from sqlalchemy import event

from kozyr.store.errors import StoreError
from kozyr.store.logs import Append, Logs, Row

pytestmark = pytest.mark.anyio


def append(table, *versions, text="♣", status="playing", due_at=None, sitters=None):
    rows = [Row(version, 2**41 + version, text) for version in versions]
    return Append(table, rows, status, due_at, sitters)


async def start(logs, tables):
    for table in tables:
        await logs.append(append(table, 1))


def together(logs, *appends):
    return asyncio.gather(*map(logs.append, appends), return_exceptions=True)


@pytest.fixture
def logs(database):
    return Logs(database)


async def test_a_log_reads_back_in_order_from_any_version(logs):
    first, second = append("a", 1, 2), append("a", 3)
    assert [await logs.append(each) for each in (first, second, append("b", 1))] == [True] * 3
    assert await logs.read("a") == [*first.rows, *second.rows]
    assert await logs.read("a", after=2) == second.rows
    assert await logs.versions(["a", "b", "c"]) == {"a": 3, "b": 1}


async def test_of_two_writers_of_one_version_one_wins_and_the_other_writes_nothing(logs):
    await logs.append(append("a", 1))
    rivals = [append("a", 2, text="won"), append("a", 2, 3, text="lost"), append("a", 5)]
    assert await asyncio.gather(*map(logs.append, rivals)) == [True, False, False]
    assert [row.event for row in await logs.read("a", after=1)] == ["won"]


async def test_appends_that_wait_together_share_one_commit(logs, database):
    commits = []
    event.listen(database._engine, "commit", commits.append)
    assert all(await asyncio.gather(*(logs.append(append(str(n), 1)) for n in range(50))))
    assert len(commits) == 1


async def test_each_append_of_a_commit_keeps_its_own_values(logs, database):
    await start(logs, "abc")
    commits = []
    event.listen(database._engine, "commit", commits.append)
    plays = [append("a", 2, text="♠", due_at=7), append("b", 2, text="♥"), append("c", 2, 3)]
    assert await together(logs, *plays) == [True] * 3
    assert len(commits) == 1
    assert [await logs.read(table, after=1) for table in "abc"] == [play.rows for play in plays]
    assert await logs.versions(["a", "b", "c"]) == {"a": 2, "b": 2, "c": 3}
    assert await logs.due_by(7) == [("a", 2)]


async def test_an_append_that_is_late_or_bad_fails_alone(logs):
    await start(logs, "abcd")
    rivals = [append("a", 2, text="won"), append("a", 2, text="lost"), append("b", 2)]
    assert await together(logs, *rivals) == [True, False, True]
    assert [row.event for row in await logs.read("a", after=1)] == ["won"]
    error, fine = await together(logs, append("c", 2, text=None), append("d", 2))
    assert (type(error), fine) == (StoreError, True)
    assert await logs.versions(["a", "b", "c", "d"]) == {"a": 2, "b": 2, "c": 1, "d": 2}


async def test_an_append_that_comes_during_a_commit_goes_in_the_next(logs, database):
    await start(logs, "ab")
    late = []

    def append_late(db):
        loop.call_soon_threadsafe(lambda: late.append(together(logs, append("b", 2))))

    loop = asyncio.get_running_loop()
    await asyncio.gather(together(logs, append("a", 2)), database.write(append_late, order="z"))
    assert await late[0] == [True]
    assert await logs.versions(["a", "b"]) == {"a": 2, "b": 2}


async def test_a_bad_append_fails_alone_and_whole_and_its_error_holds_no_secret(logs):
    bad = append("b", 1, text="secret", sitters=frozenset(["nobody"]))
    group = map(logs.append, [append("a", 1), bad, append("c", 1)])
    first, error, last = await asyncio.gather(*group, return_exceptions=True)
    assert (first, type(error), last) == (True, StoreError, True)
    assert "secret" not in str(error)
    assert "nobody" not in str(error)
    assert await logs.versions(["a", "b", "c"]) == {"a": 1, "c": 1}
    assert await logs.read("b") == []


async def test_due_tables_are_found_without_a_replay(logs):
    await logs.append(append("a", 1, due_at=100))
    await logs.append(append("b", 1, 2, due_at=200))
    assert await logs.due_by(150) == [("a", 1)]
    await logs.append(append("a", 2, status="finished"))
    assert await logs.due_by(999) == [("b", 2)]


@pytest.mark.slow
@pytest.mark.parametrize("flags", ["postgres"], indirect=True)
async def test_two_nodes_racing_in_opposite_orders_never_deadlock_or_both_win(logs, place):
    other, tables = place.open(), [str(n) for n in range(20)]
    rollbacks = []
    await asyncio.gather(*(logs.append(append(table, 1)) for table in tables))
    for each in (logs._database, other):
        event.listen(each._engine, "handle_error", rollbacks.append)
    for version in range(2, 8):
        ours = [logs.append(append(table, version)) for table in tables]
        theirs = [Logs(other).append(append(table, version)) for table in reversed(tables)]
        assert sum(await asyncio.gather(*ours, *theirs)) == len(tables)
    await other.close()
    assert rollbacks == []
    assert [row.version for row in await logs.read("7")] == list(range(1, 8))
