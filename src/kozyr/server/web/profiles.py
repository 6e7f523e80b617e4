"""Our own client's routes for ratings: profiles, leaderboards, and what a match has changed."""

from typing import Annotated, TypedDict

from fastapi import APIRouter, Path, Query, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from kozyr.club.daily.dates import Streak
from kozyr.club.puzzles.rating import Solver
from kozyr.club.ratings.rating import NEWCOMER, RANKED_AT, SETTLED_AT, shown
from kozyr.club.refusal import Refusal
from kozyr.club.table.opening import check_game
from kozyr.rules.games import GAMES
from kozyr.server.context import TheContext
from kozyr.server.schemas.refs import replies_with
from kozyr.store import ratings
from kozyr.store.results import Played

router = APIRouter(prefix="/api/web")

MATCHES_A_PAGE = 20
CHARTED = 100
LEADERS = 50
FOR_EVER = 2**53


class Player(BaseModel):
    id: str
    name: str


class Rated(BaseModel):
    rating: int
    rated_matches: int
    provisional: bool

    @staticmethod
    def fields(skill: ratings.Skill | ratings.Leader) -> dict[str, int]:
        return {
            "rating": shown(skill.mu),
            "rated_matches": skill.matches,
            "provisional": skill.evidence < SETTLED_AT,
        }


class Career(Rated):
    game: str
    course: list[int]
    tallies: dict[str, int]


class Profile(Player):
    avatar: str
    member: bool
    bot_account: bool
    careers: list[Career]


class Progress(TypedDict):
    streak: Streak
    puzzles: dict[str, Solver]
    """By game."""


class RatingChange(BaseModel):
    seat: int
    rating: int
    change: int


class PastMatch(BaseModel):
    table: str | None
    """A table's address is its only lock, so only its players are given it."""
    game: str
    at: int
    outcome: str
    scores: str
    rating: RatingChange | None
    others: list[Player]


class Leader(Player, Rated):
    avatar: str
    bot_account: bool


def _change(part: Played) -> RatingChange | None:
    if part.mu_after is None:
        return None
    before, after = (
        shown(NEWCOMER.mu if part.mu_before is None else part.mu_before),
        shown(part.mu_after),
    )
    return RatingChange(seat=part.seat, rating=after, change=after - before)


PersonId = Annotated[str, Path(pattern=r"^\w{1,64}$")]


@router.get("/players/{person_id}")
async def profile(person_id: PersonId, context: TheContext) -> Profile:
    results = context.club.results
    person = await results.player(person_id)
    if person is None:
        raise Refusal("no_player", "There is no such player.")
    skills = await context.club.ratings.skills_of(person_id)
    tallies = await results.tallies_of(person_id)
    careers = []
    for game in GAMES:
        skill, course = (
            skills.get(game, NEWCOMER),
            await results.course_of(person_id, game, CHARTED),
        )
        whole = [NEWCOMER.mu, *course] if len(course) == skill.matches else course
        state = {"game": game, "course": list(map(shown, whole)), "tallies": tallies.get(game, {})}
        careers.append(Career.model_validate(state | Rated.fields(skill)))
    return Profile.model_validate({**person._asdict(), "careers": careers})


@router.get("/players/{person_id}/progress", responses=replies_with(Progress))
async def progress(person_id: PersonId, context: TheContext) -> JSONResponse:
    club = context.club
    puzzles = {game: await club.puzzles.solver(person_id, game) for game in GAMES}
    return JSONResponse(Progress(streak=await club.daily.streak_of(person_id), puzzles=puzzles))


@router.get("/players/{person_id}/matches")
async def past_matches(
    person_id: PersonId,
    request: Request,
    context: TheContext,
    before: Annotated[int, Query(ge=0, le=FOR_EVER)] = FOR_EVER,
) -> list[PastMatch]:
    results, viewer = context.club.results, await context.identify(request)
    history = await results.history_of(person_id, before, MATCHES_A_PAGE)
    company = await results.at_tables([part.table_id for part in history])

    def told(part: Played) -> PastMatch:
        players = [
            Player(id=each.person_id, name=each.name)
            for each in company
            if each.table_id == part.table_id
        ]
        was_there = viewer is not None and any(each.id == viewer.id for each in players)
        return PastMatch(
            table=part.table_id if was_there else None,
            game=part.game,
            at=part.at,
            outcome=part.outcome,
            scores=part.scores,
            rating=_change(part),
            others=[each for each in players if each.id != person_id and each.name],
        )

    return [told(part) for part in history]


@router.get("/leaders/{game}")
async def leaders(game: str, context: TheContext) -> list[Leader]:
    """Provisional ratings come after the settled ones, so that one lucky match tops nobody."""
    board, game = context.club.ratings, check_game(game)
    best = await board.leaders(game, (SETTLED_AT, FOR_EVER), LEADERS)
    best += await board.leaders(game, (RANKED_AT, SETTLED_AT), LEADERS - len(best))
    return [Leader.model_validate(each._asdict() | Rated.fields(each)) for each in best]


@router.get("/tables/{table_id}/ratings")
async def rating_changes(table_id: str, context: TheContext) -> list[RatingChange]:
    table = (await context.club.table(table_id)).table
    return [
        change
        for part in await context.club.results.at_tables([table.id])
        if (change := _change(part))
    ]
