import asyncio

import pytest
from sqlalchemy import event

from kozyr.store.errors import StoreError
from kozyr.store.logs import Append, Logs, Row
from kozyr.store.people import Person, add_person

pytestmark = pytest.mark.anyio


def append(table, *versions, text="♣", status="playing", due_at=None, sitters=None):
    rows = [Row(version, 2**41 + version, text) for version in versions]
    return Append(table, rows, status, due_at, sitters)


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


async def test_a_callback_that_fails_keeps_no_other_write_from_its_answer(logs):
    logs.post(append("a", 1), lambda _: 1 / 0)
    assert await logs.append(append("b", 1))
    assert await logs.versions(["a", "b"]) == {"a": 1, "b": 1}


async def test_a_bad_append_fails_alone_and_whole_and_its_error_holds_no_secret(logs):
    bad = append("b", 1, text="secret", sitters=frozenset(["nobody"]))
    group = map(logs.append, [append("a", 1), bad, append("c", 1)])
    first, error, last = await asyncio.gather(*group, return_exceptions=True)
    assert (first, type(error), last) == (True, StoreError, True)
    assert "secret" not in str(error)
    assert "nobody" not in str(error)
    assert await logs.versions(["a", "b", "c"]) == {"a": 1, "c": 1}
    assert await logs.read("b") == []


async def test_due_and_unfinished_tables_are_found_without_a_replay(logs, database):
    await database.write(lambda db: add_person(db, Person("ona", "Ona"), at=1))
    ona = frozenset(["ona"])
    await logs.append(append("a", 1, due_at=100, sitters=ona))
    await logs.append(append("b", 1, 2, due_at=200, sitters=ona))
    assert await logs.due_by(150) == [("a", 1)]
    assert await logs.unfinished_of("ona", most=5) == ["b", "a"]
    await logs.append(append("a", 2, status="finished"))
    assert await logs.due_by(999) == [("b", 2)]
    assert await logs.unfinished_of("ona", most=5) == ["b"]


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
