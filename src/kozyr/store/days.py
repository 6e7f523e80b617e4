"""Each day's deals, and the tries at them."""

from typing import Any, Literal, NamedTuple, TypeAlias

from sqlalchemy import ColumnElement, Connection, insert, select, update

from kozyr.store.engine.inserting import insert_if_new
from kozyr.store.schema import days, tries

Stage: TypeAlias = Literal["open", "closing", "revealed"]


class Day(NamedTuple):
    date: str
    game: str
    secret: str
    bot_seed: int
    ends_at: int
    stage: Stage = "open"


class Try(NamedTuple):
    table_id: str
    date: str
    game: str
    person_id: str | None
    bot: str | None
    status: str
    deals: str


def day_of(db: Connection, date: str, game: str) -> Day | None:
    row = db.execute(select(days).filter_by(date=date, game=game)).first()
    return Day(*row) if row else None


def first_of(db: Connection, drawn: Day) -> Day:
    """This one, unless another node has drawn that day's deals already."""
    insert_if_new(db, days, **drawn._asdict())
    return day_of(db, drawn.date, drawn.game) or drawn


def ended_by(db: Connection, moment: int) -> list[Day]:
    """Those that are still to be revealed."""
    query = select(days).where(days.c.stage.in_(("open", "closing")), days.c.ends_at <= moment)
    return [Day(*row) for row in db.execute(query)]


def move_on(db: Connection, day: Day, was: Stage, stage: Stage) -> None:
    db.execute(update(days).filter_by(date=day.date, game=day.game, stage=was).values(stage=stage))


def is_open(db: Connection, date: str, game: str) -> bool:
    """Within a write. The day cannot begin to close until that is committed."""
    query = select(days.c.stage).filter_by(date=date, game=game).with_for_update(read=True)
    return bool(db.scalar(query) == "open")


def add_try(db: Connection, begun: Try) -> None:
    db.execute(insert(tries), begun._asdict())


def update_try(db: Connection, now: Try) -> None:
    """A deleted person's is not brought back."""
    query = update(tries).filter_by(table_id=now.table_id)
    db.execute(query.values(status=now.status, deals=now.deals))


def _tries(db: Connection, *conditions: ColumnElement[Any]) -> list[Try]:
    query = select(tries).where(*conditions).order_by(tries.c.date, tries.c.table_id)
    return [Try(*row) for row in db.execute(query)]


def tries_between(db: Connection, first: str, last: str, game: str | None = None) -> list[Try]:
    of_game = [tries.c.game == game] if game else []
    return _tries(db, tries.c.date.between(first, last), *of_game)


def dates_finished_by(db: Connection, person: str) -> list[str]:
    """In any game."""
    query = select(tries.c.date).filter_by(person_id=person, status="finished")
    return list(db.scalars(query.distinct()))
