import pytest
from sqlalchemy import insert

from kozyr.store.listings import Listing, Listings, rewrite
from kozyr.store.schema import tables

pytestmark = pytest.mark.anyio

LINES = {"d": '{"name":"Ona\u2028"}', "a": '{"name":"Иван"}', "c": '{"name":"a\\nb"}', "b": "{}"}


def list_tables(db):
    for table, line in LINES.items():
        db.execute(insert(tables).values(id=table, version=1, status="waiting", updated_at=0))
        rewrite(db, Listing(table, "kozel", started=table in "ab", line=line, changed_at=0))


async def test_the_first_lines_come_whole_and_in_order_with_waiting_tables_first(database):
    assert await Listings(database).lines(3) == []
    await database.write(list_tables)
    assert await Listings(database).lines(3) == [LINES[table] for table in "cda"]
