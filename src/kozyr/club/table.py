"""A table as its log leaves it."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self, TypeAlias

from kozyr.club import events
from kozyr.club.events import Event, Opened
from kozyr.rules.deal import Deal
from kozyr.rules.positions import read_position
from kozyr.rules.shuffle import commitment_to

Status: TypeAlias = Literal["waiting", "playing", "finished", "abandoned"]


class Claim(NamedTuple):
    person: str
    version: int
    """Names this claim, so that an approval cannot land on a later one."""


class Reclaimed(NamedTuple):
    version: int
    seat: int
    approved_by: int


class BotTurn(NamedTuple):
    """An action that a bot took for a person, or for a bot of another level."""

    deal_number: int
    action_index: int
    level: str


@dataclass(frozen=True)
class Seat:
    """A person's, a bot's, or open. With both a person and a bot, the bot is standing in."""

    person: str | None = None
    bot: str | None = None
    name: str = ""
    entropy: str = ""
    held_for: str | None = None
    claim: Claim | None = None

    @property
    def is_open(self) -> bool:
        return self.person is None and self.bot is None


@dataclass(frozen=True)
class Table:
    id: str
    opened: Opened
    host: str
    seats: tuple[Seat, ...]
    version: int = 1
    deals: tuple[Deal, ...] = ()
    action_version: int = 0
    """The version of the latest game action."""
    dealt_at: int = 0
    moved_at: int = 0
    """When the present turn, or the pause between deals, began."""
    abandoned: bool = False
    reclaimed: tuple[Reclaimed, ...] = ()
    bot_turns: tuple[BotTurn, ...] = ()
    rematch: events.RematchOffered | None = None

    @classmethod
    def open(cls, table_id: str, opened: Opened) -> Self:
        return cls(table_id, opened, opened.by, (Seat(),) * opened.seats)

    @property
    def status(self) -> Status:
        if self.abandoned:
            return "abandoned"
        if not self.deals:
            return "waiting"
        result = self.deals[-1].result
        return "finished" if result and result.match_winner is not None else "playing"

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "abandoned")

    @property
    def to_act(self) -> int | None:
        return self.deals[-1].to_act if self.status == "playing" else None

    @property
    def commitment(self) -> str:
        return commitment_to(bytes.fromhex(self.opened.secret))

    @property
    def entropy(self) -> list[str]:
        return [seat.entropy for seat in self.seats]

    @property
    def people(self) -> frozenset[str]:
        return frozenset(seat.person for seat in self.seats if seat.person)

    @property
    def playing_people(self) -> frozenset[str]:
        """The people for whom no bot is standing in."""
        return frozenset(seat.person for seat in self.seats if seat.person and not seat.bot)

    def seat_of(self, person: str | None) -> int | None:
        held = (index for index, seat in enumerate(self.seats) if seat.person == person)
        return next(held, None) if person else None

    def after(self, event: Event, at: int) -> Self:
        table = replace(self, version=self.version + 1)
        match event:
            case events.Acted():
                return table._acted(event, at)
            case events.Dealt(position=position):
                deals = (*self.deals, read_position(position))
                return replace(table, deals=deals, dealt_at=at, moved_at=at)
            case events.SeatTaken():
                return table._seated(event, at)
            case events.SeatHeld(seat=seat, person=person, name=name):
                return table._with_seat(seat, Seat(held_for=person, name=name))
            case events.SeatCleared():
                return table._cleared(event)
            case events.StoodIn(seat=seat, bot=bot):
                return table._with_seat(seat, replace(self.seats[seat], bot=bot))
            case events.SeatClaimed(by=person, seat=seat):
                claim = Claim(person, table.version)
                return table._with_seat(seat, replace(self.seats[seat], claim=claim))
            case events.ClaimAnswered():
                return table._claim_answered(event)
            case events.Abandoned():
                return replace(table, abandoned=True)
            case events.RematchOffered():
                return replace(table, rematch=event)
            case Opened():
                raise ValueError("A table is opened only once.")

    def _with_seat(self, index: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def _acted(self, event: events.Acted, at: int) -> Self:
        deal, seat, bot_turns = self.deals[-1], self.seats[event.seat], self.bot_turns
        if event.bot and (seat.person or event.bot != seat.bot):
            bot_turns += (BotTurn(len(self.deals), len(deal.actions), event.bot),)
        deals = (*self.deals[:-1], deal.play(event.action))
        return replace(
            self, deals=deals, action_version=self.version, moved_at=at, bot_turns=bot_turns
        )

    def _seated(self, event: events.SeatTaken, at: int) -> Self:
        former = self.seat_of(event.by)
        table = self if former is None else self._with_seat(former, Seat())
        if self.to_act == event.seat:  # Back from a stand-in, with a whole turn's time.
            table = replace(table, moved_at=at)
        return table._with_seat(event.seat, Seat(event.by, None, event.name, event.entropy))

    def _cleared(self, event: events.SeatCleared) -> Self:
        table = self._with_seat(event.seat, Seat(bot=event.bot))
        if self.seats[event.seat].person != self.host:
            return table
        heir = next((seat.person for seat in table.seats if seat.person), self.host)
        return replace(table, host=heir)

    def _claim_answered(self, event: events.ClaimAnswered) -> Self:
        seat, approver = self.seats[event.seat], self.seat_of(event.by)
        if not event.approved or seat.claim is None or approver is None:
            return self._with_seat(event.seat, replace(seat, claim=None))
        returned = replace(seat, person=seat.claim.person, bot=None, claim=None)
        return replace(
            self._with_seat(event.seat, returned),
            host=seat.claim.person if self.host == seat.person else self.host,
            reclaimed=(*self.reclaimed, Reclaimed(self.version, event.seat, approver)),
        )
