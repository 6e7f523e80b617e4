"""Whom each slow table is waiting for."""

from sqlalchemy import Connection, delete, insert, select

from kozyr.store import pushes
from kozyr.store.people import undeleted
from kozyr.store.schema import turns


def pass_to(db: Connection, table: str, game: str, person: str | None, at: int) -> None:
    db.execute(delete(turns).filter_by(table_id=table))
    pushes.withdraw(db, pushes.TURN, table)
    if person and undeleted(db, [person]):
        db.execute(insert(turns), {"table_id": table, "person_id": person, "at": at})
        pushes.queue(db, person, pushes.TURN, table, game, at)


def waiting_for(db: Connection, person: str, most: int) -> list[tuple[str, int]]:
    """Each table and since when, the longest wait first."""
    query = select(turns.c.table_id, turns.c.at).filter_by(person_id=person).order_by(turns.c.at)
    return [(table, at) for table, at in db.execute(query.limit(most))]
