"""A table as its log leaves it."""

from typing import Literal, NamedTuple, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from kozyr.club import events
from kozyr.club.events import Badge, Event, Opened
from kozyr.rules.deal import Deal
from kozyr.rules.games import count_sides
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


class Seat(Struct, frozen=True):
    """A person's, a bot's, or open. With both a person and a bot, the bot is standing in."""

    person: str | None = None
    bot: str | None = None
    name: str = ""
    entropy: str = ""
    held_for: str | None = None
    claim: Claim | None = None
    badge: Badge = events.NO_BADGE
    kept: events.SeatKept | None = None
    invited_by: str | None = None
    """The partner whose link this person came by."""
    booking: events.SeatBooked | None = None
    from_deal: int = 1
    reserve_ms: int = 0
    misses: int = 0
    """Turns running in which the person's time ran out."""
    left_in_turn: int | None = None
    """When the turn began during which a bot last stood in."""

    @property
    def is_open(self) -> bool:
        return self.person is None and self.bot is None

    @property
    def is_free(self) -> bool:
        """Open to anybody."""
        return self.is_open and not self.held_for and not self.kept

    def dealt(self, number: int, reserve_ms: int) -> "Seat":
        if booking := self.booking:
            newcomer = Seat(booking.by, name=booking.name, badge=booking.badge, from_deal=number)
            return replace(newcomer, reserve_ms=reserve_ms)
        return self if self.reserve_ms == reserve_ms else replace(self, reserve_ms=reserve_ms)


