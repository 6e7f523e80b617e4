"""A tournament as our own pages are told of it."""

from collections import Counter
from functools import lru_cache
from typing import Any, Literal, Self

from pydantic import BaseModel

from kozyr.club.clock import now
from kozyr.club.tournaments.office import may_run
from kozyr.club.tournaments.plan import CHECK_IN_OPENS, Format, Round, Sitting
from kozyr.club.tournaments.scoring import standings
from kozyr.club.tournaments.story import Story, plan_of
from kozyr.rules.shuffle import commitment_to
from kozyr.store.people import Person
from kozyr.store.tournaments import Tournament


class Billing(BaseModel):
    id: str
    name: str
    game: str
    format: Format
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
            status=tournament.status,
            starts_at=tournament.starts_at,
            ends_at=tournament.starts_at + plan.length(entrants),
            entrants=entrants,
        )


class Competitor(BaseModel):
    id: str
    name: str
    bot_account: bool
    state: Literal["entered", "checked_in", "playing", "withdrawn", "no_show", "removed"]


class StandingRow(BaseModel):
    people: list[str]
    place: int | None
    score: float
    opponents: float
    by_round: list[float | None]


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
    scores: list[int] | None
    deals: list[DealAtTable]
    """Of a duplicate, once it is revealed."""


class MyEntry(BaseModel):
    state: str
    partner: str | None
    pair_key: str | None
    """For a link that makes whoever enters by it the viewer's partner."""
    table: str | None


class SeasonRow(BaseModel):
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
    billing: Billing
    now: int
    options: dict[str, Any]
    players: int
    rounds_planned: int
    deals: int
    turn_seconds: int
    size: int
    repeats: bool
    may_run: bool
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


def state_of(story: Story, person: str) -> str:
    if person in story.out or person in story.team_of:
        return story.out.get(person, "playing")
    return "checked_in" if story.entrants[person].checked_in else "entered"


def is_secret(story: Story) -> bool:
    """A duplicate's cards are still to be played somewhere, and words could give them away."""
    return story.plan.format == "duplicate" and story.tournament.status == "running"


def _table_row(story: Story, round: Round, sitting: Sitting) -> TableRow:
    result, count = story.results.get(sitting.table or ""), len(sitting.teams)
    is_duplicate = story.plan.format == "duplicate"
    shown = None if is_secret(story) and story.unfinished(round) else result
    resting = [[*story.teams[team]] for team in sitting.teams if team is not None]
    deals = shown.deals if shown and is_duplicate and story.tournament.settled else []
    return TableRow.model_validate(
        {
            "table": sitting.table,
            "sides": [sitting.seats[side::count] for side in range(count)]
            if sitting.table
            else resting,
            "over": result is not None,
            "scores": shown.scores if shown else None,
            "deals": deals,
        },
        from_attributes=True,
    )


def _my_entry(story: Story, person: str) -> MyEntry:
    key = story.entrants[person].pair_key
    by_key = [
        other for other, each in story.entrants.items() if each.pair_key == key and not each.out
    ]
    team = story.teams[story.team_of[person]] if person in story.team_of else by_key
    partner = next((other for other in team if other != person), None)
    may_invite = story.plan.team_size > 1 and partner is None and person not in story.team_of
    return MyEntry(
        state=state_of(story, person),
        partner=partner,
        pair_key=key if may_invite else None,
        table=story.table_of(person),
    )


def page_of(story: Story, viewer: Person | None) -> TournamentPage:
    me = _my_entry(story, viewer.id) if viewer and viewer.id in story.entrants else None
    own = {"now": now(), "me": me, "may_run": may_run(story, viewer)}
    return _page_for_anybody(story).model_copy(update=own)


@lru_cache(maxsize=16)
def _page_for_anybody(story: Story) -> TournamentPage:
    """Worked out once for all who are shown the same reading of the tournament."""
    plan, tournament = story.plan, story.tournament
    competitors = [
        {
            "id": person,
            "name": each.name,
            "bot_account": each.bot_account,
            "state": state_of(story, person),
        }
        for person, each in story.entrants.items()
    ]
    field = len(competitors) - Counter(each["state"] for each in competitors)["removed"]
    return TournamentPage.model_validate(
        {
            **{
                name: getattr(plan, name)
                for name in ("options", "players", "deals", "turn_seconds", "size")
            },
            "billing": Billing.of(tournament, field),
            "now": now(),
            "rounds_planned": plan.rounds,
            "repeats": tournament.series is not None,
            "may_run": False,
            "takes_entries": story.takes_entries,
            "check_in_at": tournament.starts_at - CHECK_IN_OPENS,
            "commitment": commitment_to(bytes.fromhex(tournament.secret))
            if plan.format == "duplicate"
            else None,
            "phrases_only": is_secret(story),
            "me": None,
            "competitors": competitors,
            "standings": [each._asdict() for each in standings(story)],
            "rounds": [
                [_table_row(story, round, each) for each in round.sittings]
                for round in story.rounds
            ],
        }
    )
