"""Tournaments, their rounds and their results. The store does not know what those say."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import (
    BindParameter,
    Connection,
    Select,
    case,
    delete,
    exists,
    func,
    insert,
    literal,
    or_,
    select,
    union_all,
    update,
)

from kozyr.store.accounts import owner_of
from kozyr.store.clock import now
from kozyr.store.engine.database import Database, Query
from kozyr.store.engine.inserting import insert_if_new
from kozyr.store.holdings import Holding, rows_of
from kozyr.store.moderation import Measure, log_measure
from kozyr.store.notices import Notice, TournamentKind, tell
from kozyr.store.people import locking_undeleted
from kozyr.store.placings import Placing, set_places, tell_new_places
from kozyr.store.schema import (
    entrants,
    final_standings,
    people,
    round_results,
    rounds,
    series,
    strikes,
    tournaments,
)

LIVE = ("coming", "running")
EMPTY_RUNS_THAT_END_A_SERIES = 3
TOLD_AT_ONCE = 20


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
    drawing: bool = False
    """Its next round or its finish is being worked out, and the entries must hold still."""
    name_is_hidden: bool = False
    """Its organiser is banned or muted. Not stored."""

    @property
    def is_live(self) -> bool:
        return self.status in LIVE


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
    owner: str
    """A bot account's member, and otherwise the entrant."""
    moderator: bool = False
    """The owner is one."""


class Stored(NamedTuple):
    tournament: Tournament
    entrants: list[Entrant]
    rounds: list[str]
    results: list[tuple[str, str]]
    strikes: list[str]
    final: str | None


_COLUMNS = [tournaments.c[field] for field in Tournament._fields[:-1]]
_others = people.alias()  # Made once, since making it costs more than a query.

_one_offs = rows_of(
    tournaments.c.organiser,
    ~tournaments.c.settled,
    tournaments.c.status.in_(LIVE),
    ~exists().where(series.c.id == tournaments.c.series),
)
UNFINISHED: Holding = select(*union_all(_one_offs, rows_of(series.c.organiser)).subquery().c)
"""A series counts as one, even between its tournaments."""


def starting_after(moment: int) -> Holding:
    return rows_of(tournaments.c.organiser, tournaments.c.starts_at > moment)


def select_tournaments(moment: int | BindParameter[int]) -> Select[*tuple[Any, ...]]:
    """Whatever is shown to anybody is read through this, which says if its name may be."""
    is_silenced = or_(_others.c.banned, _others.c.muted_until > moment)
    is_its_own = _others.c.id == tournaments.c.organiser
    return select(*_COLUMNS, exists().where(is_its_own, is_silenced))


def lock(db: Connection, id: str) -> Tournament:
    return Tournament(*db.execute(select(*_COLUMNS).filter_by(id=id).with_for_update()).one())


def is_as_seen(db: Connection, seen: Tournament) -> bool:
    """And it stays so until this write commits."""
    found = lock(db, seen.id)
    return not found.drawing and (found.status, found.rounds) == (seen.status, seen.rounds)


def in_good_standing(db: Connection, person: str) -> bool:
    return db.scalar(locking_undeleted(people.c.id == person, ~people.c.banned)) is not None


def record_result(db: Connection, tournament: str, table: str, result: str) -> None:
    insert_if_new(db, round_results, tournament_id=tournament, table_id=table, result=result)


def _entrants_of(db: Connection, tournament: Tournament) -> list[Entrant]:
    """A ban puts a person out of a live tournament, whether or not their entry has been told."""
    query = select(
        *(entrants.c[field] for field in Entrant._fields[:5]),
        case((people.c.banned & literal(tournament.is_live), "removed"), else_=entrants.c.out),
        entrants.c.name if tournament.rounds else people.c.name,
        people.c.bot_account,
        owner := owner_of(entrants.c.person_id),
        owner.in_(select(_others.c.id).where(_others.c.moderator)),
    )
    query = query.select_from(entrants.join(people)).where(
        entrants.c.tournament_id == tournament.id
    )
    return [
        Entrant._make(row) for row in db.execute(query.order_by(entrants.c.entered_at, people.c.id))
    ]


def _struck(db: Connection, id: str) -> list[str]:
    return list(db.scalars(select(strikes.c.person_id).filter_by(tournament_id=id)))


