"""How many tournaments, and places in one, a person or an address may hold."""

from kozyr.club.quotas import Quota
from kozyr.store import entrants, tournaments
from kozyr.store.clock import MINUTE

A_DAY = 24 * 60 * MINUTE


def of_an_organiser(moment: int) -> list[Quota]:
    """The second is for somebody who makes them and cancels them, again and again."""
    code, recent = "too_many_tournaments", tournaments.starting_after(moment - A_DAY)
    return [
        Quota(code, "coming or running tournaments", tournaments.UNFINISHED, person=10, address=30),
        Quota(code, "recent or cancelled tournaments", recent, person=100, address=300),
    ]


def of_an_entrant(tournament: str) -> Quota:
    places = entrants.places_in(tournament)
    return Quota("too_many_entries", "places in a tournament", places, person=1, address=250)
