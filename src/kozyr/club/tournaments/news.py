"""All that a tournament has done to its entrants so far. Each is told of each thing once."""

from collections.abc import Iterator

from kozyr.club.tournaments.attendance import state_of
from kozyr.club.tournaments.standings import placings
from kozyr.club.tournaments.story import Story
from kozyr.store.notices import Notice, TournamentKind

_Happening = tuple[str, TournamentKind, int]


def _byes(story: Story) -> Iterator[_Happening]:
    for number, round in enumerate(story.rounds, 1):
        for sitting in (each for each in round.sittings if each.table is None):
            yield from ((person, "bye", number) for person in sitting.seats if person)


def _exits(story: Story) -> Iterator[_Happening]:
    for person, entrant in story.entrants.items():
        state = state_of(story, person)
        if state == "no_show":
            yield person, "no_show", 0
        elif state == "knocked_out" and not story.final:
            yield person, "knocked_out", 0
        elif state == "withdrawn" and not entrant.out:
            yield person, "left_round", 0
        elif state == "entered" and not story.takes_entries:
            yield person, "not_checked_in", 0


def _happenings(story: Story) -> Iterator[_Happening]:
    if story.tournament.status == "cancelled":
        yield from ((person, "cancelled", 0) for person in story.entrants.keys() - story.out.keys())
        return
    yield from _byes(story)
    yield from _exits(story)
    for each in placings(story) if story.final else ():
        yield each.person_id, "medal" if each.trophy else "placed", each.place


def news_of(story: Story) -> set[Notice]:
    id = story.tournament.id
    return {Notice(person, kind, id, number) for person, kind, number in _happenings(story)}
