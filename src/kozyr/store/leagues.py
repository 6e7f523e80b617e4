"""Leagues, their players and their fixtures."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, delete, insert, or_, select, update

from kozyr.store.holdings import Holding, rows_of
from kozyr.store.schema import league_fixtures, league_players, leagues, people, tables

Status: TypeAlias = Literal["inviting", "drawn", "cancelled"]
Stage: TypeAlias = Literal["open", "playing", "decided"]


class League(NamedTuple):
    id: str
    organiser: str
    plan: str
    status: Status
    ends_at: int


class LeaguePlayer(NamedTuple):
    person_id: str
    team: int
    has_accepted: bool
    left_at: int | None
    name: str


class LeagueFixture(NamedTuple):
    league_id: str
    number: int
    round: int
    home: int
    away: int
    deadline: int
    stage: Stage = "open"
    table_id: str | None = None
    claim: str | None = None
    result: str | None = None
    due_at: int | None = None


_LEAGUES = select(*leagues.c[League._fields])
_PLAYERS = select(*league_players.c[LeaguePlayer._fields[:4]], people.c.name)


def ending_after(moment: int) -> Holding:
    return rows_of(leagues.c.organiser, leagues.c.ends_at > moment, leagues.c.status != "cancelled")


def add_league(db: Connection, league: League) -> None:
    db.execute(insert(leagues), league._asdict())


def find_league(db: Connection, league: str, *, locked: bool) -> League | None:
    query = _LEAGUES.filter_by(id=league)
    row = db.execute(query.with_for_update(key_share=True) if locked else query).first()
    return League(*row) if row else None


def with_ids(db: Connection, ids: Collection[str]) -> list[League]:
    return [League(*row) for row in db.execute(_LEAGUES.where(leagues.c.id.in_(ids)))]


def leagues_of(db: Connection, person: str, most: int | None = None) -> list[League]:
    """The one that ends last comes first."""
    plays_in = leagues.c.id.in_(select(league_players.c.league_id).filter_by(person_id=person))
    query = _LEAGUES.where(
        or_(leagues.c.organiser == person, plays_in), leagues.c.status != "cancelled"
    )
    return [
        League(*row) for row in db.execute(query.order_by(leagues.c.ends_at.desc()).limit(most))
    ]


def change_league(db: Connection, league: str, **changes: object) -> None:
    db.execute(update(leagues).filter_by(id=league).values(changes))


def players_of(db: Connection, league: str) -> list[LeaguePlayer]:
    query = _PLAYERS.join(people).where(league_players.c.league_id == league)
    order = league_players.c.team, league_players.c.person_id
    return list(map(LeaguePlayer._make, db.execute(query.order_by(*order))))


def add_team(db: Connection, league: str, team: int, accepted: dict[str, bool]) -> None:
    for person, has_accepted in accepted.items():
        row = {"league_id": league, "person_id": person, "team": team, "has_accepted": has_accepted}
        db.execute(insert(league_players), row)


def drop_team(db: Connection, league: str, team: int) -> None:
    db.execute(delete(league_players).filter_by(league_id=league, team=team))


def change_player(db: Connection, league: str, person: str, **changes: object) -> None:
    db.execute(update(league_players).filter_by(league_id=league, person_id=person).values(changes))


def fixtures_of(db: Connection, league: str) -> list[LeagueFixture]:
    query = select(league_fixtures).filter_by(league_id=league).order_by(league_fixtures.c.number)
    return [LeagueFixture(*row) for row in db.execute(query)]


def add_fixtures(db: Connection, fixtures: Iterable[LeagueFixture]) -> None:
    db.execute(insert(league_fixtures), [each._asdict() for each in fixtures])


def change_fixture(db: Connection, league: str, number: int, was: Stage, **changes: object) -> bool:
    """False if it has left that stage."""
    query = update(league_fixtures).filter_by(league_id=league, number=number, stage=was)
    return db.execute(query.values(changes)).rowcount > 0


def clear_reminder(db: Connection, fixture: LeagueFixture, next_at: int | None) -> None:
    query = update(league_fixtures).filter_by(league_id=fixture.league_id, number=fixture.number)
    db.execute(query.values(due_at=next_at))


def with_reminders_due(db: Connection, moment: int) -> list[str]:
    query = select(league_fixtures.c.league_id).where(league_fixtures.c.due_at <= moment)
    return list(db.scalars(query.distinct()))


def waiting_among(db: Connection, table_ids: Collection[str]) -> list[str]:
    query = select(tables.c.id).where(tables.c.id.in_(table_ids), tables.c.status == "waiting")
    return list(db.scalars(query))
