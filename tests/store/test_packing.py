"""A packed log reads as it did before."""

from functools import partial

import pytest
from sqlalchemy import select, update

from kozyr.store import packing
from kozyr.store.logs import Append, Logs, Row
from kozyr.store.schema import entries, packed_logs

pytestmark = pytest.mark.anyio

ROWS = [
    Row(n, 1000 + n, f'{{"card": "Т{n}"}}', "ona" if n in (2, 30) else None) for n in range(1, 41)
]


async def stored(database, table="a", status="finished"):
    assert await Logs(database).append(Append(table, ROWS, status, None, None))


async def pack(database, table="a"):
    await database.write(partial(packing.pack, table=table, at=1))


async def loose_versions(database):
    query = select(entries.c.version).order_by(entries.c.version)
    return await database.read(lambda db: list(db.scalars(query)))


async def test_only_tables_that_are_over_are_packed_and_each_once(database):
    for status in ("waiting", "playing", "finished", "abandoned"):
        await stored(database, status, status)
    ready = partial(database.read, partial(packing.ready_to_pack, most=10))
    assert sorted(await ready()) == ["abandoned", "finished"]
    for _ in range(2):
        await pack(database, "finished")
    assert await ready() == ["abandoned"]


async def test_a_packed_log_reads_whole_from_any_version_and_can_still_grow(database):
    await stored(database)
    await pack(database)
    assert await loose_versions(database) == [1, 2, 30]
    logs, later = Logs(database), Row(41, 2000, "rematch")
    assert await logs.append(Append("a", [later], "finished", None, None))
    for after in range(42):
        assert await logs.read("a", after) == [*ROWS, later][after:]


async def test_packing_that_is_cut_short_loses_nothing(database):
    def cut_short(db):
        packing.pack(db, "a", 1)
        raise InterruptedError

    await stored(database)
    with pytest.raises(InterruptedError):
        await database.write(cut_short)
    assert len(await loose_versions(database)) == len(ROWS)
    await pack(database)
    assert await Logs(database).read("a") == ROWS


async def test_a_damaged_pack_shows_as_missing_entries(database):
    await stored(database)
    await pack(database)
    await database.write(lambda db: db.execute(update(packed_logs).values(data=b"x")).rowcount)
    assert [row.version for row in await Logs(database).read("a")] == [1, 2, 30]
