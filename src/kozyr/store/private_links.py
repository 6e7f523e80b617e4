"""The links by which guests move to another browser. Only their codes' hashes are kept."""

from typing import NamedTuple

from sqlalchemy import Connection, Executable, delete, insert, or_, select, update

from kozyr.store.schema import private_links as links


class Link(NamedTuple):
    code_hash: str
    person_id: str
    name: str
    token_hash: str
    token_made_at: int
    made_at: int
    used_at: int | None = None
    answered: bool = False


_LINKS = select(*links.c[Link._fields])
_UNANSWERED = _LINKS.where(~links.c.answered).order_by(links.c.made_at)


def _found(db: Connection, query: Executable) -> list[Link]:
    return [Link(*row) for row in db.execute(query)]


def add(db: Connection, link: Link) -> None:
    """In place of the person's others, but for those that are used and still await an answer."""
    is_done_with = or_(links.c.used_at.is_(None), links.c.answered)
    db.execute(delete(links).where(links.c.person_id == link.person_id, is_done_with))
    db.execute(insert(links), link._asdict())


def with_code(db: Connection, code_hash: str) -> Link | None:
    return next(iter(_found(db, _LINKS.filter_by(code_hash=code_hash))), None)


def unanswered_by(db: Connection, token_hash: str) -> list[Link]:
    """Those that this token made, the oldest first."""
    return _found(db, _UNANSWERED.filter_by(token_hash=token_hash))


def unanswered_of(db: Connection, person_id: str) -> list[Link]:
    return _found(db, _UNANSWERED.filter_by(person_id=person_id))


def mark_used(db: Connection, link: Link, at: int) -> None:
    db.execute(update(links).filter_by(code_hash=link.code_hash).values(used_at=at))


def mark_answered(db: Connection, link: Link) -> None:
    db.execute(update(links).filter_by(code_hash=link.code_hash).values(answered=True))


def end_since(db: Connection, person_id: str, moment: int) -> None:
    """No link used since then can be undone any more, and no unused one can be used."""
    theirs = links.c.person_id == person_id
    db.execute(delete(links).where(theirs, links.c.used_at.is_(None)))
    db.execute(update(links).where(theirs, links.c.used_at >= moment).values(answered=True))
