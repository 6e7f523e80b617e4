"""A tournament as our own pages are told of it."""

import asyncio
from functools import lru_cache
from typing import Any, Literal, Self

from pydantic import BaseModel

from kozyr.club.tournaments.attendance import State, forfeited, status_of
from kozyr.club.tournaments.plan import CHECK_IN_OPENS, Format, OpenTo, Round, Sitting
from kozyr.club.tournaments.powers import powers_of
from kozyr.club.tournaments.scoring import RoundScores, bye_score, round_scores, shown
from kozyr.club.tournaments.standings import Standing, gives_trophies, placings, standings
from kozyr.club.tournaments.state import TournamentState, plan_of
from kozyr.rules.shuffle import commitment_to
from kozyr.store.people import Person
from kozyr.store.tournaments import Tournament


class Overview(BaseModel):
    id: str
    name: str
    game: str
    format: Format
    open_to: OpenTo
    status: str
    starts_at: int
    ends_at: int
    """An estimate."""
    entrants: int

    @classmethod
    def of(cls, tournament: Tournament, entrants: int) -> Self:
        plan = plan_of(tournament)
        return cls(
            id=tournament.id,
            name=plan.name,
            game=plan.game,
            format=plan.format,
            open_to=plan.open_to,
            status=tournament.status,
            starts_at=tournament.starts_at,
            ends_at=tournament.starts_at + plan.length(entrants),
            entrants=entrants,
        )


class Competitor(BaseModel):
    id: str
    name: str
    bot_account: bool
    state: State


class StandingRow(BaseModel):
    people: list[str]
    place: int | None
    seed: int
    score: float | None
    """In a knockout, the round reached. None for a partner who stopped before their team did."""
    opponents: float | None
    by_round: list[float | None]
    """In a knockout, the place at the table."""
    missed: list[int]
    """The numbers of the rounds that count as 0 in the opponents' means."""
    note: str | None
    season_points: int | None


class DealAtTable(BaseModel):
    kind: str
    scores: list[int]
    points: list[int]


class TableRow(BaseModel):
    table: str | None
    """None for a bye."""
    sides: list[list[str | None]]
    """Each side's people. None is a bot."""
    over: bool
    deserted: bool
    """Nobody came, so no card was dealt."""
    scores: list[int] | None
    worth: list[float] | None
    """What each side's result is worth in the standings."""
    forfeited: list[bool]
    deals: list[DealAtTable]
    """Of a duplicate, once it is revealed."""


class MyEntry(BaseModel):
    state: State
    partners: list[str]
    pair_key: str | None
    """For a link that makes whoever enters by it the viewer's partner."""
    table: str | None


class SeasonRow(BaseModel):
    place: int
    id: str
    name: str
    points: int
    played: int


class SaidLine(BaseModel):
    id: str
    person: str
    name: str
    text: str
    is_phrase: bool


class TournamentPage(BaseModel):
    overview: Overview
    now: int
    options: dict[str, Any]
    players: int
    rounds_planned: int
    deals: int
    turn_seconds: int
    size: int
    repeats: bool
    may_run: bool = False
    may_cancel: bool = False
    may_remove: Literal["anybody", "unseated", "nobody"] = "nobody"
    gives_trophies: bool
    earlier_rules: bool
    takes_entries: bool
    check_in_at: int
    commitment: str | None
    phrases_only: bool
    me: MyEntry | None
    competitors: list[Competitor]
    standings: list[StandingRow]
    rounds: list[list[TableRow]]
    season: list[SeasonRow] = []
    chat: list[SaidLine] = []


def is_secret(state: TournamentState) -> bool:
    """A duplicate's cards are still to be played somewhere, and words could give them away."""
    return state.plan.format == "duplicate" and state.tournament.status == "running"


def allows_phrases_only(state: TournamentState, person: str | None) -> bool:
    """Partners at a table could pass their cards here, as they could in its own chat."""
    has_partner = state.plan.team_size > 1 and state.seat_table(person or "") is not None
    return is_secret(state) or has_partner


def _worth(
    state: TournamentState, scores: RoundScores | None, sitting: Sitting
) -> list[float] | None:
    if scores is None:
        return None
    worth = scores.at_table.get(sitting.table) if sitting.table else [bye_score(state)]
    return worth and [shown(each) for each in worth]


