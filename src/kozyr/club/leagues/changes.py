"""What an organiser and the players do to a league. Each is one write, with the league locked."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec import structs
from sqlalchemy import Connection

from kozyr.club.leagues.drawing import draw
from kozyr.club.leagues.plan import Claim, FixtureResult
from kozyr.club.leagues.state import LeagueState, claim_on
from kozyr.club.leagues.tables import fixture_closed
from kozyr.club.people.names import member_named
from kozyr.club.refusal import Refusal
from kozyr.club.tournaments.plan import stored_text
from kozyr.rules.games import GAMES
from kozyr.store import leagues
from kozyr.store.friends import ties_of, with_ids
from kozyr.store.leagues import LeagueFixture
from kozyr.store.notices import LeagueKind, Notice, tell
from kozyr.store.people import Person, undeleted

MOST_TEAMS = 24


def _tell(
    db: Connection,
    state: LeagueState,
    whom: Iterable[str],
    kind: LeagueKind,
    by: str | None,
    number: int = 0,
) -> None:
    news = [Notice(each, kind, state.league.id, number, by) for each in set(whom) if each != by]
    tell(db, news, state.moment)


def _check_organiser(state: LeagueState, by: Person) -> None:
    if by.id != state.league.organiser:
        raise Refusal("not_organiser", "Only the league's organiser can do that.")


def _check_inviting(state: LeagueState) -> None:
    if state.league.status != "inviting":
        raise Refusal("league_drawn", "The league has been drawn, or called off.")


def _named(db: Connection, organiser: Person, name: str) -> Person:
    """A member, or a guest who is the organiser's friend: guests' names are not unique."""
    friends = with_ids(db, ties_of(db, organiser.id).friends)
    alike = (each for each in friends if each.name.casefold() == name.strip().casefold())
    found = member_named(db, name) or next(alike, None)
    if not found or found.bot_account or found.banned or not undeleted(db, [found.id]):
        raise Refusal("no_such_invitee", "No member, and no friend of yours, has that name.")
    return found


def invite(db: Connection, state: LeagueState, by: Person, names: Sequence[str]) -> None:
    _check_organiser(state, by)
    _check_inviting(state)
    team = {_named(db, by, name).id for name in names}
    if len(team) != state.plan.team_size:
        raise Refusal("bad_league", f"A team here has {state.plan.team_size} players.")
    if any(team == set(state.people_of(each)) for each in state.teams):
        return
    if any(state.team_of(person) is not None for person in team):
        raise Refusal("already_invited", "That player is in the league already.")
    if len(state.teams) >= MOST_TEAMS:
        raise Refusal("league_full", f"A league has {MOST_TEAMS} teams at most.")
    accepted = {person: person == by.id for person in team}
    leagues.add_team(db, state.league.id, max(state.teams, default=0) + 1, accepted)
    _tell(db, state, team, "league_invited", by.id)


def _own_team(state: LeagueState, person: Person) -> int:
    if (team := state.team_of(person.id)) is None:
        raise Refusal("not_in_league", "You are not in this league.")
    return team


def accept(db: Connection, state: LeagueState, by: Person) -> None:
    _own_team(state, by)
    _check_inviting(state)
    leagues.change_player(db, state.league.id, by.id, has_accepted=True)


def _put_out(db: Connection, state: LeagueState, team: int) -> None:
    """A pair is fixed, so it goes as one. After the draw its results stand."""
    if state.league.status == "inviting":
        leagues.drop_team(db, state.league.id, team)
    for person in state.people_of(team):
        leagues.change_player(db, state.league.id, person, left_at=state.moment)


def leave(db: Connection, state: LeagueState, person: str) -> None:
    team, has_ended = state.team_of(person), state.is_over or state.league.status == "cancelled"
    if team is not None and not has_ended and (people := state.people_of(team)):
        _put_out(db, state, team)
        _tell(db, state, [*people, state.league.organiser], "league_left", person, team)


def remove(db: Connection, state: LeagueState, by: Person, team: int) -> None:
    """Only before the draw, or an organiser could win by walkovers."""
    _check_organiser(state, by)
    _check_inviting(state)
    if team in state.teams:
        _put_out(db, state, team)
        _tell(db, state, state.people_of(team), "league_removed", by.id)


def begin(db: Connection, state: LeagueState, by: Person) -> None:
    _check_organiser(state, by)
    if state.league.status == "drawn":
        return
    _check_inviting(state)
    ready = [team for team in state.teams if state.is_in(team)]
    if len(ready) < 2:
        raise Refusal("too_few_teams", "A league needs two teams that have accepted.")
    for team in state.teams.keys() - ready:
        remove(db, state, by, team)
    Random(state.league.id).shuffle(ready)
    leagues.add_fixtures(db, draw(state.league.id, state.plan, ready, state.moment))
    leagues.change_league(db, state.league.id, status="drawn")
    _tell(db, state, set(state.people_of(*ready)) - {by.id}, "league_drawn", None)


def _call_off(db: Connection, state: LeagueState, by: str) -> None:
    leagues.change_league(db, state.league.id, status="cancelled")
    everybody = {*state.people_of(*state.teams), state.league.organiser}
    _tell(db, state, everybody - {by}, "league_cancelled", None)


def cancel(db: Connection, state: LeagueState, by: Person) -> None:
    if not by.moderator:
        _check_organiser(state, by)
    if state.is_over:
        raise Refusal("league_over", "The league is over, and its table stands.")
    if state.league.status != "cancelled":
        _call_off(db, state, by.id)


def go_on_without(db: Connection, state: LeagueState, person: str) -> None:
    """After a ban or a deletion. Only the organiser can draw, but a drawn league needs none."""
    if person == state.league.organiser and state.league.status == "inviting":
        _call_off(db, state, person)
    else:
        leave(db, state, person)


def own_fixture(state: LeagueState, person: Person, number: int) -> LeagueFixture:
    fixture = state.fixture(number)
    if _own_team(state, person) not in (fixture.home, fixture.away):
        raise Refusal("not_in_league", "That fixture is not yours.")
    if not state.may_be_played(fixture):
        raise fixture_closed()
    return fixture


def enter_result(
    db: Connection, state: LeagueState, by: Person, number: int, scores: tuple[int, int]
) -> None:
    """The other side's can be replaced only once it has been disputed."""
    fixture, team = own_fixture(state, by, number), _own_team(state, by)
    worth, earlier = GAMES[state.plan.game].worth(scores), claim_on(fixture)
    if worth[0] == worth[1]:
        raise Refusal("bad_result", "A match has a winner, so the scores cannot be equal.")
    if earlier and earlier.by_team != team and not earlier.is_disputed:
        raise Refusal("result_waiting", "The other side has entered a result. Answer that first.")
    claim = Claim(FixtureResult(scores, int(worth[1] > worth[0]), "real"), team)
    if claim != earlier:
        leagues.change_fixture(db, state.league.id, number, "open", claim=stored_text(claim))
        other = fixture.home + fixture.away - team
        _tell(db, state, state.people_of(other), "result_entered", by.id, number)


