"""The most that one person or address may hold of what everybody shares.

Unlike a rate, a quota is counted in the database, so it holds under races and across nodes.
"""

from dataclasses import dataclass

from sqlalchemy import Connection

from kozyr.club.refusal import Refusal
from kozyr.store.holdings import Holding, held


@dataclass(frozen=True)
class Quota:
    code: str
    what: str
    """Follows a number, as in "10 coming tournaments"."""
    holding: Holding
    person: int
    address: int
    club: int | None = None


@dataclass(frozen=True)
class Quotas:
    enabled: bool

    def check(self, db: Connection, quota: Quota, person_id: str, to_come: int = 0) -> None:
        """Last in the write that adds to the holding, which a refusal undoes."""
        if not self.enabled:
            return
        found = held(db, quota.holding, person_id, by_club=quota.club is not None)
        for holder, amount, most in (
            ("One person", found.person, quota.person),
            ("One address", found.address, quota.address),
            ("The club", found.club, quota.club),
        ):
            if most is not None and amount + to_come > most:
                raise Refusal(quota.code, f"{holder} may have {most:,} {quota.what} at most.")
