"""What is written in the same commit as a table's new entries, and so happens exactly once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from kozyr.bots import LEVELS
from kozyr.club.daily.tables import try_noted
from kozyr.club.leagues.tables import fixture_noted
from kozyr.club.lobby.listing import line_of
from kozyr.club.people.admission import admission, uses_at
from kozyr.club.people.table_news import news_of
from kozyr.club.quotas import Quotas
from kozyr.club.ratings.rating import skills_after
from kozyr.club.table.events import Acted, Event
from kozyr.club.table.outcomes import outcome_of, walked_out
from kozyr.club.table.slow import awaited_at
from kozyr.club.table.state import Table
from kozyr.club.tournaments.plan import stored_text
from kozyr.club.tournaments.tables import result_of
from kozyr.rules.table_view import credited_with
from kozyr.store import absences, listings, notices, participants, results, turns
from kozyr.store.engine.database import Query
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


def _round_result(before: Table, after: Table, at: int) -> Iterator[Query[None]]:
    if (tournament := after.tournament) and after.is_over and not before.is_over:
        result = stored_text(result_of(after, at))
        yield partial(record_result, tournament=tournament, table=after.id, result=result)


def _match_result(before: Table, after: Table, at: int) -> Iterator[Query[None]]:
    opened = after.opened
    counts = not opened.practice and (opened.round is None or opened.round.deals is None)
    if after.status == "finished" and before.status != "finished" and counts:
        yield _results(after, at)


def _against_bots(before: Table, after: Table) -> Iterator[Query[None]]:
    """A whole match alone, with no hint or take-back, counts against its weakest opponent."""
    opened, has_just_ended = after.opened, after.status == "finished" != before.status
    is_helped = after.hinted or (opened.practice and opened.practice.prepared)
    if not has_just_ended or is_helped or opened.round or len(after.people) != 1:
        return
    (person,) = after.people
    seat = after.seat_of(person) or 0
    others = (each for at, each in enumerate(after.seats) if after.sides[at] != after.sides[seat])
    level = min((each.bot or "" for each in others), key=LEVELS.index)
    outcome = "won" if outcome_of(after, seat) == "won" else "lost"
    yield partial(results.count_one, person=person, game=opened.game, kind=f"{level}:{outcome}")


def _listing(table: Table, events: Sequence[Event], at: int) -> Iterator[Query[None]]:
    is_news = table.is_over or not all(isinstance(each, Acted) for each in events)
    if table.opened.public and is_news:
        line = None if table.is_over else line_of(table)
        listing = listings.Listing(table.id, table.opened.game, bool(table.deals), line, at)
        yield partial(listings.rewrite, listing=listing)


def _lapses(table: Table) -> bool:
    """The club does not wait for ever for those who are missing from it."""
    is_offer = table.opened.rematch_of is not None and not table.deals and not table.opened.slow
    return table.is_for_strangers or is_offer


def _people(before: Table, after: Table, at: int) -> Iterator[Query[None]]:
    uses = uses_at(after)
    if (uses, _lapses(after)) != (uses_at(before), _lapses(before)):
        yield partial(participants.rewrite, table=after.id, uses=uses, lapses=_lapses(after))
    lets_others_down = after.is_for_strangers and len(after.people) > 1
    if lets_others_down and walked_out(after) != walked_out(before):
        yield partial(absences.note, table=after.id, absent=walked_out(after), at=at)


def _dodgers(before: Table, after: Table, at: int) -> Iterator[Query[None]]:
    """Calling off a quick match, or not coming to it, counts as leaving."""
    is_called_off = after.is_quick_match and after.abandoned and not after.deals
    if is_called_off and (gone := before.participants - after.participants):
        yield partial(absences.note, table=after.id, absent=gone, at=at)


def _turn(before: Table, after: Table, at: int) -> Iterator[Query[None]]:
    was, now = ((awaited_at(each), each.moved_at) for each in (before, after))
    if was != now and (was[0] or now[0]):
        yield partial(turns.pass_to, table=after.id, game=after.opened.game, person=now[0], at=at)


def _offered(table: Table) -> frozenset[str]:
    return table.expected if table.opened.rematch_of and not table.is_over else frozenset()


def _offers(before: Table, after: Table) -> Iterator[Query[None]]:
    if ended := _offered(before) - _offered(after):
        yield partial(notices.withdraw_rematch, table=after.id, to=ended)


def projections(
    quotas: Quotas, before: Table, after: Table, events: Sequence[Event], at: int
) -> list[Query[None]]:
    if (
        before.to_act is not None
        and after.to_act is not None
        and after.seats is before.seats
        and not after.opened.slow
        and after.arranged_version == before.arranged_version
    ):
        return []  # Just a card, as most entries are.
    news = news_of(before, events, at)
    return [
        *_round_result(before, after, at),
        *_match_result(before, after, at),  # It reads the rows that `_people` then removes.
        *_against_bots(before, after),
        *try_noted(before, after),
        *fixture_noted(before, after),
        *_turn(before, after, at),
        *_listing(after, events, at),
        *_people(before, after, at),
        *_dodgers(before, after, at),
        *_offers(before, after),
        *([partial(notices.tell, news=news, at=at)] if news else ()),
        *admission(before, after, events, quotas),
    ]
