"""A league at one moment. Walkovers and unplayed fixtures follow from it, and are not stored."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, Self

import msgspec
from sqlalchemy import Connection

from kozyr.club.leagues.plan import A_DAY, Claim, FixtureResult, LeaguePlan
from kozyr.club.refusal import Refusal
from kozyr.club.table.opening import could_be_table_id
from kozyr.store import leagues
from kozyr.store.clock import now
from kozyr.store.leagues import League, LeagueFixture, LeaguePlayer

CONFIRMED_WITHIN = 7 * A_DAY
"""After the deadline, for a result that was entered before it."""


class Outcome(NamedTuple):
    how: Literal["cards", "left", "real", "walkover", "unplayed"]
    winner: int | None = None
    """The home side is 0."""
    scores: tuple[int, int] | None = None


def plan_of(league: League) -> LeaguePlan:
    return msgspec.json.decode(league.plan, type=LeaguePlan)


def claim_on(fixture: LeagueFixture) -> Claim | None:
    return msgspec.json.decode(fixture.claim, type=Claim) if fixture.claim else None


@dataclass(frozen=True)
class LeagueState:
    league: League
    players: list[LeaguePlayer]
    fixtures: list[LeagueFixture]
    moment: int

    @classmethod
    def read(cls, db: Connection, id: str, *, locked: bool = False) -> Self:
        league = leagues.find_league(db, id, locked=locked) if could_be_table_id(id) else None
        if league is None:
            raise Refusal("no_league", "There is no such league. Check the link.")
        return cls(league, leagues.players_of(db, id), leagues.fixtures_of(db, id), now(db))

    @cached_property
    def plan(self) -> LeaguePlan:
        return plan_of(self.league)

    @cached_property
    def teams(self) -> dict[int, list[LeaguePlayer]]:
        numbers = sorted({each.team for each in self.players})
        return {team: [each for each in self.players if each.team == team] for team in numbers}

    def team_of(self, person: str | None) -> int | None:
        return next((each.team for each in self.players if each.person_id == person), None)

    def people_of(self, *teams: int) -> list[str]:
        return [each.person_id for team in teams for each in self.teams[team] if not each.left_at]

    def is_in(self, team: int, at: int | None = None) -> bool:
        """All of it have accepted, and nobody had left by then."""
        moment = self.moment if at is None else at
        return all(
            each.has_accepted and (each.left_at is None or each.left_at > moment)
            for each in self.teams[team]
        )

    @property
    def is_over(self) -> bool:
        return bool(self.fixtures) and all(map(self.outcome, self.fixtures))

    def closes_at(self, fixture: LeagueFixture) -> int:
        return fixture.deadline + (CONFIRMED_WITHIN if fixture.claim else 0)

    def outcome(self, fixture: LeagueFixture) -> Outcome | None:
        """None while it may still be played, or a result confirmed."""
        if fixture.result:
            result = msgspec.json.decode(fixture.result, type=FixtureResult)
            return Outcome(result.how, result.winner, result.scores)
        if fixture.stage == "playing":
            return None
        then = min(self.moment, self.closes_at(fixture))
        home, away = self.is_in(fixture.home, then), self.is_in(fixture.away, then)
        if home != away:
            return Outcome("walkover", int(away))
        return None if home and self.moment < self.closes_at(fixture) else Outcome("unplayed")

    def may_be_played(self, fixture: LeagueFixture) -> bool:
        is_in_season = self.plan.starts_at <= self.moment < fixture.deadline
        is_open = self.league.status == "drawn" and fixture.stage == "open"
        return is_in_season and is_open and self.outcome(fixture) is None

    def may_confirm(self, fixture: LeagueFixture, person: str | None) -> bool:
        """The other side or the organiser, but never somebody of the side that entered it."""
        claim, team = claim_on(fixture), self.team_of(person)
        is_open = self.league.status == "drawn" and fixture.stage == "open"
        if not claim or team == claim.by_team or not is_open or self.outcome(fixture):
            return False
        return person == self.league.organiser or team in (fixture.home, fixture.away)

    def fixture(self, number: int) -> LeagueFixture:
        if not 1 <= number <= len(self.fixtures):
            raise Refusal("no_league", "There is no such fixture.")
        return self.fixtures[number - 1]
