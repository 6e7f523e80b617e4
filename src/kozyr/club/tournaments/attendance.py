"""Who played each round themselves, who went on from it, and who has stopped."""

from typing import Literal, TypeAlias

from kozyr.club.tournaments.plan import Sitting
from kozyr.club.tournaments.story import Story

State: TypeAlias = Literal[
    "entered", "checked_in", "playing", "done", "knocked_out", "withdrawn", "no_show", "removed"
]
STOPPED = ("withdrawn", "no_show", "removed")


def stayed(story: Story, sitting: Sitting, person: str) -> bool:
    """To the table's end, or so far."""
    if result := story.results.get(sitting.table or ""):
        return person in result.came and person not in result.left
    if sitting.table is None:
        return person in sitting.seats or not sitting.seats  # A bye from 0.1.0 names nobody.
    return person in sitting.seats and person not in story.out


def forfeited(story: Story, sitting: Sitting, team: int) -> bool:
    """Bots played it for them, so the result is not theirs."""
    result = story.results.get(sitting.table or "")
    for person in story.teams[team]:
        if stayed(story, sitting, person) and not (result and person in result.stood_in):
            return False
    return True


def has_played(story: Story, team: int) -> bool:
    tables = (each for each in story.sittings_of[team].values() if each.table)
    return not all(forfeited(story, sitting, team) for sitting in tables)


def last_round_of(story: Story, person: str) -> int:
    """The number of the last one that they stayed for, or 0."""
    sittings = reversed(story.sittings_of[story.team_of[person]].items())
    return next((number for number, each in sittings if stayed(story, each, person)), 0)


def finishing_order(story: Story, sitting: Sitting) -> list[int]:
    """The sitting's teams, best first. One that forfeited it comes last."""
    result = story.results.get(sitting.table or "")
    order = result.order if result else range(len(sitting.teams))
    teams = [team for side in order if (team := sitting.teams[side]) is not None]
    return sorted(teams, key=lambda team: forfeited(story, sitting, team))


def going_on(story: Story, sitting: Sitting) -> list[int]:
    """A knockout table's better half. A place that one of them gives up goes to nobody."""
    order = finishing_order(story, sitting)
    return order[: max(1, len(order) // 2)]


def _end_of_play(story: Story, person: str) -> State | None:
    """For somebody who has played all that was asked of them, and so cannot be said to stop."""
    team = story.team_of[person]
    number, sitting = max(story.sittings_of[team].items())
    if not story.is_decided(sitting) or not stayed(story, sitting, person):
        return None
    is_latest = number == len(story.rounds)
    if story.plan.format != "knockout":
        return "done" if is_latest and story.is_in_its_last_round else None
    if is_latest and story.is_in_its_last_round:
        return "done" if finishing_order(story, sitting)[0] == team else "knocked_out"
    return None if team in going_on(story, sitting) else "knocked_out"


def state_of(story: Story, person: str) -> State:
    if person in story.struck:
        return "removed"
    if person not in story.team_of:
        return "checked_in" if story.entrants[person].checked_in else "entered"
    if state := _end_of_play(story, person) or story.out.get(person):
        return state
    return "playing" if story.tournament.status == "running" else "done"
