"""All that the club keeps about one person: handing it over, and erasing it."""

import json
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, delete, exists, func, select, update

from kozyr.store import schema
from kozyr.store.accounts import bots_of, settings_of
from kozyr.store.follow_ups import amend
from kozyr.store.moderation import keep_evidence
from kozyr.store.ratings import keep_standing
from kozyr.store.schema import entries, measures, people, reports, reviewed_deals, tokens, uploads

EXPORTED = (
    schema.friendships.c.person_id,
    schema.blocks.c.person_id,
    schema.notices.c.person_id,
    schema.reports.c.by_id,
    schema.sitters.c.person_id,
    schema.participants.c.person_id,
    schema.seekers.c.person_id,
    schema.absences.c.person_id,
    schema.chat_lines.c.person_id,
    schema.ratings.c.person_id,
    schema.results.c.person_id,
    schema.tallies.c.person_id,
    schema.series.c.organiser,
    schema.entrants.c.person_id,
    schema.placings.c.person_id,
    schema.tournament_chat.c.person_id,
    schema.review_queue.c.person_id,
    schema.tries.c.person_id,
    schema.puzzle_answers.c.person_id,
    schema.mistakes.c.person_id,
    schema.turns.c.person_id,
    schema.leagues.c.organiser,
    schema.league_players.c.person_id,
)
"""The rows that are a person's own, by the column that says so."""

KEPT = (
    schema.sitters.c.person_id,
    schema.participants.c.person_id,
    schema.league_players.c.person_id,
    measures.c.by_id,
    measures.c.about_id,
    reports.c.about_id,
)
"""Matches, leagues, open reports and the moderators' log go on pointing at the emptied row."""


def export(db: Connection, person_id: str) -> dict[str, Any]:
    """Without hashes, and without who has blocked, reported or moderated them."""

    def rows(query: Any) -> list[dict[str, Any]]:
        return [dict(row) for row in db.execute(query).mappings()]

    taken = select(measures.c.kind, measures.c.detail, measures.c.at).filter_by(about_id=person_id)
    links = select(*schema.private_links.c["name", "made_at", "used_at"])
    pushed = select(*schema.subscriptions.c["endpoint", "wishes"])
    return {
        "person": rows(select(people).filter_by(id=person_id))[0],
        "settings": settings_of(db, person_id),
        "devices": rows(select(tokens.c.created_at).filter_by(person_id=person_id)),
        "private_links": rows(links.filter_by(person_id=person_id)),
        "bot_accounts": [{"id": bot.id, "name": bot.name} for bot in bots_of(db, person_id)],
        "uploads": rows(select(uploads.c.id, uploads.c.at).filter_by(person_id=person_id)),
        "subscriptions": rows(pushed.filter_by(person_id=person_id)),
        "measures": rows(taken.where(measures.c.kind != "dismiss")),
        **{own.table.name: rows(select(own.table).where(own == person_id)) for own in EXPORTED},
    }


def entries_to_rename(db: Connection, person_id: str, name: str) -> list[tuple[str, int, str]]:
    """Each with its key, and as it reads with this name."""
    query = select(entries.c.table_id, entries.c.version, entries.c.event)
    rows = db.execute(query.filter_by(named=person_id))
    found = [(table, version, _renamed(text, name)) for table, version, text in rows]
    return [(table, version, event) for table, version, event in found if event]


def _renamed(text: str, name: str) -> str | None:
    try:
        event = json.loads(text)
    except ValueError:
        return None  # A damaged table, which shows nobody's name.
    changed = {**event, "name": name}
    return None if changed == event else json.dumps(changed, separators=(",", ":"))


def rewrite_entries(db: Connection, rewritten: Iterable[tuple[str, int, str]]) -> None:
    for table_id, version, event in rewritten:
        db.execute(
            update(entries).filter_by(table_id=table_id, version=version).values(event=event)
        )


def delete_person(db: Connection, person_id: str, at: int) -> None:
    keep_evidence(db, person_id)
    keep_standing(db, person_id, at)
    amend(db, person_id, at, name="", avatar="", member=False, moderator=False, deleted_at=at)
    erase(db, person_id)


def erase(db: Connection, person_id: str) -> None:
    """Every row that points at them goes, so a table added later cannot be forgotten."""
    uploaded = select(uploads.c.id).filter_by(person_id=person_id)
    db.execute(delete(reviewed_deals).where(reviewed_deals.c.match_id.in_(uploaded)))
    for table in schema.metadata.sorted_tables:
        for column in table.columns:
            if column.references(people.c.id) and column not in set(KEPT):
                db.execute(delete(table).where(column == person_id))
    db.execute(delete(reports).filter_by(about_id=person_id, is_open=False))
    db.execute(update(measures).filter_by(about_id=person_id, kind="rename").values(detail=""))
    organisers = schema.tournaments.c.organiser, schema.leagues.c.organiser
    for holder in (schema.participants.c.person_id, *organisers):
        db.execute(update(holder.table).where(holder == person_id).values(address=None))


def forget_address(db: Connection, person_id: str, bans_since: int) -> bool:
    """False while it is still needed, for a report that is open or a ban that has followed one."""
    is_reported = exists().where(reports.c.about_id == person_id)
    query = update(people).where(people.c.id == person_id, ~is_reported)
    query = query.where(func.coalesce(people.c.banned_at, 0) < bans_since)
    return db.execute(query.values(address=None)).rowcount > 0