def read_tournament(db: Connection, id: str, moment: int) -> Stored | None:
    row = db.execute(select_tournaments(moment).where(tournaments.c.id == id)).first()
    if row is None:
        return None
    # No further than the row says, in case another node begins a round meanwhile.
    drawn = select(rounds.c.draw).where(rounds.c.tournament_id == id, rounds.c.number <= row.rounds)
    results = select(round_results.c.table_id, round_results.c.result).filter_by(tournament_id=id)
    return Stored(
        tournament := Tournament(*row),
        _entrants_of(db, tournament),
        list(db.scalars(drawn.order_by(rounds.c.number))),
        [(table, result) for table, result in db.execute(results)],
        _struck(db, id),
        db.scalar(select(final_standings.c.standings).filter_by(tournament_id=id)),
    )


def _add(db: Connection, tournament: Tournament) -> None:
    insert_if_new(
        db, tournaments, **{each.name: getattr(tournament, each.name) for each in _COLUMNS}
    )


def _advance(db: Connection, seen: Tournament, **changes: object) -> bool:
    """False if it is no longer as it was seen, because another node has taken this step."""
    unchanged = {
        "id": seen.id,
        "status": seen.status,
        "rounds": seen.rounds,
        "starts_at": seen.starts_at,
    }
    query = update(tournaments).filter_by(**unchanged).values({"drawing": False, **changes})
    return db.execute(query).rowcount > 0


def _tell_entrants(db: Connection, id: str, kind: TournamentKind, number: int = 0) -> None:
    entered = select(entrants.c.person_id).filter_by(tournament_id=id, out=None)
    tell(db, [Notice(each, kind, id, number) for each in db.scalars(entered)], now(db))


def _move(db: Connection, seen: Tournament, starts_at: int, **changes: object) -> None:
    if _advance(db, seen, starts_at=starts_at, **changes) and starts_at != seen.starts_at:
        _tell_entrants(db, seen.id, "moved", starts_at)


def _fix_names(db: Connection, id: str) -> None:
    name = select(people.c.name).where(people.c.id == entrants.c.person_id).scalar_subquery()
    db.execute(update(entrants).filter_by(tournament_id=id).values(name=name))


def strike(
    db: Connection, id: str, measure: Measure, struck: frozenset[str], places: Sequence[Placing]
) -> bool:
    """`places` are without `struck`. False if somebody else has been struck out meanwhile."""
    lock(db, id)
    if not struck.issuperset(_struck(db, id)):
        return False
    if insert_if_new(db, strikes, tournament_id=id, person_id=measure.about_id):
        log_measure(db, measure)
        tell(db, [Notice(measure.about_id, "struck", id)], measure.at)
        tell_new_places(db, id, places, measure.at)
        set_places(db, id, places)
    return True


def _end_series_if_deserted(db: Connection, last: Tournament) -> None:
    id = last.series
    over = select(tournaments.c.status).where(
        tournaments.c.series == id, tournaments.c.status.not_in(LIVE)
    )
    latest = db.scalars(
        over.order_by(tournaments.c.starts_at.desc()).limit(EMPTY_RUNS_THAT_END_A_SERIES)
    )
    if id and list(latest) == ["dropped"] * EMPTY_RUNS_THAT_END_A_SERIES:
        db.execute(delete(series).filter_by(id=id))
        if last.organiser:
            tell(db, [Notice(last.organiser, "series_ended", last.id)], now(db))


def _match_calendar(db: Connection, wanted: Sequence[Tournament], moment: int) -> None:
    ahead = (
        tournaments.c.organiser.is_(None),
        tournaments.c.status.in_(("coming", "dropped")),
        tournaments.c.starts_at > moment,
    )
    known = {row.id: Tournament(*row) for row in db.execute(select(*_COLUMNS).where(*ahead))}
    for each in sorted(wanted):
        old = known.pop(each.id, None)
        if old is None:
            _add(db, each)
        elif (old.plan, old.starts_at, old.status) != (each.plan, each.starts_at, "coming"):
            _move(db, old, each.starts_at, plan=each.plan, status="coming", settled=False)
    series_kept = {each.series for each in wanted}
    for old in known.values():
        # One that an outage has put off is no longer on the calendar, but its series is.
        is_gone = old.status == "coming" and old.series not in series_kept
        if is_gone and _advance(db, old, status="dropped", settled=True):
            _tell_entrants(db, old.id, "cancelled")