def answer_result(
    db: Connection,
    state: LeagueState,
    by: Person,
    number: int,
    scores: tuple[int, int],
    *,
    agrees: bool,
) -> None:
    """`scores` are those that the caller saw, which may have been replaced since."""
    fixture = state.fixture(number)
    if not (claim := claim_on(fixture)) or claim.result.scores != scores:
        raise Refusal("result_changed", "That result has been changed or settled meanwhile.")
    if fixture.result and agrees:
        return
    if not state.may_confirm(fixture, by.id):
        raise Refusal("not_yours_to_confirm", "The other side or the organiser must answer it.")
    both = state.people_of(fixture.home, fixture.away)
    if agrees:
        result = stored_text(claim.result)
        leagues.change_fixture(db, state.league.id, number, "open", stage="decided", result=result)
        _tell(db, state, both, "result_confirmed", by.id, number)
    elif not claim.is_disputed:
        disputed = stored_text(structs.replace(claim, is_disputed=True))
        leagues.change_fixture(db, state.league.id, number, "open", claim=disputed)
        _tell(db, state, [*both, state.league.organiser], "result_disputed", by.id, number)


def remind(db: Connection, state: LeagueState) -> None:
    """A fixture comes due twice: for its reminder, and at its deadline, to close its table."""
    for fixture in state.fixtures:
        if fixture.due_at is None or fixture.due_at > state.moment:
            continue
        is_early = state.moment < fixture.deadline
        leagues.clear_reminder(db, fixture, fixture.deadline if is_early else None)
        if (
            is_early
            and fixture.stage == "open"
            and state.league.status == "drawn"
            and not state.outcome(fixture)
        ):
            both = state.people_of(fixture.home, fixture.away)
            _tell(db, state, both, "fixture_due", None, fixture.deadline)
