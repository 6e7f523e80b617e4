"""What each entry of the log does to a table. Old logs must go on giving the same tables."""

from collections.abc import Iterable
from functools import reduce

from msgspec.structs import replace

from kozyr.club.table import events
from kozyr.club.table.events import Event
from kozyr.club.table.seat import Claim, Player, Seat
from kozyr.club.table.state import BotTurn, Hurry, Reclaimed, Table
from kozyr.rules.positions import read_position


def after(table: Table, event: Event, at: int) -> Table:
    if isinstance(event, events.Acted):
        return _acted(table, event, at)
    if isinstance(event, events.Dealt):
        return _with_former_holders(table, _dealt(table, event, at))
    next_version = table.version + 1
    changed = _arranged(
        replace(table, version=next_version, arranged_version=next_version), event, at
    )
    if not table.deals and _is_news_of_the_host(table, changed, event):
        return replace(changed, moved_at=at, hurry=None)
    return _with_former_holders(table, changed)


def after_all(table: Table, every: Iterable[Event], at: int) -> Table:
    for event in every:
        table = after(table, event, at)
    return table


def renamed(table: Table, person: str, name: str) -> Table:
    return replace(table, seats=tuple(seat.renaming(person, name) for seat in table.seats))


def _with_former_holders(before: Table, table: Table) -> Table:
    gone = before.people - table.people if before.deals else ()
    former = {(seat.person, at) for at, seat in enumerate(before.seats) if seat.person in gone}
    return replace(table, former_holders=table.former_holders | former) if former else table


def _is_news_of_the_host(before: Table, table: Table, event: Event) -> bool:
    is_by_host = getattr(event, "by", None) == table.host
    return is_by_host or table.host != before.host or not table.moved_at


def _arranged(table: Table, event: Event, at: int) -> Table:
    match event:
        case events.SeatTaken():
            return _seated(table, event, at)
        case events.SeatHeld(seat=seat, person=person, name=name):
            held = Seat(held_for=person, name=name, invited_by=event.invited_by)
            return _with_seat(table, seat, replace(held, is_offered=event.is_offered))
        case events.SeatKept(seat=seat):
            return _with_seat(table, seat, Seat(kept=event))
        case events.SeatsSwapped(seats=(one, other)):
            half_way = _with_seat(table, one, table.seats[other])
            return _with_seat(half_way, other, table.seats[one])
        case events.SeatBooked(seat=seat):
            return _change_seat(table, seat, booking=Player(event.by, event.name, event.badge))
        case events.SeatCleared():
            return _cleared(table, event)
        case events.StoodIn():
            return _stood_in(table, event)
        case events.WentMissing(seats=missing):
            return reduce(_stopped, missing, table)
        case events.SeatClaimed(seat=seat):
            claimant = Player(event.by, event.name, event.badge)
            return _change_seat(table, seat, claim=Claim(claimant, table.version))
        case events.ClaimAnswered():
            return _claim_answered(table, event)
        case events.ClaimGranted():
            return _claim_granted(table, event)
        case events.SeatReturned():
            return _returned(table, event, at)
        case events.RequestDropped(person=person):
            seats = tuple(seat.without_requests_of(person) for seat in table.seats)
            return replace(table, seats=seats)
        case events.Hurried(by=person):
            return replace(table, hurry=Hurry(person, at))
        case events.HurryEnded(by=person):
            is_answer = table.to_act is not None and table.seat_of(person) == table.to_act
            return replace(
                table, hurry=None, moved_at=at, has_answered=table.has_answered or is_answer
            )
        case events.HostChanged(person=person):
            return replace(table, host=person)
        case events.MadeCasual():
            return replace(table, opened=replace(table.opened, rated=False))
        case events.Rested():
            return replace(table, resting=True)
        case events.Resumed():
            return replace(table, resting=False, moved_at=at)
        case events.Renamed(person=person, name=name):
            return renamed(table, person, name)
        case events.Abandoned():
            return replace(table, abandoned=True, to_act=None, hurry=None)
        case events.Revealed():
            return replace(table, revealed=True)
        case events.AnsweredAhead(seat=seat, action=action, always_passes=always_passes):
            return _change_seat(table, seat, answer_ahead=action, always_passes=always_passes)
        case events.Hinted():
            return replace(table, hinted=True)
        case events.RematchOffered():
            return replace(table, rematch=event)
        case events.RematchWithdrawn():
            return replace(table, rematch=None)
    raise ValueError("A table is opened only once.")


def _with_seat(table: Table, index: int, seat: Seat) -> Table:
    return replace(table, seats=(*table.seats[:index], seat, *table.seats[index + 1 :]))


def _change_seat(table: Table, index: int, **changes: object) -> Table:
    return _with_seat(table, index, replace(table.seats[index], **changes))


def _dealt(table: Table, event: events.Dealt, at: int) -> Table:
    deals = (*table.deals, read_position(event.position))
    reserve = round(table.opened.reserve_seconds * 1000)
    return replace(
        table,
        version=table.version + 1,
        deals=deals,
        to_act=deals[-1].to_act,
        seats=tuple(seat.dealt(len(deals), reserve) for seat in table.seats),
        dealt_at=at,
        moved_at=at,
        hurry=None,
    )


