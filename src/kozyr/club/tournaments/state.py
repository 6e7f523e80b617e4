"""A tournament as its stored rounds and results leave it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self, TypeAlias

import msgspec

from kozyr.club.tournaments.plan import Final, Plan, Round, Sitting, TableResult
from kozyr.store.tournaments import Entrant, Stored, Tournament

Out: TypeAlias = Literal["no_show", "removed", "withdrawn"]


@dataclass(frozen=True, eq=False)
class TournamentState:
    tournament: Tournament
    plan: Plan
    entrants: Mapping[str, Entrant]
    rounds: Sequence[Round]
    results: Mapping[str, TableResult]
    strikes: frozenset[str] = frozenset()
    final: Final | None = None

    @classmethod
    def of(cls, stored: Stored) -> Self:
        return cls(
            stored.tournament,
            plan_of(stored.tournament),
            {entrant.person_id: entrant for entrant in stored.entrants},
            [msgspec.json.decode(text, type=Round) for text in stored.rounds],
            {table: msgspec.json.decode(text, type=TableResult) for table, text in stored.results},
            frozenset(stored.strikes),
            msgspec.json.decode(stored.final, type=Final) if stored.final else None,
        )

    @cached_property
    def teams(self) -> list[list[str]]:
        return [team for each in self.rounds for team in each.new_teams]

    @cached_property
    def team_of(self) -> dict[str, int]:
        return {person: number for number, team in enumerate(self.teams) for person in team}

    def played(self) -> Iterator[tuple[Sitting, TableResult]]:
        for sitting in (sitting for each in self.rounds for sitting in each.sittings):
            if result := self.results.get(sitting.table or ""):
                yield sitting, result

    @cached_property
    def sittings_of(self) -> list[dict[int, Sitting]]:
        """For each team, by the round's number."""
        sittings: list[dict[int, Sitting]] = [{} for _ in self.teams]
        for number, round in enumerate(self.rounds, 1):
            for sitting in round.sittings:
                for team in (team for team in sitting.teams if team is not None):
                    sittings[team][number] = sitting
        return sittings

    @cached_property
    def struck(self) -> frozenset[str]:
        """Those who were removed, and so have no place."""
        return self.strikes | {
            each.person_id for each in self.entrants.values() if each.out == "removed"
        }

    @cached_property
    def out(self) -> dict[str, Out]:
        """Those who play no further, and why."""
        deleted = self.team_of.keys() - self.entrants.keys()
        withdrawn = [person for person, each in self.entrants.items() if each.out]
        gone: dict[str, Out] = dict.fromkeys([*deleted, *withdrawn], "withdrawn")
        gone.update((person, "removed") for person in self.struck)
        for sitting, result in self.played():
            for person in filter(None, sitting.seats):
                if person not in result.came:
                    gone.setdefault(person, "no_show")
                elif person in result.left:
                    gone.setdefault(person, "withdrawn")
        return gone

    def still_in(self, team: int) -> list[str]:
        return [person for person in self.teams[team] if person not in self.out]

    def is_decided(self, sitting: Sitting) -> bool:
        return sitting.table is None or sitting.table in self.results

    def unfinished(self, round: Round) -> list[Sitting]:
        return [each for each in round.sittings if not self.is_decided(each)]

    def seat_table(self, person: str) -> str | None:
        """The unfinished table that the person was drawn to, even if they have gone out since."""
        if self.tournament.status != "running" or person not in self.team_of:
            return None
        sitting = self.sittings_of[self.team_of[person]].get(len(self.rounds))
        is_theirs = sitting and person in sitting.seats and not self.is_decided(sitting)
        return sitting.table if sitting and is_theirs else None

    def table_of(self, person: str) -> str | None:
        """Where the person should be sitting now."""
        return None if person in self.out else self.seat_table(person)

    @property
    def is_in_its_last_round(self) -> bool:
        if self.plan.format == "knockout":
            return len(self.rounds[-1].sittings) == 1
        return len(self.rounds) >= self.plan.rounds

    @property
    def takes_entries(self) -> bool:
        """Only a Swiss can fit a latecomer in, and only while it has a round to come."""
        is_early = self.plan.format == "swiss" and len(self.rounds) < self.plan.rounds
        return self.tournament.status == "coming" or (
            self.tournament.status == "running" and is_early
        )


def plan_of(tournament: Tournament) -> Plan:
    plan = msgspec.json.decode(tournament.plan, type=Plan)
    return msgspec.structs.replace(plan, name="") if tournament.name_is_hidden else plan
