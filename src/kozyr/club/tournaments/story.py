"""A tournament as its stored rounds and results leave it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import msgspec

from kozyr.club.tournaments.plan import Plan, Round, Sitting, TableResult
from kozyr.store.tournaments import Entrant, Stored, Tournament


@dataclass(frozen=True, eq=False)
class Story:
    tournament: Tournament
    plan: Plan
    entrants: Mapping[str, Entrant]
    rounds: Sequence[Round]
    results: Mapping[str, TableResult]

    @classmethod
    def of(cls, stored: Stored) -> Self:
        return cls(
            stored.tournament,
            plan_of(stored.tournament),
            {entrant.person_id: entrant for entrant in stored.entrants},
            [msgspec.json.decode(text, type=Round) for text in stored.rounds],
            {table: msgspec.json.decode(text, type=TableResult) for table, text in stored.results},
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
    def out(self) -> dict[str, str]:
        """Those who play no further, and why: no_show, removed or withdrawn."""
        gone = dict.fromkeys(self.team_of.keys() - self.entrants.keys(), "withdrawn")
        gone |= {person: each.out for person, each in self.entrants.items() if each.out}
        for sitting, result in self.played():
            for person in filter(None, sitting.seats):
                if person not in result.came:
                    gone.setdefault(person, "no_show")
                elif person in result.left:
                    gone.setdefault(person, "withdrawn")
        return gone

    def still_in(self, team: int) -> list[str]:
        return [person for person in self.teams[team] if person not in self.out]

    def unfinished(self, round: Round) -> list[Sitting]:
        return [each for each in round.sittings if each.table and each.table not in self.results]

    def table_of(self, person: str) -> str | None:
        """Where the person should be sitting now."""
        if self.tournament.status != "running" or person in self.out:
            return None
        return next(
            (each.table for each in self.unfinished(self.rounds[-1]) if person in each.seats), None
        )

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
    return msgspec.json.decode(tournament.plan, type=Plan)