def _acted(before: Table, event: events.Acted, at: int) -> Table:
    deal, bot_turns, seat = before.deals[-1], before.bot_turns, before.seats[event.seat]
    if event.bot and (seat.person or event.bot != seat.bot):
        bot_turns += (BotTurn(len(before.deals), len(deal.actions), event.bot, event.seat),)
    deals, version = (*before.deals[:-1], deal.play(event.action)), before.version + 1
    table = replace(
        before,
        version=version,
        action_version=version,
        deals=deals,
        to_act=deals[-1].to_act,
        moved_at=at,
        bot_turns=bot_turns,
        resting=False,
        hurry=None,
        has_answered=False,
    )
    if seat.answer_ahead and (event.action == seat.answer_ahead or event.id or event.bot):
        table = _change_seat(table, event.seat, answer_ahead=None)
    if event.bot and seat.person and not seat.bot:
        table = _stopped(table, event.seat)
        return _change_seat(table, event.seat, misses=seat.misses + 1, reserve_ms=0)
    if event.by and (seat.has_stopped or event.reserve_ms is not None):
        reserve = seat.reserve_ms if event.reserve_ms is None else event.reserve_ms
        return _back(table, event.seat, reserve_ms=reserve)
    return table


def _stopped(table: Table, index: int) -> Table:
    if table.seats[index].has_stopped:
        return table
    return _change_seat(table, index, has_stopped=True, stopped_at=table.version)


def _back(table: Table, index: int, **changes: object) -> Table:
    """The seat's person plays again, which ends a claim that was to take it from them."""
    changes |= {"bot": None, "misses": 0, "has_stopped": False, "booking": None}
    return _change_seat(table, index, **changes)


def _seated(table: Table, event: events.SeatTaken, at: int) -> Table:
    former, seat = table.seat_of(event.by), table.seats[event.seat]
    if former == event.seat:
        # Back from a stand-in with a whole turn's time, unless they left to win that time.
        if table.to_act == former and seat.left_in_turn != table.moved_at:
            table = replace(table, moved_at=at)
        return _back(table, former, entropy=event.entropy)
    taken = Seat(event.by, None, event.name, event.entropy, badge=event.badge)
    if former is not None:
        taken = replace(taken, first_holder=table.seats[former].first_holder)
        table = _with_seat(table, former, Seat())
    inviter = seat.kept.by if seat.kept else seat.invited_by
    return _with_seat(table, event.seat, replace(taken, invited_by=inviter))


def _cleared(before: Table, event: events.SeatCleared) -> Table:
    table, seat = _with_seat(before, event.seat, Seat(bot=event.bot)), before.seats[event.seat]
    if seat.person and event.by not in (seat.person, events.THE_CLUB):
        table = replace(table, removed=table.removed | {seat.person})
    if table.host not in (seat.person, seat.held_for):
        return table
    heir = next((seat.person for seat in table.seats if seat.person), table.host)
    return replace(table, host=heir)


def _stood_in(table: Table, event: events.StoodIn) -> Table:
    person = table.seats[event.seat].person or ""
    if event.for_good:
        table = replace(table, barred=table.barred | {person})
    if table.to_act == event.seat:
        table = replace(table, hurry=None)
    if event.by == person:  # They were there to press Leave, whatever they had missed before.
        table = _change_seat(table, event.seat, has_stopped=False)
    left = {"left_in_turn": table.moved_at, "left_at_scores": table.scores}
    return _change_seat(_stopped(table, event.seat), event.seat, bot=event.bot, **left)


def _with_approval(table: Table, index: int, approver: int) -> Table:
    return replace(table, reclaimed=(*table.reclaimed, Reclaimed(table.version, index, approver)))


def _claim_answered(table: Table, event: events.ClaimAnswered) -> Table:
    seat, approver = table.seats[event.seat], table.seat_of(event.by)
    if not event.approved or seat.claim is None or approver is None:
        return _change_seat(table, event.seat, claim=None)
    claimant = seat.claim.by.person
    if table.host == seat.person:
        table = replace(table, host=claimant)
    table = _change_seat(table, event.seat, person=claimant, bot=None, claim=None)
    return _with_approval(table, event.seat, approver)


def _claim_granted(table: Table, event: events.ClaimGranted) -> Table:
    """Before the first deal there is no hand to wait out."""
    seat, approver = table.seats[event.seat], table.seat_of(event.by)
    assert seat.claim
    assert approver is not None
    claimant = seat.claim.by
    seat = (
        replace(seat, claim=None, booking=claimant) if table.deals else seat.taken_by(claimant, 1)
    )
    return _with_approval(_with_seat(table, event.seat, seat), event.seat, approver)


def _returned(table: Table, event: events.SeatReturned, at: int) -> Table:
    holder = table.seats[event.seat].first_holder
    assert holder
    seat = table.seats[event.seat].taken_by(holder, holder.from_deal)
    if table.to_act == event.seat:
        table = replace(table, moved_at=at, hurry=None)
    return _with_seat(table, event.seat, replace(seat, shared_deal=len(table.deals)))
