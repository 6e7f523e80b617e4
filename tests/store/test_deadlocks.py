import asyncio
from threading import Barrier

import pytest
from sqlalchemy import event, insert, select, update

from kozyr.store.engine.postgres import Postgres
from kozyr.store.schema import people
from kozyr.store.seekers import Seekers


@pytest.mark.slow
def test_two_nodes_that_lock_rows_in_opposite_orders_both_get_their_writes_done(postgres):
    url, both_hold_one, tries = postgres.new_database(), Barrier(2), []

    def renaming(first, second):
        def write(db):
            tries.append(first)
            db.execute(update(people).filter_by(id=first).values(name=people.c.name + first))
            if tries.count(first) == 1:
                both_hold_one.wait(30)
            db.execute(update(people).filter_by(id=second).values(name=people.c.name + first))

        return write

    async def race():
        one, other = Postgres(url).open(), Postgres(url).open()
        rows = [{"id": each, "name": "", "created_at": 0} for each in "ab"]
        await one.write(lambda db: db.execute(insert(people), rows).close())
        await asyncio.gather(one.write(renaming("a", "b")), other.write(renaming("b", "a")))
        names = await one.read(lambda db: list(db.scalars(select(people.c.name))))
        await asyncio.gather(one.close(), other.close())
        return names

    assert asyncio.run(race()) in (["ab", "ab"], ["ba", "ba"])
    assert len(tries) > 2


@pytest.mark.slow
@pytest.mark.anyio
async def test_two_nodes_take_turns_at_the_queue_of_seekers(postgres):
    url, names, errors = postgres.new_database(), [str(n) for n in range(20)], []
    nodes = [Postgres(url).open() for _ in range(2)]
    rows = [{"id": each, "name": "", "created_at": 0} for each in names]
    await nodes[0].write(lambda db: db.execute(insert(people), rows).close())
    for node in nodes:
        event.listen(node._engine, "handle_error", errors.append)
    for at in range(3):
        orders = zip(map(Seekers, nodes), (names, names[::-1]), strict=True)
        await asyncio.gather(
            *(
                queue.renew(name, "kozel", 0, at, 0, lambda _: None)
                for queue, order in orders
                for name in order
            )
        )
    await asyncio.gather(*(node.close() for node in nodes))
    assert errors == []
