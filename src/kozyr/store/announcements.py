"""What the host has to say to the whole club."""

from typing import TypedDict

from sqlalchemy import Connection, delete, insert, or_, select

from kozyr.store.schema import announcements, notices, people, subscriptions


class Announcement(TypedDict):
    id: str
    text: str
    at: int


def standing(db: Connection) -> list[Announcement]:
    """The newest first."""
    rows = db.execute(select(announcements).order_by(announcements.c.at.desc()))
    return [Announcement(id=row.id, text=row.text, at=row.at) for row in rows]


def add(db: Connection, announcement: Announcement) -> None:
    db.execute(insert(announcements), announcement)


def remove(db: Connection, announcement: str) -> None:
    db.execute(delete(announcements).filter_by(id=announcement))
    db.execute(delete(notices).filter_by(kind="announcement", place=announcement))


def audience(db: Connection) -> list[str]:
    """Members, and guests who take notifications. Other guests see it on the home page."""
    is_subscribed = people.c.id.in_(select(subscriptions.c.person_id))
    query = select(people.c.id).where(or_(people.c.member, is_subscribed))
    return list(db.scalars(query.where(~people.c.bot_account, ~people.c.banned)))
