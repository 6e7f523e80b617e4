"""Choosing company for somebody who wants a quick match."""

from collections.abc import Sequence, Set

from kozyr.store.seekers import Seeker

FIRST_REACH = 150
REACH_A_SECOND = 25
SETTLE_FOR_FEWER_AFTER = 15_000


def _reach(seeker: Seeker, moment: int) -> float:
    """How far from their own rating a seeker looks. It widens as they wait."""
    return FIRST_REACH + REACH_A_SECOND * (moment - seeker.since) / 1000


def company_for(
    me: Seeker,
    seekers: Sequence[Seeker],
    sizes: Sequence[int],
    blocks: Set[frozenset[str]],
    moment: int,
) -> list[Seeker] | None:
    """In seating order. `sizes` are the numbers of seats that will do, best and largest first."""

    def suit(one: Seeker, other: Seeker) -> bool:
        is_near = abs(one.rating - other.rating) <= min(_reach(one, moment), _reach(other, moment))
        return (
            is_near
            and one.owner != other.owner
            and frozenset((one.owner, other.owner)) not in blocks
        )

    company = [me]
    for other in sorted(seekers, key=lambda seeker: seeker.since):
        if len(company) < sizes[0] and all(suit(other, each) for each in company):
            company.append(other)
    allowed = sizes[: 1 + (moment - me.since) // SETTLE_FOR_FEWER_AFTER]
    size = next((size for size in allowed if size <= len(company)), None)
    if size is None:
        return None
    ranked = sorted(company[:size], key=lambda seeker: -seeker.rating)
    # Partners sit two apart, so this puts the strongest with the weakest.
    return [*ranked[:-2], ranked[-1], ranked[-2]]
