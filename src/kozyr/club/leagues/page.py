"""What a viewer is told of a league."""

from typing import Any, Literal, TypeAlias, TypedDict

from kozyr.club.leagues.plan import Claim, Unplayed
from kozyr.club.leagues.standings import LeagueRow, standings
from kozyr.club.leagues.state import LeagueState, claim_on
from kozyr.store.leagues import LeagueFixture

LeagueStatus: TypeAlias = Literal["inviting", "running", "finished", "cancelled"]


class TeamPlayer(TypedDict):
    id: str
    name: str
    has_accepted: bool


class LeagueTeam(TypedDict):
    team: int
    players: list[TeamPlayer]
    is_in: bool


class ClaimLine(TypedDict):
    scores: list[int]
    by_team: int
    is_disputed: bool


class FixtureLine(TypedDict):
    number: int
    round: int
    home: int
    away: int
    deadline: int
    how: Literal["cards", "left", "real", "walkover", "unplayed"] | None
    """None while it is undecided."""
    winner: int | None
    """A team."""
    scores: list[int] | None
    is_playing: bool
    table: str | None
    """Only for its players and the organiser."""
    claim: ClaimLine | None
    may_play: bool
    may_confirm: bool


class LeagueSummary(TypedDict):
    id: str
    name: str
    game: str
    status: LeagueStatus
    starts_at: int
    ends_at: int
    is_invited: bool
    """The viewer has not answered yet."""


class LeaguePage(LeagueSummary):
    options: dict[str, Any]
    team_size: int
    turn_seconds: int
    unplayed: Unplayed
    is_organiser: bool
    own_team: int | None
    teams: list[LeagueTeam]
    standings: list[LeagueRow]
    fixtures: list[FixtureLine]


def _claim_line(claim: Claim) -> ClaimLine:
    scores = list(claim.result.scores)
    return {"scores": scores, "by_team": claim.by_team, "is_disputed": claim.is_disputed}


def _line(state: LeagueState, fixture: LeagueFixture, viewer: str | None) -> FixtureLine:
    sides, outcome = (fixture.home, fixture.away), state.outcome(fixture)
    is_own, claim = state.team_of(viewer) in sides, None if outcome else claim_on(fixture)
    has_table = fixture.stage == "playing" or (outcome and outcome.how in ("cards", "left"))
    return {
        "number": fixture.number,
        "round": fixture.round,
        "home": fixture.home,
        "away": fixture.away,
        "deadline": fixture.deadline,
        "how": outcome.how if outcome else None,
        "winner": sides[outcome.winner] if outcome and outcome.winner is not None else None,
        "scores": list(outcome.scores) if outcome and outcome.scores else None,
        "is_playing": fixture.stage == "playing",
        "table": fixture.table_id
        if has_table and (is_own or viewer == state.league.organiser)
        else None,
        "claim": _claim_line(claim) if claim else None,
        "may_play": is_own and state.may_be_played(fixture),
        "may_confirm": state.may_confirm(fixture, viewer),
    }


def _status(state: LeagueState) -> LeagueStatus:
    if state.league.status != "drawn":
        return state.league.status
    return "finished" if state.is_over else "running"


def summary_of(state: LeagueState, viewer: str | None) -> LeagueSummary:
    league, plan = state.league, state.plan
    return {
        "id": league.id,
        "name": plan.name,
        "game": plan.game,
        "status": _status(state),
        "starts_at": plan.starts_at,
        "ends_at": plan.ends_at,
        "is_invited": any(
            each.person_id == viewer and not each.has_accepted for each in state.players
        ),
    }


def page_of(state: LeagueState, viewer: str | None) -> LeaguePage:
    teams: list[LeagueTeam] = [
        {
            "team": team,
            "players": [
                {"id": one.person_id, "name": one.name, "has_accepted": one.has_accepted}
                for one in players
            ],
            "is_in": state.is_in(team),
        }
        for team, players in state.teams.items()
    ]
    return {
        **summary_of(state, viewer),
        "options": state.plan.options,
        "team_size": state.plan.team_size,
        "turn_seconds": state.plan.turn_seconds,
        "unplayed": state.plan.unplayed,
        "is_organiser": viewer == state.league.organiser,
        "own_team": state.team_of(viewer),
        "teams": teams,
        "standings": standings(state) if state.fixtures else [],
        "fixtures": [_line(state, each, viewer) for each in state.fixtures],
    }
