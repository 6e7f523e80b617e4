"""Browsers' subscriptions to Web Push, and the messages that wait to be sent to them."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from kozyr.store.engine.inserting import insert_if_new, insert_or_replace
from kozyr.store.schema import club, notices, pushes, subscriptions, turns

TURN = "turn"
HELD_FOR = 10_000
"""Somebody who is at the page will have played, or read the notice, by then."""


class Subscription(NamedTuple):
    token_hash: str
    person_id: str
    endpoint: str
    p256dh: str
    auth: str
    club_host: str
    """Named to the push service as the sender."""
    wishes: str


class Push(NamedTuple):
    token_hash: str
    kind: str
    place: str
    game: str
    due_at: int
    failures: int = 0


def push_key(db: Connection) -> str | None:
    key: str | None = db.scalar(select(club.c.push_key))
    return key


def first_push_key(db: Connection, made: str) -> str:
    """This one, unless another node has made one already."""
    db.execute(update(club).where(club.c.push_key.is_(None)).values(push_key=made))
    return push_key(db) or made


def subscribe(db: Connection, new: Subscription) -> None:
    """A browser has one reader, so whoever used it before hears no more there."""
    same_browser = delete(subscriptions).filter_by(endpoint=new.endpoint)
    db.execute(same_browser.where(subscriptions.c.token_hash != new.token_hash))
    insert_or_replace(db, subscriptions, **new._asdict())


def unsubscribe(db: Connection, **which: str) -> None:
    db.execute(delete(subscriptions).filter_by(**which))


def subscription_of(db: Connection, token_hash: str) -> Subscription | None:
    row = db.execute(select(subscriptions).filter_by(token_hash=token_hash)).first()
    return Subscription(*row) if row else None


def queue(db: Connection, person: str, kind: str, place: str, game: str, at: int) -> None:
    """In the commit of what has happened."""
    browsers = select(subscriptions.c.token_hash).filter_by(person_id=person)
    for token_hash in db.scalars(browsers.with_for_update(key_share=True)).all():
        insert_or_replace(
            db, pushes, **Push(token_hash, kind, place, game, at + HELD_FOR)._asdict()
        )


def withdraw(db: Connection, kind: str, place: str) -> None:
    db.execute(delete(pushes).filter_by(kind=kind, place=place))


def due(db: Connection, at: int, most: int) -> list[Push]:
    query = select(pushes).where(pushes.c.due_at <= at).order_by(pushes.c.due_at).limit(most)
    return [Push(*row) for row in db.execute(query)]


def take(db: Connection, push: Push) -> bool:
    """True for only one of the nodes that ask."""
    return db.execute(delete(pushes).filter_by(**push._asdict())).rowcount > 0


def put_back(db: Connection, push: Push) -> None:
    if subscription_of(db, push.token_hash):
        insert_if_new(db, pushes, **push._asdict())


def is_still_news(db: Connection, person: str, push: Push) -> bool:
    if push.kind == TURN:
        rows = select(turns).filter_by(person_id=person, table_id=push.place)
    else:
        rows = select(notices).filter_by(
            person_id=person, kind=push.kind, place=push.place, is_read=False
        )
    return bool(db.scalar(select(rows.exists())))
