"""Reporting a player, and the moderators' page."""

from typing import Annotated, Self

from fastapi import APIRouter
from pydantic import BaseModel, Field

from kozyr.club.people.moderation import Complaint, Decision, MeasureKind, Venue
from kozyr.server.context import TheContext
from kozyr.server.public.tables import Body
from kozyr.server.web.people.callers import Id, Known, Moderator, PersonId, Typed
from kozyr.store.moderation import Report, Said
from kozyr.store.people import Person

router = APIRouter()


class NewReport(Body):
    reason: Complaint
    text: Annotated[str, Field(max_length=500, pattern=r"^[^\x00]*$")] = ""
    table: Id | None = None
    tournament: Id | None = None


class NewMeasure(Body):
    kind: MeasureKind
    hours: Annotated[int, Field(ge=1, le=24 * 365)] = 24
    name: Typed = ""
    report: Id | None = None


class Restrictions(BaseModel):
    id: str
    name: str
    avatar: str
    banned: bool
    name_locked: bool
    muted_until: int | None

    @classmethod
    def of(cls, one: Person, at: int) -> Self:
        until = one.muted_until if one.muted_until > at else None
        return cls.model_validate(one._asdict() | {"muted_until": until})


class ReportedLine(BaseModel):
    person_id: str
    name: str
    room: str
    is_phrase: bool
    text: str
    at: int


class OpenReport(BaseModel):
    id: str
    by: str
    about: Restrictions
    table_id: str | None
    tournament_id: str | None
    is_deleted: bool
    reason: Complaint
    text: str
    at: int
    chat: list[ReportedLine]


class LoggedMeasure(BaseModel):
    by: str | None
    about: str
    kind: str
    detail: str
    at: int


class Workload(BaseModel):
    reports: list[OpenReport]
    restricted: list[Restrictions]
    log: list[LoggedMeasure]


@router.post("/people/{person_id}/report", status_code=204)
async def report(person_id: PersonId, body: NewReport, context: TheContext, me: Known) -> None:
    context.limits.count("reports", me.id)
    venue = Venue(body.table, body.tournament)
    await context.club.people.moderation.report(me, person_id, venue, body.reason, body.text)


def _shown(
    report: Report, about: Person, heard: list[Said], names: dict[str, str], at: int
) -> OpenReport:
    chat = [ReportedLine(name=names[said.person_id], **said._asdict()) for said in heard]
    people = {"by": names[report.by_id], "about": Restrictions.of(about, at)}
    return OpenReport.model_validate(
        report._asdict() | people | {"chat": chat, "is_deleted": report.evidence is not None}
    )


@router.get("/moderation")
async def workload(context: TheContext, moderator: Moderator) -> Workload:
    reports, restricted, log, names = await context.club.people.moderation.workload(moderator)
    return Workload(
        reports=[_shown(*each, names, context.club.clock.now()) for each in reports],
        restricted=[Restrictions.of(person, context.club.clock.now()) for person in restricted],
        log=[
            LoggedMeasure(by=by and names[by], about=names[about], kind=kind, detail=detail, at=at)
            for by, about, kind, detail, at in log
        ],
    )


@router.get("/moderation/{person_id}")
async def restrictions(person_id: PersonId, context: TheContext, _: Moderator) -> Restrictions:
    return Restrictions.of(
        await context.club.people.moderation.person(person_id), context.club.clock.now()
    )


@router.post("/moderation/{person_id}", status_code=204)
async def take_measure(
    person_id: PersonId, body: NewMeasure, context: TheContext, moderator: Moderator
) -> None:
    decision = Decision(body.kind, body.hours, body.name, body.report)
    await context.club.people.moderation.decide(moderator, person_id, decision)
