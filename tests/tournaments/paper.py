"""Tournaments on paper: real pairing and scoring, with results drawn by lot."""

import random
from dataclasses import replace
from itertools import count

import msgspec

from kozyr.club.tournaments.plan import Plan, TableResult, checked
from kozyr.club.tournaments.rounds import next_round
from kozyr.club.tournaments.state import TournamentState
from kozyr.rules.games import GAMES
from kozyr.store.tournaments import Entrant, Tournament


def entered(people, **plan):
    plan = checked(Plan(**plan))
    row = Tournament("t", None, None, msgspec.json.encode(plan).decode(), True, 0, "", "running")
    entrants = [
        Entrant(f"p{at}", f"k{at}", 2000 - at, at, True, None, "", False, f"p{at}")
        for at in range(people)
    ]
    return TournamentState(row, plan, {each.person_id: each for each in entrants}, [], {})


def put_out(state, *people, why="withdrawn"):
    changed = {person: state.entrants[person]._replace(out=why) for person in people}
    return replace(state, entrants={**state.entrants, **changed})


def deleted(state, person):
    return replace(state, entrants={id: it for id, it in state.entrants.items() if id != person})


def result(state, sitting, scores, missing=(), left=(), stood_in=()):
    worth = GAMES[state.plan.game].worth(scores)
    order = sorted(range(len(scores)), key=lambda side: -worth[side])
    came = [person for person in sitting.seats if person and person not in missing]
    return TableResult(0, [], scores, order, came, [*left], [*stood_in])


def with_round(state, scores_for, missing=(), **absent):
    """None if there is no further round."""
    ids = (f"{len(state.rounds)}.{table}" for table in count())
    if (round := next_round(state, 0, ids.__next__)) is None:
        return None
    tables = [each for each in round.sittings if each.table]
    results = {
        each.table: result(state, each, scores_for(each), missing, **absent) for each in tables
    }
    return replace(state, rounds=[*state.rounds, round], results={**state.results, **results})


def played_out(state, seed, missing=()):
    luck = random.Random(seed)

    def by_lot(sitting):
        return luck.sample(range(12), len(sitting.teams))

    while further := with_round(state, by_lot, missing):
        state = further
    return state
