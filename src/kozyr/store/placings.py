"""The places in a finished tournament, and the notices that tell people theirs."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from kozyr.store.notices import Notice, tell
from kozyr.store.people import locking_undeleted
from kozyr.store.schema import notices, people, placings


class Placing(NamedTuple):
    person_id: str
    place: int
    points: int
    trophy: bool


def set_places(db: Connection, id: str, places: Sequence[Placing]) -> None:
    db.execute(delete(placings).filter_by(tournament_id=id))
    kept = set(db.scalars(locking_undeleted(people.c.id.in_([each.person_id for each in places]))))
    if rows := [
        {"tournament_id": id, **each._asdict()} for each in places if each.person_id in kept
    ]:
        db.execute(insert(placings), rows)


def tell_new_places(db: Connection, id: str, places: Sequence[Placing], at: int) -> None:
    """A medal is news. Any other place is put right where it stands, in one statement."""
    stored = select(placings.c.person_id, placings.c.place).filter_by(tournament_id=id)
    before = {row.person_id: row.place for row in db.execute(stored)}
    moved = [each for each in places if each.place < before.get(each.person_id, 0)]
    medals = [Notice(each.person_id, "medal", id, each.place) for each in moved if each.trophy]
    struck = before.keys() - {each.person_id for each in places}

    def told_to(persons: Sequence[str]) -> ColumnElement[bool]:
        is_a_place = (notices.c.place == id) & notices.c.kind.in_(("placed", "medal"))
        return is_a_place & notices.c.person_id.in_(persons)

    db.execute(delete(notices).where(told_to([*struck, *(each.person_id for each in medals)])))
    moved_up = update(notices).where(told_to([each.person_id for each in moved]))
    db.execute(moved_up.values(number=notices.c.number - 1))
    tell(db, medals, at)