def _table_rows(state: TournamentState, round: Round) -> list[TableRow]:
    scores = None if state.plan.format == "knockout" else round_scores(state, round)
    is_hidden = is_secret(state) and bool(state.unfinished(round))
    has_boards = state.plan.format == "duplicate" and state.tournament.settled

    def row(sitting: Sitting) -> TableRow:
        result, teams = state.results.get(sitting.table or ""), sitting.teams
        told = result if result and result.deals and not is_hidden else None
        people = sitting.seats or [*(state.teams[teams[0] or 0] if teams else ())]
        fields = {
            "table": sitting.table,
            "sides": [people[side :: len(teams)] for side in range(len(teams))],
            "over": result is not None,
            "deserted": result is not None and not result.came,
            "scores": told.scores if told else None,
            "worth": _worth(state, scores, sitting) if told or not sitting.table else None,
            "forfeited": [team is not None and forfeited(state, sitting, team) for team in teams],
            "deals": told.deals if told and has_boards else [],
        }
        return TableRow.model_validate(fields, from_attributes=True)

    return [row(each) for each in round.sittings]


def standing_rows(state: TournamentState) -> list[StandingRow]:
    """For the page and the CSV alike."""
    has_season = state.final and state.tournament.series
    points = {each.place: each.points for each in placings(state)} if has_season else {}

    def figure(score: float | None) -> float | None:
        return None if score is None else shown(score)

    def row(each: Standing) -> StandingRow:
        figures = each.figures
        return StandingRow(
            people=each.people,
            place=each.place,
            seed=each.team + 1,
            score=figure(figures.score if figures else None),
            opponents=figure(figures.opponents if figures else None),
            by_round=[*map(figure, figures.by_round if figures else [None] * len(state.rounds))],
            missed=figures.missed if figures else [],
            note=each.note,
            season_points=points.get(each.place or 0),
        )

    return [row(each) for each in standings(state)]


def _competitor(state: TournamentState, person: str) -> Competitor:
    """A deleted player is listed without a name, and can still be struck out."""
    entrant = state.entrants.get(person)
    name, is_program = (entrant.name, entrant.bot_account) if entrant else ("", False)
    return Competitor(id=person, name=name, bot_account=is_program, state=status_of(state, person))


def _my_entry(state: TournamentState, person: str) -> MyEntry:
    key = state.entrants[person].pair_key
    by_key = [other for other, each in state.entrants.items() if each.pair_key == key]
    unseated = [other for other in by_key if other not in state.team_of and other not in state.out]
    team = state.teams[state.team_of[person]] if person in state.team_of else unseated
    may_invite = by_key == unseated and len(by_key) < state.plan.team_size
    return MyEntry(
        state=status_of(state, person),
        partners=[other for other in team if other != person and other not in state.out],
        pair_key=key if may_invite else None,
        table=state.table_of(person),
    )


async def page_of(state: TournamentState, viewer: Person | None, at: int) -> TournamentPage:
    person, powers = viewer.id if viewer else None, powers_of(state, viewer)
    own = {
        "now": at,
        "me": _my_entry(state, person) if person and person in state.entrants else None,
        "may_run": powers.runs,
        "may_cancel": powers.cancels,
        "may_remove": powers.removes,
        "phrases_only": allows_phrases_only(state, person),
    }
    return (await asyncio.shield(_shared_page(state))).model_copy(update=own)


@lru_cache(maxsize=16)
def _shared_page(state: TournamentState) -> asyncio.Task[TournamentPage]:
    """Once for all who are shown the same reading, and on a thread, since a large one is slow."""
    return asyncio.create_task(asyncio.to_thread(page_for_anybody, state))


def page_for_anybody(state: TournamentState) -> TournamentPage:
    plan, tournament = state.plan, state.tournament
    competitors = [_competitor(state, person) for person in {**state.entrants, **state.team_of}]
    field = sum(each.state != "removed" for each in competitors)
    return TournamentPage.model_validate(
        {
            **{
                name: getattr(plan, name)
                for name in ("options", "players", "deals", "turn_seconds", "size")
            },
            "overview": Overview.of(tournament, field),
            "now": 0,  # Each viewer's copy has its own.
            "rounds_planned": plan.rounds,
            "repeats": tournament.series is not None,
            "gives_trophies": gives_trophies(state),
            "earlier_rules": bool(state.final and state.final.earlier_rules),
            "takes_entries": state.takes_entries,
            "check_in_at": tournament.starts_at - CHECK_IN_OPENS,
            "commitment": commitment_to(bytes.fromhex(tournament.secret))
            if plan.format == "duplicate"
            else None,
            "phrases_only": is_secret(state),
            "me": None,
            "competitors": competitors,
            "standings": standing_rows(state),
            "rounds": [_table_rows(state, round) for round in state.rounds],
        }
    )