class Tournaments:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def _rows(self, query: Any) -> Sequence[Any]:
        return await self._database.read(lambda db: db.execute(query).all())

    async def read(self, id: str, moment: int) -> Stored | None:
        return await self._database.read(lambda db: read_tournament(db, id, moment))

    async def unsettled(self, moment: int) -> Sequence[Any]:
        """Each row has an `id` and an `organiser`."""
        is_due = or_(tournaments.c.starts_at <= moment, tournaments.c.status != "coming")
        query = select(tournaments.c.id, tournaments.c.organiser)
        return await self._rows(query.where(~tournaments.c.settled, is_due))

    async def cancel_all_by(self, organiser: str) -> None:
        """One that is running belongs to its players by now, and goes on."""

        def cancel(db: Connection) -> None:
            db.execute(delete(series).filter_by(organiser=organiser))
            coming = update(tournaments).filter_by(organiser=organiser, status="coming")
            db.execute(coming.values(status="cancelled", drawing=False))

        await self._database.write(cancel, organiser)

    async def series_without_a_next(self) -> list[Series]:
        its = tournaments.c.series == series.c.id
        latest = select(func.max(tournaments.c.starts_at)).where(its).scalar_subquery()
        query = select(*series.c[Series._fields[:-1]], latest)
        query = query.where(~exists().where(its, tournaments.c.status == "coming"))
        return [Series(*row) for row in await self._rows(query)]

    async def add(
        self, tournament: Tournament, repeating: Series | None, check: Query[None]
    ) -> None:
        """`check` comes last, and undoes the write by raising."""

        def add(db: Connection) -> None:
            if repeating:
                db.execute(insert(series).values(repeating[:-1]))
            _add(db, tournament)
            check(db)

        await self._database.write(add, tournament.id)

    async def continue_series(self, tournament: Tournament) -> None:
        """Unless it has just been ended, or its organiser banned."""

        def add(db: Connection) -> None:
            query = select(series.c.organiser).filter_by(id=tournament.series).with_for_update()
            if (organiser := db.scalar(query)) and in_good_standing(db, organiser):
                _add(db, tournament)

        await self._database.write(add, tournament.id)

    async def match_calendar(self, wanted: Sequence[Tournament], moment: int) -> None:
        """Make the club's own coming tournaments these."""
        await self._database.write(lambda db: _match_calendar(db, wanted, moment))

    async def tell(self, news: Sequence[Notice], at: int) -> None:
        """A few at a time, since a write holds up every table."""
        for first in range(0, len(news), TOLD_AT_ONCE):
            some = news[first : first + TOLD_AT_ONCE]
            await self._database.write(partial(tell, news=some, at=at, once=True))

    async def postpone(self, seen: Tournament, until: int) -> None:
        await self._database.write(lambda db: _move(db, seen, until), seen.id)

    async def begin_drawing(self, seen: Tournament) -> bool:
        return await self._database.write(lambda db: _advance(db, seen, drawing=True), seen.id)

    async def begin_round(self, seen: Tournament, draw: str) -> None:
        def begin(db: Connection) -> None:
            if _advance(db, seen, status="running", rounds=seen.rounds + 1):
                row = {"tournament_id": seen.id, "number": seen.rounds + 1, "draw": draw}
                db.execute(insert(rounds), row)
                if not seen.rounds:
                    _fix_names(db, seen.id)

        await self._database.write(begin, seen.id)

    async def drop(self, seen: Tournament) -> None:
        def drop(db: Connection) -> None:
            if _advance(db, seen, status="dropped"):
                _end_series_if_deserted(db, seen)

        await self._database.write(drop, seen.id)

    async def finish(self, seen: Tournament, final: str, places: Sequence[Placing]) -> None:
        def finish(db: Connection) -> None:
            if _advance(db, seen, status="finished"):
                db.execute(insert(final_standings), {"tournament_id": seen.id, "standings": final})
                set_places(db, seen.id, places)

        await self._database.write(finish, seen.id)

    async def strike(
        self, id: str, measure: Measure, struck: frozenset[str], places: Sequence[Placing]
    ) -> bool:
        return await self._database.write(lambda db: strike(db, id, measure, struck, places), id)

    async def cancel(self, seen: Tournament, by: str, *, whole_series: bool) -> None:
        def cancel(db: Connection) -> None:
            is_series = whole_series and seen.series is not None and seen.organiser is not None
            chosen = tournaments.c.id == seen.id
            if is_series:  # Another that is running belongs to its players by now.
                chosen |= (tournaments.c.series == seen.series) & (tournaments.c.status == "coming")
                db.execute(delete(series).filter_by(id=seen.series))
            query = update(tournaments).where(chosen, tournaments.c.status.in_(LIVE))
            is_news = db.execute(query.values(status="cancelled", drawing=False)).rowcount > 0
            if is_news and seen.organiser and seen.organiser != by:
                tell(db, [Notice(seen.organiser, "cancelled", seen.id)], now(db))

        await self._database.write(cancel, seen.id)

    async def settle(self, id: str) -> None:
        query = update(tournaments).where(tournaments.c.id == id, tournaments.c.status.not_in(LIVE))
        await self._database.write(lambda db: db.execute(query.values(settled=True)).rowcount, id)
