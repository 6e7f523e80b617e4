"""People whose ban, deletion or renaming has still to be taken to their tables."""

from typing import NamedTuple

from sqlalchemy import Connection, or_, select, update

from kozyr.store.schema import people


class Amended(NamedTuple):
    id: str
    name: str
    name_locked: bool
    banned: bool
    deleted_at: int | None
    amended_at: int


def amend(db: Connection, person_id: str, at: int, **changes: object) -> None:
    """With the measure itself, so that no crash can come between it and its following up."""
    query = update(people).filter_by(id=person_id)
    db.execute(query.values(amended_at=at, follow_up_at=0, **changes))


def due(db: Connection, moment: int, most: int) -> list[Amended]:
    """The newest measures first."""
    query = select(*people.c[Amended._fields]).where(people.c.follow_up_at <= moment)
    rows = db.execute(query.order_by(people.c.amended_at.desc()).limit(most))
    return [Amended(*row) for row in rows]


def put_off(db: Connection, person: Amended, until: int | None) -> None:
    """For good, with None. Another measure taken meanwhile stays due."""
    query = update(people).filter_by(id=person.id, amended_at=person.amended_at)
    db.execute(query.values(follow_up_at=until))


def names_changed_since(db: Connection, moment: int) -> dict[str, str]:
    is_changed = or_(people.c.name_locked, people.c.deleted_at.is_not(None))
    query = select(people.c.id, people.c.name).where(people.c.amended_at >= moment, is_changed)
    return {row.id: row.name for row in db.execute(query)}
