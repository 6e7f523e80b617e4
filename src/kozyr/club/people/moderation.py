"""Reports, and what moderators can do about them."""

import secrets
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection

from kozyr.club.people.follow_ups import FollowUps
from kozyr.club.people.guests import existing, give_name
from kozyr.club.people.names import clean_name
from kozyr.club.people.rights import PROBATION, no_person
from kozyr.club.quotas import Quota, Quotas
from kozyr.club.refusal import Refusal
from kozyr.store import moderation, people
from kozyr.store.accounts import accounts_of
from kozyr.store.clock import now
from kozyr.store.engine.database import Database
from kozyr.store.follow_ups import amend
from kozyr.store.friends import with_ids
from kozyr.store.moderation import Measure, Report, Said
from kozyr.store.notices import Notice, tell
from kozyr.store.people import Person
from kozyr.store.pushes import unsubscribe

Complaint: TypeAlias = Literal["abuse", "cheating", "leaving", "name", "other"]
MeasureKind: TypeAlias = Literal["mute", "unmute", "ban", "unban", "rename", "unlock", "dismiss"]

AN_HOUR = 3_600_000
REPORTS = Quota("too_many_reports", "open reports", moderation.OPEN_REPORTS, 10, 20)
REPORTS_SHOWN = 50
MEASURES_SHOWN = 200


class Venue(NamedTuple):
    """Where a report is made, whose chat it brings."""

    table: str | None = None
    tournament: str | None = None


class Decision(NamedTuple):
    kind: MeasureKind
    hours: int
    """How long a mute lasts."""
    name: str
    """The new one, for a renaming."""
    report: str | None
    """The report that it answers."""


class Workload(NamedTuple):
    """All that the moderators' page shows."""

    reports: list[tuple[Report, Person, list[Said]]]
    restricted: list[Person]
    log: list[Measure]
    names: dict[str, str]


def _accused(db: Connection, person_id: str) -> Person:
    if person := moderation.accused(db, person_id):
        return person
    raise no_person()


def _workload(db: Connection, moderator: Person) -> Workload:
    found = moderation.open_reports(db, moderator.id, REPORTS_SHOWN)
    reports = [(one, _accused(db, one.about_id), moderation.talk_before(db, one)) for one in found]
    log = moderation.latest_measures(db, MEASURES_SHOWN)
    named = {said.person_id for _, _, lines in reports for said in lines}
    named |= {report.by_id for report in found}
    named |= {one for measure in log for one in (measure.by_id, measure.about_id) if one}
    names = moderation.names_of(db, named) | {about.id: about.name for _, about, _ in reports}
    return Workload(reports, moderation.restricted(db, now(db)), log, names)


def _ban(db: Connection, person_id: str) -> None:
    amend(db, person_id, now(db), banned=True, banned_at=now(db))
    moderation.close_reports(db, person_id)
    unsubscribe(db, person_id=person_id)


def _unban(db: Connection, person_id: str) -> None:
    if banned_at := people.banned_at(db, person_id):
        people.end_probations(db, banned_at + PROBATION)
    amend(db, person_id, now(db), banned=False, banned_at=None)


def _restrict(db: Connection, account: str, decision: Decision) -> None:
    match decision.kind:
        case "mute":
            people.change_person(db, account, muted_until=now(db) + decision.hours * AN_HOUR)
        case "unmute":
            people.change_person(db, account, muted_until=0)
        case "ban":
            _ban(db, account)
        case "unban":
            _unban(db, account)
        case "rename" | "unlock":
            people.change_person(db, account, name_locked=decision.kind == "rename")


def _carry_out(db: Connection, person: Person, decision: Decision) -> str:
    """On all their accounts, or they could go on through another. Returns the log's detail."""
    for account in sorted(accounts_of(db, person.id)):
        _restrict(db, account, decision)
    if decision.kind == "rename":
        give_name(db, existing(db, person.id).id, name := clean_name(decision.name))
        amend(db, person.id, now(db))
        return f"{person.name} → {name}"
    return str(decision.hours) if decision.kind == "mute" else ""


def _tell(db: Connection, person_id: str, decision: Decision) -> None:
    """Not by whom. A ban needs no notice, since every page then says so."""
    if decision.kind != "ban" and decision.kind != "dismiss":
        until = now(db) + decision.hours * AN_HOUR if decision.kind == "mute" else 0
        tell(db, [Notice(person_id, decision.kind, number=until)], now(db))


def _check_may_act(db: Connection, moderator: Person, about: str, decision: Decision) -> None:
    accounts = with_ids(db, accounts_of(db, about))
    is_colleague = any(each.moderator for each in accounts) and decision.kind != "dismiss"
    if is_colleague or any(each.id == moderator.id for each in accounts):
        raise Refusal("protected", "Only the operator can act against a moderator.")


class Moderation:
    def __init__(self, database: Database, follow_ups: FollowUps, quotas: Quotas) -> None:
        self._database = database
        self._clock = database.clock
        self._follow_ups = follow_ups
        self._quotas = quotas

    async def report(
        self, by: Person, about: str, venue: Venue, reason: Complaint, text: str
    ) -> None:
        if about == by.id:
            raise Refusal("oneself", "That is you.")

        def report(db: Connection) -> None:
            existing(db, about)
            # A place that has nothing to do with them is not opened to the moderators.
            table, tournament = venue
            table = table if table and moderation.was_at(db, about, table) else None
            if tournament and not moderation.spoke_in(db, about, tournament):
                tournament = None
            moderation.add_report(
                db,
                Report(
                    secrets.token_hex(8),
                    by.id,
                    about,
                    table,
                    reason,
                    text,
                    self._clock.now(),
                    tournament,
                ),
            )
            self._quotas.check(db, REPORTS, by.id)

        await self._database.write(report)

    async def workload(self, moderator: Person) -> Workload:
        return await self._database.read(lambda db: _workload(db, moderator))

    async def person(self, person_id: str) -> Person:
        return await self._database.read(lambda db: existing(db, person_id))

    async def decide(self, moderator: Person, about: str, decision: Decision) -> None:
        def decide(db: Connection) -> None:
            person = _accused(db, about)
            _check_may_act(db, moderator, about, decision)
            closed = decision.report and moderation.close_reports(db, about, id=decision.report)
            if decision.kind == "dismiss" and not closed:
                raise Refusal("no_report", "That report has been answered.")
            detail = _carry_out(db, person, decision)
            _tell(db, about, decision)
            moderation.log_measure(
                db, Measure(moderator.id, about, decision.kind, detail, self._clock.now())
            )

        await self._database.write(decide, about)
        await self._follow_ups.after_a_measure()
