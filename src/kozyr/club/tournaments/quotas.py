"""How many tournaments, and places in them, a person or an address may hold."""

from kozyr.club.quotas import Quota
from kozyr.store import entrants, tournaments
from kozyr.store.clock import MINUTE

AN_HOUR = 60 * MINUTE
A_DAY = 24 * AN_HOUR


def of_an_organiser(moment: int) -> list[Quota]:
    """The second is for somebody who makes them and cancels them, again and again."""
    code, recent = "too_many_tournaments", tournaments.starting_after(moment - A_DAY)
    return [
        Quota(code, "coming or running tournaments", tournaments.UNFINISHED, person=10, address=30),
        Quota(code, "recent or cancelled tournaments", recent, person=100, address=300),
    ]


def of_an_entrant(tournament: str, starts_at: int, moment: int) -> list[Quota]:
    code, is_soon = "too_many_entries", starts_at <= moment + AN_HOUR
    at_once = entrants.places_around(starts_at, AN_HOUR, with_running=is_soon)
    return [
        Quota(
            code, "places in a tournament", entrants.places_in(tournament), person=1, address=250
        ),
        Quota(code, "places in tournaments at the same time", at_once, person=3, address=500),
    ]
