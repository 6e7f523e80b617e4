"""What has happened to a person, kept until they have read it and for a while after.

A notice holds no words. Names are looked up when it is read, so a measure reaches them there too.
"""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, String, bindparam, delete, exists, select, update

from kozyr.store import pushes
from kozyr.store.blocks import blocked_by
from kozyr.store.engine.inserting import insert_if_new, insert_or_replace
from kozyr.store.people import undeleted
from kozyr.store.schema import notices, people, sitters, tables

# Stored by these names.
TableKind: TypeAlias = Literal[
    "invited", "rematch", "removed", "seat_lapsed", "booking_lapsed", "table_closed", "stood_in",
    "forfeited", "host_changed", "claim_refused", "seat_claimed", "seat_taken_back",
    "turn_missed", "match_over", "fixture_table",
]  # fmt: skip
TournamentKind: TypeAlias = Literal[
    "cancelled", "moved", "not_checked_in", "series_ended", "struck", "no_show", "left_round",
    "knocked_out", "bye", "placed", "medal", "partner_left",
]  # fmt: skip
MeasureKind: TypeAlias = Literal["mute", "unmute", "rename", "unlock", "unban"]
LeagueKind: TypeAlias = Literal[
    "league_invited", "league_drawn", "league_left", "league_removed", "league_cancelled",
    "fixture_due", "result_entered", "result_confirmed", "result_disputed",
]  # fmt: skip
HostKind: TypeAlias = Literal[
    "announcement", "appointed", "retired", "made_owner", "recovery_issued", "backup_taken",
]  # fmt: skip
Kind: TypeAlias = TableKind | TournamentKind | MeasureKind | LeagueKind | HostKind

OFFERS = ("invited", "rematch")
_DESPITE_A_BLOCK = ("stood_in", "seat_claimed", "result_entered")
"""Somebody else has the person's cards, or speaks for their result."""
KEPT = 100


class Notice(NamedTuple):
    person_id: str
    kind: Kind
    place: str = ""
    number: int = 0
    """A round, a place or a moment, as the kind needs."""
    by_id: str | None = None
    game: str = ""
    link_key: str = ""


class Told(NamedTuple):
    notice: Notice
    at: int
    is_read: bool
    name: str | None
    avatar: str | None
    is_open: bool
    """Its table is waiting, and the person has not sat down."""


_ME = bindparam("me", type_=String)
_HAS_SAT = exists().where(sitters.c.table_id == tables.c.id, sitters.c.person_id == _ME)
_TOLD = (
    select(*notices.c[Notice._fields], notices.c.at, notices.c.is_read)
    .add_columns(people.c.name, people.c.avatar)
    .add_columns(
        exists().where(tables.c.id == notices.c.place, tables.c.status == "waiting", ~_HAS_SAT)
    )
    .outerjoin(people, people.c.id == notices.c.by_id)
    .where(notices.c.person_id == _ME)
    .order_by(notices.c.at.desc(), notices.c.number.desc())
)
_UNREAD = _TOLD.where(~notices.c.is_read)


def _forget_the_oldest(db: Connection, person: str) -> None:
    newest = select(notices.c.at).filter_by(person_id=person).order_by(notices.c.at.desc())
    if (oldest_kept := db.scalar(newest.offset(KEPT - 1).limit(1))) is not None:
        db.execute(delete(notices).filter_by(person_id=person).where(notices.c.at < oldest_kept))


def _sender(notice: Notice) -> str | None:
    """The person by blocking whom one is spared this notice."""
    return None if notice.kind in _DESPITE_A_BLOCK else notice.by_id


def _is_blocked(db: Connection, notice: Notice) -> bool:
    return _sender(notice) is not None and notice.by_id in blocked_by(db, notice.person_id)


def tell(db: Connection, news: Collection[Notice], at: int, *, once: bool = False) -> None:
    """In the commit of what has happened. Unless `once`, one that was read is told again."""
    remaining = undeleted(db, {notice.person_id for notice in news}) if news else set()
    for notice in news:
        if notice.person_id in remaining and not _is_blocked(db, notice):
            row = {**notice._asdict(), "at": at, "is_read": False}
            if not once:
                insert_or_replace(db, notices, **row)
            elif not insert_if_new(db, notices, **row):
                continue
            pushes.queue(db, notice.person_id, notice.kind, notice.place, notice.game, at)
            _forget_the_oldest(db, notice.person_id)


def _gone(db: Connection, senders: set[str | None]) -> set[str]:
    gone = select(people.c.id).where(people.c.banned | people.c.deleted_at.is_not(None))
    return set(db.scalars(gone.where(people.c.id.in_(senders))))


def told_to(db: Connection, me: str, *, unread_only: bool) -> list[Told]:
    """The newest first, without those from people blocked since, or offers from people gone."""
    rows, fields = (
        db.execute(_UNREAD if unread_only else _TOLD, {"me": me}).all(),
        len(Notice._fields),
    )
    found = [Told(Notice(*row[:fields]), *row[fields:]) for row in rows]
    senders = {_sender(each.notice) for each in found} - {None}
    blocked, gone = (blocked_by(db, me), _gone(db, senders)) if senders else (set(), set())

    def is_welcome(notice: Notice) -> bool:
        is_void = notice.kind in OFFERS and notice.by_id in gone
        return not is_void and _sender(notice) not in blocked

    return [each for each in found if is_welcome(each.notice)]


def mark_read(db: Connection, me: str, which: Iterable[tuple[str, str, int]]) -> None:
    """Each by its kind, place and number."""
    for kind, place, number in which:
        query = update(notices).filter_by(person_id=me, kind=kind, place=place, number=number)
        db.execute(query.values(is_read=True))


def withdraw_invitations(db: Connection, by: str, to: str) -> None:
    db.execute(delete(notices).filter_by(person_id=to, kind="invited", by_id=by))


def withdraw_rematch(db: Connection, table: str, to: Collection[str]) -> None:
    """Or offers that no longer stand would push other notices out."""
    offers = delete(notices).filter_by(kind="rematch", place=table)
    db.execute(offers.where(notices.c.person_id.in_(to)))
