"""Where a person stands when they ask for a seat: their rating, and any wait for leaving."""

from kozyr.club.ratings.rating import NEWCOMER, shown
from kozyr.club.table.seating import Arrival
from kozyr.store.absences import Absences
from kozyr.store.clock import MINUTE, Clock
from kozyr.store.people import Person
from kozyr.store.ratings import Ratings

FORGIVEN_AFTER = 7 * 24 * 60 * MINUTE
LONGEST_WAIT = 60 * MINUTE


def end_of_wait(left_at: list[int]) -> int:
    """The first leaving is free, since connections fail. Each further one doubles the wait."""
    if len(left_at) < 2:
        return 0
    return max(left_at) + min(LONGEST_WAIT, MINUTE << (len(left_at) - 1))


class Arrivals:
    def __init__(self, ratings: Ratings, absences: Absences, clock: Clock) -> None:
        self._clock = clock
        self._ratings = ratings
        self._absences = absences

    async def arrival(self, person: Person, game: str, key: str | None = None) -> Arrival:
        skill = (await self._ratings.skills_of(person.id)).get(game, NEWCOMER)
        left_at = await self._absences.since(person.id, self._clock.now() - FORGIVEN_AFTER)
        return Arrival(
            person, shown(skill.mu), max(0, end_of_wait(left_at) - self._clock.now()), key
        )