class Table(Struct, frozen=True):
    id: str
    opened: Opened
    host: str
    seats: tuple[Seat, ...]
    version: int = 1
    deals: tuple[Deal, ...] = ()
    to_act: int | None = None
    action_version: int = 0
    """The version of the latest game action."""
    arranged_version: int = 1
    """The version of the latest entry that is neither an action nor a deal."""
    dealt_at: int = 0
    moved_at: int = 0
    """When the present turn, or the pause between deals, began."""
    abandoned: bool = False
    reclaimed: tuple[Reclaimed, ...] = ()
    bot_turns: tuple[BotTurn, ...] = ()
    rematch: events.RematchOffered | None = None
    revealed: bool = False
    removed: frozenset[str] = frozenset()
    """The people whom the host has sent away."""
    barred: frozenset[str | None] = frozenset()
    """The people who went out of the tournament during this match."""

    @classmethod
    def open(cls, table_id: str, opened: Opened) -> Self:
        return cls(table_id, opened, opened.by, (Seat(),) * opened.seats)

    @property
    def status(self) -> Status:
        if self.to_act is not None:
            return "playing"
        if self.abandoned:
            return "abandoned"
        if not self.deals:
            return "waiting"
        result = self.deals[-1].result
        has_ended = result and (result.match_winner is not None or self._round_is_played)
        return "finished" if has_ended else "playing"

    @property
    def _round_is_played(self) -> bool:
        terms = self.opened.round
        if terms is None or terms.deals is None or not self.deals[-1].actions:
            return False
        is_late = terms.ends_at is not None and self.moved_at >= terms.ends_at
        return is_late or sum(bool(deal.actions) for deal in self.deals) >= terms.deals

    @property
    def is_duplicate(self) -> bool:
        return self.opened.round is not None and self.opened.round.first_board is not None

    @property
    def is_open_to_view(self) -> bool:
        """Its cards need be secret no longer."""
        return self.is_over and (self.revealed or not self.is_duplicate)

    @property
    def must_be_played_out(self) -> bool:
        """More than its own players hang on the result."""
        return self.opened.round is not None or (bool(self.deals) and self.is_rated)

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "abandoned")

    @property
    def commitment(self) -> str:
        return commitment_to(bytes.fromhex(self.opened.secret))

    @property
    def entropy(self) -> list[str]:
        return ["" if self.is_duplicate else seat.entropy for seat in self.seats]

    @property
    def people(self) -> frozenset[str]:
        return frozenset(seat.person for seat in self.seats if seat.person)

    @property
    def playing_people(self) -> frozenset[str]:
        """The people for whom no bot is standing in."""
        return frozenset(seat.person for seat in self.seats if seat.person and not seat.bot)

    @property
    def absent_people(self) -> frozenset[str]:
        return self.people - self.playing_people

    @property
    def is_rated(self) -> bool:
        """A match that starts with a bot is not."""
        has_bot = any(seat.from_deal > 1 or (seat.bot and not seat.person) for seat in self.seats)
        return self.opened.rated and not has_bot

    @property
    def sides(self) -> list[int]:
        """Each seat's place in the score."""
        count = count_sides(self.opened.game, self.opened.options, len(self.seats))
        return [seat % count for seat in range(len(self.seats))]

    def partner_of(self, seat: int) -> int | None:
        sides = self.sides
        team = (other for other, side in enumerate(sides) if side == sides[seat] and other != seat)
        return next(team, None)

    def booked_by(self, person: str | None) -> int | None:
        booked = (seat.booking for seat in self.seats if seat.booking)
        return next((booking.seat for booking in booked if booking.by == person), None)

    def may_watch(self, person: str | None) -> bool:
        is_player = self.seat_of(person) is not None or self.booked_by(person) is not None
        return self.opened.spectators or is_player or self.is_open_to_view

    def allows_phrases_only(self, person: str | None) -> bool:
        """During a deal that counts, partners could pass their cards in words."""
        seat = None if self.to_act is None else self.seat_of(person)
        return seat is not None and self.must_be_played_out and self.partner_of(seat) is not None

    def seat_of(self, person: str | None) -> int | None:
        for index, seat in enumerate(self.seats if person else ()):
            if seat.person == person:
                return index
        return None

    def seat_shown_to(self, person: str | None) -> int | None:
        """Whoever has gone out of the tournament sees no more of their stand-in's cards."""
        return None if person in self.barred else self.seat_of(person)

    def after(self, event: Event, at: int) -> Self:
        if isinstance(event, events.Acted):
            return self._acted(event, at)
        if isinstance(event, events.Dealt):
            return self._dealt(event, at)
        table = replace(self, version=self.version + 1, arranged_version=self.version + 1)
        match event:
            case events.SeatTaken():
                return table._seated(event, at)
            case events.SeatHeld(seat=seat, person=person, name=name):
                return table._with_seat(seat, Seat(held_for=person, name=name))
            case events.SeatKept(seat=seat):
                return table._with_seat(seat, Seat(kept=event))
            case events.SeatsSwapped(seats=(one, other)):
                return table._with_seat(one, self.seats[other])._with_seat(other, self.seats[one])
            case events.SeatBooked(seat=seat):
                return table._with_seat(seat, replace(self.seats[seat], booking=event))
            case events.SeatCleared():
                return table._cleared(event)
            case events.StoodIn(seat=seat, bot=bot):
                if event.for_good:
                    table = replace(table, barred=self.barred | {self.seats[seat].person})
                return table._with_seat(
                    seat, replace(self.seats[seat], bot=bot, left_in_turn=self.moved_at)
                )
            case events.SeatClaimed(by=person, seat=seat):
                claim = Claim(person, table.version)
                return table._with_seat(seat, replace(self.seats[seat], claim=claim))
            case events.ClaimAnswered():
                return table._claim_answered(event)
            case events.Abandoned():
                return replace(table, abandoned=True, to_act=None)
            case events.Revealed():
                return replace(table, revealed=True)
            case events.RematchOffered():
                return replace(table, rematch=event)
            case Opened():
                raise ValueError("A table is opened only once.")

    def _with_seat(self, index: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def _dealt(self, event: events.Dealt, at: int) -> Self:
        deals = (*self.deals, read_position(event.position))
        reserve = round(self.opened.reserve_seconds * 1000)
        return replace(
            self,
            version=self.version + 1,
            deals=deals,
            to_act=deals[-1].to_act,
            seats=tuple(seat.dealt(len(deals), reserve) for seat in self.seats),
            dealt_at=at,
            moved_at=at,
        )

    def _acted(self, event: events.Acted, at: int) -> Self:
        deal, bot_turns, seat = self.deals[-1], self.bot_turns, self.seats[event.seat]
        if event.bot and (seat.person or event.bot != seat.bot):
            bot_turns += (BotTurn(len(self.deals), len(deal.actions), event.bot),)
        deals, version = (*self.deals[:-1], deal.play(event.action)), self.version + 1
        table = replace(
            self,
            version=version,
            action_version=version,
            deals=deals,
            to_act=deals[-1].to_act,
            moved_at=at,
            bot_turns=bot_turns,
        )
        if event.bot and seat.person and not seat.bot:
            return table._with_seat(event.seat, replace(seat, misses=seat.misses + 1, reserve_ms=0))
        if event.by and (seat.misses or seat.bot or event.reserve_ms is not None):
            reserve = seat.reserve_ms if event.reserve_ms is None else event.reserve_ms
            back = replace(seat, bot=None, misses=0, reserve_ms=reserve)
            return table._with_seat(event.seat, back)
        return table

    def _seated(self, event: events.SeatTaken, at: int) -> Self:
        former, seat = self.seat_of(event.by), self.seats[event.seat]
        if former == event.seat:
            # Back from a stand-in with a whole turn's time, unless they left to win that time.
            is_new_turn = self.to_act == former and seat.left_in_turn != self.moved_at
            table = replace(self, moved_at=at) if is_new_turn else self
            back = replace(seat, bot=None, misses=0, entropy=event.entropy)
            return table._with_seat(former, back)
        table = self if former is None else self._with_seat(former, Seat())
        inviter = seat.kept.by if seat.kept else None
        taken = Seat(event.by, None, event.name, event.entropy, badge=event.badge)
        return table._with_seat(event.seat, replace(taken, invited_by=inviter))

    def _cleared(self, event: events.SeatCleared) -> Self:
        table, person = (
            self._with_seat(event.seat, Seat(bot=event.bot)),
            self.seats[event.seat].person,
        )
        if person and event.by not in (person, events.THE_CLUB):
            table = replace(table, removed=self.removed | {person})
        if person != self.host:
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
