"""What is written in the same commit as a table's new entries, and so happens exactly once."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from kozyr.club.events import Acted, Event
from kozyr.club.lobby.listing import line_of
from kozyr.club.rating import outcome_of, skills_after
from kozyr.club.table import Table
from kozyr.club.tournaments.plan import stored_text
from kozyr.club.tournaments.tables import result_of
from kozyr.rules.table_view import credited_with
from kozyr.store import absences, listings, results
from kozyr.store.database import Query
from kozyr.store.tournaments import record_result


def _part(table: Table, index: int) -> results.Part:
    seat, outcome = table.seats[index], outcome_of(table, index)
    deals = table.deals[seat.from_deal - 1 :]
    kinds = Counter(
        deal.result.kind for deal in deals if deal.result and index in credited_with(deal)
    )
    scores = list(deals[-1].result.scores if deals[-1].result else ())
    scores.insert(0, scores.pop(table.sides[index]))
    tallies = {f"deal:{kind}": total for kind, total in kinds.items()} | {outcome: 1}
    return results.Part(seat.person or "", index, outcome, ":".join(map(str, scores)), tallies)


def _results(table: Table, at: int) -> Query[None]:
    parts = [_part(table, index) for index, seat in enumerate(table.seats) if seat.person]
    rate = partial(skills_after, table) if table.is_rated else None
    return partial(
        results.record, match=results.Match(table.id, table.opened.game, at, parts, rate)
    )


def bookkeeping(before: Table, after: Table, events: Sequence[Event], at: int) -> list[Query[None]]:
    writes: list[Query[None]] = []
    if (
        before.to_act is not None
        and after.to_act is not None
        and after.seats is before.seats
        and after.arranged_version == before.arranged_version
    ):
        return writes  # Just a card, as most entries are.
    opened = after.opened
    if opened.round and after.is_over and not before.is_over:
        result = stored_text(result_of(after, at))
        writes.append(
            partial(
                record_result, tournament=opened.round.tournament, table=after.id, result=result
            )
        )
    counts = not opened.practice and (opened.round is None or opened.round.deals is None)
    if after.status == "finished" and before.status != "finished" and counts:
        writes.append(_results(after, at))
    if opened.public and (after.is_over or not all(isinstance(each, Acted) for each in events)):
        line = None if after.is_over else line_of(after)
        listing = listings.Listing(after.id, opened.game, bool(after.deals), line, at)
        writes.append(partial(listings.rewrite, listing=listing))
    lets_others_down = (opened.public or opened.rated) and len(after.people) > 1
    if lets_others_down and after.absent_people != before.absent_people:
        writes.append(partial(absences.note, table=after.id, absent=after.absent_people, at=at))
    return writes
