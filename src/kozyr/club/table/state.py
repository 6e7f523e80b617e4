"""A table as its log leaves it."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Self, TypeAlias

from msgspec import Struct

from kozyr.club.table import events
from kozyr.club.table.events import Opened
from kozyr.club.table.seat import Player, Seat
from kozyr.rules.deal import Deal
from kozyr.rules.games import count_sides
from kozyr.rules.shuffle import commitment_to

Status: TypeAlias = Literal["waiting", "playing", "finished", "abandoned"]


class Reclaimed(NamedTuple):
    version: int
    seat: int
    approved_by: int


class BotTurn(NamedTuple):
    """An action that a bot took for a person, or for a bot of another level."""

    deal_number: int
    action_index: int
    level: str
    seat: int


class Hurry(NamedTuple):
    by: str
    at: int


def _whose(player: Player | None) -> str | None:
    return None if player is None else player.person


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
    """When the present turn, the pause between deals, or the wait for the host, began."""
    resting: bool = False
    hurry: Hurry | None = None
    has_answered: bool = False
    """The player to act has ended a warning in this turn without playing."""
    abandoned: bool = False
    reclaimed: tuple[Reclaimed, ...] = ()
    bot_turns: tuple[BotTurn, ...] = ()
    rematch: events.RematchOffered | None = None
    revealed: bool = False
    hinted: bool = False
    removed: frozenset[str] = frozenset()
    """The people whom the host has sent away."""
    barred: frozenset[str | None] = frozenset()
    """The people who went out of the tournament during this match."""
    former_holders: frozenset[tuple[str, int]] = frozenset()
    """Each person, with their seat, who had cards in it before it passed to somebody else."""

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
        return self.is_over and (self.revealed or not (self.is_duplicate or self.opened.private))

    def is_open_to(self, person: str | None) -> bool:
        is_theirs = self.opened.private and self.is_over and person in self.people
        return is_theirs or self.is_open_to_view

    @property
    def tournament(self) -> str | None:
        return (self.opened.round and self.opened.round.tournament) or None

    @property
    def must_be_played_out(self) -> bool:
        """More than its own players hang on the result."""
        counts = self.opened.fixture is not None or self.is_rated
        return self.tournament is not None or (bool(self.deals) and counts)

    @property
    def is_for_strangers(self) -> bool:
        """Listed or rated: it needs a clock, and leaving it has a price."""
        return self.opened.public or self.opened.rated

    @property
    def waits_for_everybody(self) -> bool:
        """It starts only when all are connected, lest a clock run for one who does not know."""
        return self.is_for_strangers or (self.opened.fixture is not None and not self.opened.slow)

    @property
    def met_as_strangers(self) -> bool:
        """At a listed table, this one or an earlier one: nobody chose the company."""
        return self.opened.public or self.opened.strangers

    @property
    def has_strangers(self) -> bool:
        """One person among bots has nobody to be unfair to."""
        return self.met_as_strangers and len(self.people) > 1

    @property
    def is_quick_match(self) -> bool:
        """Of people whom the queue has brought together, and not of one who started with bots."""
        return self.opened.matched and self.opened.rated

    @property
    def has_host(self) -> bool:
        """Where the club chose the company, a host could pick the others' partners."""
        return not (self.opened.matched or self.opened.strangers or self.opened.fixture)

    @property
    def is_full(self) -> bool:
        return not any(seat.is_open for seat in self.seats)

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
    def participants(self) -> frozenset[str]:
        """Everybody who has a seat, is expected in one, or has asked for one."""
        return self.people.union(self.expected, *(seat.askers for seat in self.seats))

    @property
    def expected(self) -> frozenset[str]:
        """Those for whom a seat is held."""
        return frozenset(seat.held_for for seat in self.seats if seat.held_for and seat.is_offered)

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
    def scores(self) -> tuple[int, ...]:
        """By side, as they stand."""
        deal = self.deals[-1]
        return tuple(deal.result.scores if deal.result else deal.position()["scores"])

    @property
    def sides(self) -> list[int]:
        """Each seat's place in the score."""
        count = count_sides(self.opened.game, self.opened.options, len(self.seats))
        return [seat % count for seat in range(len(self.seats))]

    def partners_of(self, seat: int) -> set[int]:
        sides = self.sides
        return {other for other, side in enumerate(sides) if side == sides[seat]} - {seat}

    def key_kept_by(self, person: str | None) -> str | None:
        """For the link to the seats that they keep for their partners."""
        keys = (seat.kept.key for seat in self.seats if seat.kept and seat.kept.by == person)
        return next(keys, None)

    def opponents_of(self, seat: int) -> set[int]:
        """The seats of the other sides' people."""
        sides = self.sides
        others = (other for other, side in enumerate(sides) if side != sides[seat])
        return {other for other in others if self.seats[other].person}

    def booked_by(self, person: str | None) -> int | None:
        return self._seat_where(person, lambda seat: _whose(seat.booking))

    def claimed_by(self, person: str | None) -> int | None:
        return self._seat_where(person, lambda seat: seat.claim and seat.claim.by.person)

    def first_held_by(self, person: str | None) -> int | None:
        return self._seat_where(person, lambda seat: _whose(seat.first_holder))

    def held_for(self, person: str | None) -> int | None:
        return self._seat_where(person, lambda seat: seat.held_for)

    def _seat_where(self, person: str | None, whose: Callable[[Seat], str | None]) -> int | None:
        seats = enumerate(self.seats if person else ())
        return next((index for index, seat in seats if whose(seat) == person), None)

    def may_watch(self, person: str | None) -> bool:
        if self.opened.spectators or self.is_open_to_view:
            return True
        places = (self.seat_of(person), self.booked_by(person), self.first_held_by(person))
        return any(place is not None for place in places)

    def allows_phrases_only(self, person: str | None) -> bool:
        """While cards that count are hidden, players could pass them in words."""
        are_hidden = self.to_act is not None or (self.is_duplicate and not self.revealed)
        return are_hidden and self.must_be_played_out and self.seat_of(person) is not None

    def seat_of(self, person: str | None) -> int | None:
        for index, seat in enumerate(self.seats if person else ()):
            if seat.person == person:
                return index
        return None

    def seat_played_by(self, person: str | None) -> int | None:
        """Now, or earlier in the match."""
        seat = self.seat_of(person)
        former = (index for holder, index in self.former_holders if holder == person)
        return min(former, default=None) if seat is None else seat

    def seat_shown_to(self, person: str | None) -> int | None:
        """Whoever has gone out of the tournament sees no more of their stand-in's cards."""
        return None if person in self.barred else self.seat_of(person)
