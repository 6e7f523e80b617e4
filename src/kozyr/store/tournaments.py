"""Tournaments, their rounds and their results. The store does not know what those say."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, or_, select, update

from kozyr.store.database import Database
from kozyr.store.inserting import insert_if_new
from kozyr.store.schema import (
    entrants,
    people,
    placings,
    round_results,
    rounds,
    series,
    tournaments,
)

LIVE = ("coming", "running")
EMPTY_RUNS_THAT_END_A_SERIES = 3


class Tournament(NamedTuple):
    id: str
    series: str | None
    organiser: str | None
    """None for the club's own."""
    plan: str
    public: bool
    starts_at: int
    secret: str
    status: str = "coming"
    rounds: int = 0
    settled: bool = False
    """It is over, and its tables are closed and revealed."""


class Series(NamedTuple):
    id: str
    organiser: str
    fixture: str
    public: bool
    latest_at: int = 0


class Entrant(NamedTuple):
    person_id: str
    pair_key: str
    rating: int
    entered_at: int
    checked_in: bool
    out: str | None
    name: str
    bot_account: bool


class Stored(NamedTuple):
    tournament: Tournament
    entrants: list[Entrant]
    rounds: list[str]
    results: list[tuple[str, str]]


class Placing(NamedTuple):
    person_id: str
    place: int
    points: int


_TOURNAMENT = select(*(tournaments.c[field] for field in Tournament._fields))
_FIELD = select(func.count()).where(
    entrants.c.tournament_id == tournaments.c.id, entrants.c.out.is_(None)
)


def record_result(db: Connection, tournament: str, table: str, result: str) -> None:
    insert_if_new(db, round_results, tournament_id=tournament, table_id=table, result=result)


def _read(db: Connection, id: str) -> Stored | None:
    row = db.execute(_TOURNAMENT.where(tournaments.c.id == id)).first()
    if row is None:
        return None
    entered = select(
        *(entrants.c[field] for field in Entrant._fields[:-2]), people.c.name, people.c.bot_account
    )
    entered = (
        entered.join(people)
        .where(entrants.c.tournament_id == id)
        .order_by(entrants.c.entered_at, people.c.id)
    )
    # No further than the row says, in case another node begins a round meanwhile.
    drawn = select(rounds.c.draw).where(rounds.c.tournament_id == id, rounds.c.number <= row.rounds)
    results = select(round_results.c.table_id, round_results.c.result).filter_by(tournament_id=id)
    return Stored(
        Tournament(*row),
        list(map(Entrant._make, db.execute(entered))),
        list(db.scalars(drawn.order_by(rounds.c.number))),
        [(table, result) for table, result in db.execute(results)],
    )


def _advance(db: Connection, seen: Tournament, **changes: object) -> bool:
    """False if it is no longer as it was seen, because another node has taken this step."""
    unchanged = {
        "id": seen.id,
        "status": seen.status,
        "rounds": seen.rounds,
        "starts_at": seen.starts_at,
    }
    return db.execute(update(tournaments).filter_by(**unchanged).values(changes)).rowcount > 0


def _end_series_if_deserted(db: Connection, id: str | None) -> None:
    over = select(tournaments.c.status).where(
        tournaments.c.series == id, tournaments.c.status.not_in(LIVE)
    )
    latest = db.scalars(
        over.order_by(tournaments.c.starts_at.desc()).limit(EMPTY_RUNS_THAT_END_A_SERIES)
    )
    if id and list(latest) == ["dropped"] * EMPTY_RUNS_THAT_END_A_SERIES:
        db.execute(delete(series).filter_by(id=id))


def _match_calendar(db: Connection, wanted: Sequence[Tournament], moment: int) -> None:
    ahead = (
        tournaments.c.organiser.is_(None),
        tournaments.c.status.in_(("coming", "dropped")),
        tournaments.c.starts_at > moment,
    )
    known = {row.id: Tournament(*row) for row in db.execute(_TOURNAMENT.where(*ahead))}
    for each in sorted(wanted):
        old = known.pop(each.id, None)
        if old is None:
            insert_if_new(db, tournaments, **each._asdict())
        elif (old.plan, old.starts_at, old.status) != (each.plan, each.starts_at, "coming"):
            _advance(
                db, old, plan=each.plan, starts_at=each.starts_at, status="coming", settled=False
            )
    series_kept = {each.series for each in wanted}
    for old in known.values():
        # One that an outage has put off is no longer on the calendar, but its series is.
        if old.status == "coming" and old.series not in series_kept:
            _advance(db, old, status="dropped", settled=True)


