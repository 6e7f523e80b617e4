"""What an organiser and a moderator may do to a tournament."""

from typing import Literal, NamedTuple

from kozyr.club.tournaments.story import Story
from kozyr.store.people import Person
from kozyr.store.tournaments import LIVE


class Powers(NamedTuple):
    runs: bool = False
    cancels: bool = False
    removes: Literal["anybody", "unseated", "nobody"] = "nobody"


def powers_of(story: Story, person: Person | None) -> Powers:
    """An organiser cannot touch the order of one that they play in, or pick any one's winner."""
    status = story.tournament.status
    if person and person.moderator:
        has_order = status in (*LIVE, "finished")
        return Powers(runs=True, cancels=True, removes="anybody" if has_order else "nobody")
    if person is None or person.id != story.tournament.organiser:
        return Powers()
    if status != "running":
        return Powers(runs=True, cancels=True, removes="anybody" if status in LIVE else "nobody")
    plays = any(entrant.owner == person.id for entrant in story.entrants.values())
    removes_seated = not plays and not story.is_in_its_last_round
    return Powers(runs=True, cancels=not plays, removes="anybody" if removes_seated else "unseated")


def barred_from_entering(story: Story) -> str | None:
    """Or an organiser could thin the field first, and come in late."""
    return story.tournament.organiser if story.struck & story.team_of.keys() else None
