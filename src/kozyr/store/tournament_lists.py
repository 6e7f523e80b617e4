"""Finding tournaments: the calendar, a person's own, seasons and trophies."""

from collections.abc import Collection, Sequence
from typing import Any, TypeAlias

from sqlalchemy import ColumnElement, Connection, bindparam, exists, func, or_, select

from kozyr.store.engine.database import Database
from kozyr.store.schema import entrants, people, placings, rounds, tournaments
from kozyr.store.tournaments import LIVE, Tournament, select_tournaments

Listed: TypeAlias = tuple[Tournament, int]
"""With its number of entrants."""

MOST_LISTED = 200

_FIELD = select(func.count()).where(
    entrants.c.tournament_id == tournaments.c.id, entrants.c.out.is_distinct_from("removed")
)
_IS_LIVE = ~tournaments.c.settled & tournaments.c.status.in_(LIVE)
_ENTERED = (
    select_tournaments(bindparam("moment"))
    .select_from(tournaments.join(entrants))
    .where(_IS_LIVE, entrants.c.person_id == bindparam("person"), entrants.c.out.is_(None))
)


def _entered_by(person: str) -> ColumnElement[bool]:
    return tournaments.c.id.in_(select(entrants.c.tournament_id).filter_by(person_id=person))


def _shelves(person: str | None) -> list[ColumnElement[bool]]:
    """Each is cut to length by itself, so that none can crowd out another."""
    organiser = tournaments.c.organiser
    own = [] if person is None else [organiser == person, _entered_by(person)]
    return [organiser.is_(None), organiser.is_not(None) & tournaments.c.public, *own]


class TournamentLists:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def _rows(self, query: Any) -> Sequence[Any]:
        return await self._database.read(lambda db: db.execute(query).all())

    async def _listed(self, query: Any, person: str | None) -> list[Listed]:
        query = query.add_columns(_FIELD.scalar_subquery())

        def read(db: Connection) -> list[Listed]:
            rows = {
                row.id: row for each in _shelves(person) for row in db.execute(query.where(each))
            }
            ordered = sorted(rows.values(), key=lambda row: (row.starts_at, row.id))
            return [(Tournament(*row[:-1]), row[-1]) for row in ordered]

        return await self._database.read(read)

    async def live(self, moment: int, person: str | None = None) -> list[Listed]:
        """The public ones and the person's own, the soonest first."""
        query = select_tournaments(moment).where(_IS_LIVE).order_by(tournaments.c.starts_at)
        return await self._listed(query.limit(MOST_LISTED), person)

    async def finished(self, moment: int, person: str | None, most: int) -> list[Listed]:
        query = select_tournaments(moment).where(tournaments.c.status == "finished")
        query = query.order_by(tournaments.c.starts_at.desc()).limit(most)
        return (await self._listed(query, person))[::-1]

    async def entered_by(self, moment: int, person: str) -> list[Tournament]:
        """Every entrant's page asks every few seconds."""
        asked = {"moment": moment, "person": person}
        rows = await self._database.look_up(lambda db: db.execute(_ENTERED, asked).all())
        return [Tournament(*row) for row in rows]

    async def with_ids(self, moment: int, ids: Collection[str]) -> list[Tournament]:
        query = select_tournaments(moment).where(tournaments.c.id.in_(ids))
        return [Tournament(*row) for row in await self._rows(query)]

    async def involving(self, person: str) -> list[str]:
        """The live ones that they are in. A deleted person's entry is gone, but not the draw."""
        drawn = exists().where(
            rounds.c.tournament_id == tournaments.c.id,
            rounds.c.draw.contains(f'"{person}"', autoescape=True),
        )
        query = select(tournaments.c.id).where(_IS_LIVE, or_(_entered_by(person), drawn))
        return [row.id for row in await self._rows(query)]

    async def season(self, id: str, since: int, until: int, most: int) -> Sequence[Any]:
        """Each row has a person's `id`, `name`, `points` and tournaments `played`, best first."""
        points = func.sum(placings.c.points).label("points")
        query = select(people.c.id, people.c.name, points, func.count().label("played"))
        query = query.select_from(placings.join(people).join(tournaments)).where(
            tournaments.c.series == id,
            tournaments.c.starts_at >= since,
            tournaments.c.starts_at < until,
            ~people.c.banned,
        )
        query = query.group_by(people.c.id, people.c.name)
        return await self._rows(query.order_by(points.desc(), people.c.id).limit(most))

    async def trophies(self, moment: int, person: str, most: int) -> list[tuple[Tournament, int]]:
        """Each with the place."""
        query = select_tournaments(moment).add_columns(placings.c.place)
        query = query.select_from(tournaments.join(placings).join(people))
        query = query.where(people.c.id == person, placings.c.trophy, ~people.c.banned)
        rows = await self._rows(query.order_by(tournaments.c.starts_at.desc()).limit(most))
        return [(Tournament(*row[:-1]), row[-1]) for row in rows]