class Tournaments:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def _rows(self, query: Any) -> Sequence[Any]:
        return await self._database.read(lambda db: db.execute(query).all())

    async def read(self, id: str) -> Stored | None:
        return await self._database.read(lambda db: _read(db, id))

    async def unsettled(self, moment: int) -> list[str]:
        is_due = or_(tournaments.c.starts_at <= moment, tournaments.c.status != "coming")
        return [
            row.id
            for row in await self._rows(
                select(tournaments.c.id).where(~tournaments.c.settled, is_due)
            )
        ]

    async def _listed(
        self, *conditions: ColumnElement[bool], latest: int | None = None
    ) -> list[tuple[Tournament, int]]:
        query = _TOURNAMENT.add_columns(_FIELD.scalar_subquery()).where(*conditions)
        order = tournaments.c.starts_at.desc() if latest else tournaments.c.starts_at
        rows = await self._rows(query.order_by(order, tournaments.c.id).limit(latest or 200))
        return [(Tournament(*row[:-1]), row[-1]) for row in rows]

    async def live(self, person: str | None = None) -> list[tuple[Tournament, int]]:
        """Each with its number of entrants: the public ones, and the person's own."""
        return await self._listed(
            ~tournaments.c.settled, tournaments.c.status.in_(LIVE), _open_to(person)
        )

    async def finished(self, person: str | None, most: int) -> list[tuple[Tournament, int]]:
        return await self._listed(tournaments.c.status == "finished", _open_to(person), latest=most)

    async def entered_by(self, person: str) -> list[Tournament]:
        query = _TOURNAMENT.join(entrants).where(
            entrants.c.person_id == person, tournaments.c.status.in_(LIVE)
        )
        return [Tournament(*row) for row in await self._rows(query.where(entrants.c.out.is_(None)))]

    async def involving(self, person: str) -> list[str]:
        """The live ones that they are in. A deleted person's entry is gone, but not the draw."""
        here = tournaments.c.id
        entered = exists().where(entrants.c.tournament_id == here, entrants.c.person_id == person)
        drawn = exists().where(
            rounds.c.tournament_id == here, rounds.c.draw.contains(f'"{person}"', autoescape=True)
        )
        query = select(here).where(~tournaments.c.settled, tournaments.c.status.in_(LIVE))
        return [row.id for row in await self._rows(query.where(or_(entered, drawn)))]

    async def cancel_all_by(self, organiser: str) -> None:
        """One that is running belongs to its players by now, and goes on."""

        def cancel(db: Connection) -> None:
            db.execute(delete(series).filter_by(organiser=organiser))
            coming = update(tournaments).filter_by(organiser=organiser, status="coming")
            db.execute(coming.values(status="cancelled"))

        await self._database.write(cancel, organiser)

    async def coming_by(self, organiser: str) -> int:
        return len(
            await self._rows(
                select(tournaments.c.id).filter_by(
                    organiser=organiser, status="coming", settled=False
                )
            )
        )

    async def series_without_a_next(self) -> list[Series]:
        its = tournaments.c.series == series.c.id
        latest = select(func.max(tournaments.c.starts_at)).where(its).scalar_subquery()
        query = select(series, latest).where(~exists().where(its, tournaments.c.status == "coming"))
        return [Series(*row) for row in await self._rows(query)]

    async def season(self, id: str, since: int, until: int, most: int) -> Sequence[Any]:
        """Each row has a person's `id`, `name`, `points` and tournaments `played`, best first."""
        points = func.sum(placings.c.points).label("points")
        query = select(
            people.c.id, people.c.name, points, func.count().label("played")
        ).select_from(placings.join(people).join(tournaments))
        query = query.where(
            tournaments.c.series == id,
            tournaments.c.starts_at >= since,
            tournaments.c.starts_at < until,
        )
        return await self._rows(
            query.group_by(people.c.id, people.c.name)
            .order_by(points.desc(), people.c.id)
            .limit(most)
        )

    async def trophies(self, person: str, most: int) -> list[tuple[Tournament, int]]:
        query = (
            _TOURNAMENT.add_columns(placings.c.place)
            .join(placings)
            .where(placings.c.person_id == person, placings.c.place <= 3)
        )
        return [
            (Tournament(*row[:-1]), row[-1])
            for row in await self._rows(query.order_by(tournaments.c.starts_at.desc()).limit(most))
        ]

    async def add(self, tournament: Tournament, repeating: Series | None = None) -> None:
        def add(db: Connection) -> None:
            if repeating:
                db.execute(insert(series).values(repeating[:-1]))
            insert_if_new(db, tournaments, **tournament._asdict())

        await self._database.write(add, tournament.id)

    async def match_calendar(self, wanted: Sequence[Tournament], moment: int) -> None:
        """Make the club's own coming tournaments these."""
        await self._database.write(lambda db: _match_calendar(db, wanted, moment))

    async def postpone(self, seen: Tournament, until: int) -> None:
        await self._database.write(lambda db: _advance(db, seen, starts_at=until), seen.id)

    async def begin_round(self, seen: Tournament, draw: str) -> None:
        def begin(db: Connection) -> None:
            if _advance(db, seen, status="running", rounds=seen.rounds + 1):
                db.execute(
                    insert(rounds),
                    {"tournament_id": seen.id, "number": seen.rounds + 1, "draw": draw},
                )

        await self._database.write(begin, seen.id)

    async def end(self, seen: Tournament, status: str, places: Sequence[Placing]) -> None:
        def end(db: Connection) -> None:
            if _advance(db, seen, status=status):
                for placing in places:
                    db.execute(insert(placings), {"tournament_id": seen.id, **placing._asdict()})
                _end_series_if_deserted(db, seen.series)

        await self._database.write(end, seen.id)

    async def cancel(self, seen: Tournament, *, whole_series: bool) -> None:
        def cancel(db: Connection) -> None:
            is_series = whole_series and seen.series is not None and seen.organiser is not None
            chosen = (
                tournaments.c.series == seen.series if is_series else tournaments.c.id == seen.id
            )
            db.execute(
                update(tournaments)
                .where(chosen, tournaments.c.status.in_(LIVE))
                .values(status="cancelled")
            )
            if is_series:
                db.execute(delete(series).filter_by(id=seen.series))

        await self._database.write(cancel, seen.id)

    async def settle(self, id: str) -> None:
        query = update(tournaments).where(tournaments.c.id == id, tournaments.c.status.not_in(LIVE))
        await self._database.write(lambda db: db.execute(query.values(settled=True)).rowcount, id)


def _open_to(person: str | None) -> ColumnElement[bool]:
    if person is None:
        return tournaments.c.public.is_(True)
    has_entered = exists().where(
        entrants.c.tournament_id == tournaments.c.id, entrants.c.person_id == person
    )
    return or_(tournaments.c.public, tournaments.c.organiser == person, has_entered)
