"""Which players are connected to which table, and through which node."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select

from kozyr.store.engine.database import Database
from kozyr.store.schema import nodes, presence

_ADD = insert(presence)
_CLEAR = delete(presence).filter_by(table_id=bindparam("table"), node_id=bindparam("node"))
_SIGHTINGS = select(presence.c.table_id, presence.c.person_id, nodes.c.seen_at).join(nodes)
_AT_ONE_TABLE = _SIGHTINGS.where(
    presence.c.table_id == bindparam("table"), presence.c.node_id != bindparam("node")
)


class Sighting(NamedTuple):
    person: str
    seen_at: int
    """The last heartbeat of the node that they are connected to."""


class Presence:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def report(self, node: str, people_at: Mapping[str, Collection[str]]) -> None:
        """Replace what this node has said of these tables."""

        def report(db: Connection) -> None:
            for table, people in people_at.items():
                db.execute(_CLEAR, {"table": table, "node": node})
                for person in people:
                    db.execute(_ADD, {"table_id": table, "node_id": node, "person_id": person})

        await self._database.write(report)

    async def elsewhere(
        self, node: str | None, tables: Collection[str]
    ) -> dict[str, list[Sighting]]:
        """By table, the players on other nodes, lost ones too."""
        node = node or ""
        if len(tables) == 1:
            (table,) = tables
            values = {"table": table, "node": node}
            rows = await self._database.look_up(lambda db: db.execute(_AT_ONE_TABLE, values).all())
        else:
            query = _SIGHTINGS.where(presence.c.table_id.in_(tables), presence.c.node_id != node)
            rows = await self._database.read(lambda db: db.execute(query).all())
        found = defaultdict(list)
        for table, person, seen_at in rows:
            found[table].append(Sighting(person, seen_at))
        return found
