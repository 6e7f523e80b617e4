"""Reports, and what moderators can do about them."""

import secrets
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection

from kozyr.club.clock import now
from kozyr.club.people.guests import existing, give_name
from kozyr.club.people.names import clean_name
from kozyr.club.people.open_sockets import OpenSockets
from kozyr.club.refusal import Refusal
from kozyr.store import moderation
from kozyr.store.accounts import bots_of
from kozyr.store.database import Database
from kozyr.store.friends import with_ids
from kozyr.store.moderation import Measure, Report, Said
from kozyr.store.people import Person, change_person

Complaint: TypeAlias = Literal["abuse", "cheating", "leaving", "name", "other"]
MeasureKind: TypeAlias = Literal["mute", "unmute", "ban", "unban", "rename", "dismiss"]

AN_HOUR = 3_600_000
REPORTS_SHOWN = 30
LINES_SHOWN = 100
MEASURES_SHOWN = 200


class Decision(NamedTuple):
    kind: MeasureKind
    hours: int
    """How long a mute lasts."""
    name: str
    """The new one, for a renaming."""
    report: str | None
    """The report that it answers."""


class Desk(NamedTuple):
    """All that the moderators' page shows."""

    reports: list[tuple[Report, Person, list[Said]]]
    restricted: list[Person]
    log: list[Measure]
    names: dict[str, str]


def _desk(db: Connection, moderator: Person) -> Desk:
    def talk(report: Report) -> list[Said]:
        table = report.table_id
        return moderation.talk_before(db, table, report.at, LINES_SHOWN) if table else []

    found = moderation.open_reports(db, moderator.id, REPORTS_SHOWN)
    accused = {one.id: one for one in with_ids(db, [report.about_id for report in found])}
    reports = [(one, accused[one.about_id], talk(one)) for one in found if one.about_id in accused]
    log = moderation.latest_measures(db, MEASURES_SHOWN)
    named = {said.person_id for _, _, lines in reports for said in lines}
    named |= {report.by_id for report in found}
    named |= {one for measure in log for one in (measure.by_id, measure.about_id) if one}
    return Desk(reports, moderation.restricted(db, now()), log, moderation.names_of(db, named))


def _restrict(db: Connection, person: Person, **changes: object) -> None:
    """Their bot accounts too, or they could go on through those."""
    for each in (person, *bots_of(db, person.id)):
        change_person(db, each.id, **changes)


def _carry_out(db: Connection, person: Person, decision: Decision) -> str:
    """Returns the detail for the log."""
    match decision.kind:
        case "mute":
            _restrict(db, person, muted_until=now() + decision.hours * AN_HOUR)
            return str(decision.hours)
        case "unmute":
            _restrict(db, person, muted_until=0)
        case "ban":
            _restrict(db, person, banned=True)
            moderation.close_reports(db, person.id)
        case "unban":
            _restrict(db, person, banned=False)
        case "rename":
            give_name(db, person.id, name := clean_name(decision.name))
            return f"{person.name} → {name}"
    return ""


class Moderation:
    def __init__(self, database: Database, sockets: OpenSockets) -> None:
        self._database = database
        self._sockets = sockets

    async def report(
        self, by: Person, about: str, table_id: str | None, reason: Complaint, text: str
    ) -> None:
        if about == by.id:
            raise Refusal("oneself", "That is you.")

        def report(db: Connection) -> None:
            existing(db, about)
            # A table that has nothing to do with them is not opened to the moderators.
            table = table_id if table_id and moderation.was_at(db, about, table_id) else None
            made = Report(secrets.token_hex(8), by.id, about, table, reason, text, now())
            moderation.add_report(db, made)

        await self._database.write(report)

    async def desk(self, moderator: Person) -> Desk:
        return await self._database.read(lambda db: _desk(db, moderator))

    async def person(self, person_id: str) -> Person:
        return await self._database.read(lambda db: existing(db, person_id))

    async def decide(self, moderator: Person, about: str, decision: Decision) -> None:
        def decide(db: Connection) -> None:
            person, dismissing = existing(db, about), decision.kind == "dismiss"
            if person.id == moderator.id or (person.moderator and not dismissing):
                raise Refusal("protected", "Only the operator can act against a moderator.")
            closed = decision.report and moderation.close_reports(db, about, id=decision.report)
            if dismissing and not closed:
                raise Refusal("no_report", "That report has been answered.")
            detail = _carry_out(db, person, decision)
            moderation.log_measure(db, Measure(moderator.id, about, decision.kind, detail, now()))

        await self._database.write(decide, about)
        self._sockets.revoked()
