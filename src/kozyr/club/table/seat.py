"""One seat of a table, and the people who have or want it."""

from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from kozyr.club.table.events import NO_BADGE, Badge, SeatKept

STARTING_RATING = 1500
DELETED = "Deleted account"
"""Shown in place of an erased name. Nobody may choose it, so a page can translate it."""


class Player(Struct, frozen=True):
    person: str
    name: str
    badge: Badge
    from_deal: int = 1


class Claim(NamedTuple):
    by: Player
    version: int
    """Names this claim, so that an approval cannot land on a later one."""


class Seat(Struct, frozen=True):
    """A person's, a bot's, or open. With both a person and a bot, the bot is standing in."""

    person: str | None = None
    bot: str | None = None
    name: str = ""
    entropy: str = ""
    held_for: str | None = None
    is_offered: bool = True
    """If not, the person whom it seems to be held for is neither told nor expected."""
    badge: Badge = NO_BADGE
    kept: SeatKept | None = None
    invited_by: str | None = None
    """The partner whose link this person came by."""
    claim: Claim | None = None
    booking: Player | None = None
    """Who takes the seat at the next deal: from a bot, or by a claim that was granted."""
    first_holder: Player | None = None
    """Whose it was before a claim, and who may take it back."""
    shared_deal: int = 0
    """The number of a deal in which a claimant saw the hand that the first holder now plays."""
    from_deal: int = 1
    reserve_ms: int = 0
    misses: int = 0
    """Turns running in which the person's time ran out."""
    left_in_turn: int | None = None
    """When the turn began during which a bot last stood in."""
    left_at_scores: tuple[int, ...] = ()
    has_stopped: bool = False
    """The person has left, missed a turn or gone missing, and has not played or come back since."""
    stopped_at: int = 0
    """The version at which they last did."""
    answer_ahead: str | None = None
    always_passes: bool = False

    @property
    def is_open(self) -> bool:
        return self.person is None and self.bot is None

    @property
    def is_free(self) -> bool:
        """Open to anybody."""
        return self.is_open and not self.held_for and not self.kept

    @property
    def shown_name(self) -> str:
        return self.name or (DELETED if self.person or self.held_for else "")

    @property
    def askers(self) -> list[str]:
        """Those who have booked it, claimed it, or may take it back."""
        players = (self.booking, self.claim and self.claim.by, self.first_holder)
        return [player.person for player in players if player]

    def taken_by(self, player: Player, from_deal: int) -> Self:
        """The entropy stays, since the deals to come rest on it."""
        holder = self.first_holder
        if self.person and not holder:
            holder = Player(self.person, self.name, self.badge, self.from_deal)
        return type(self)(
            player.person,
            name=player.name,
            entropy=self.entropy,
            badge=player.badge,
            first_holder=None if holder and holder.person == player.person else holder,
            from_deal=from_deal,
            reserve_ms=self.reserve_ms,
        )

    def dealt(self, number: int, reserve_ms: int) -> Self:
        seat = self.taken_by(self.booking, number) if self.booking else self
        is_ready = seat.reserve_ms == reserve_ms and seat.answer_ahead is None
        return seat if is_ready else replace(seat, reserve_ms=reserve_ms, answer_ahead=None)

    def without_requests_of(self, person: str) -> Self:
        def others(player: Player | None) -> Player | None:
            return None if player and player.person == person else player

        claim = self.claim if self.claim and others(self.claim.by) else None
        holder = others(self.first_holder)
        return replace(self, claim=claim, booking=others(self.booking), first_holder=holder)

    def renaming(self, person: str, name: str) -> Self:
        def named(player: Player) -> Player:
            return replace(player, name=name) if player.person == person else player

        return replace(
            self,
            name=name if person in (self.person, self.held_for) else self.name,
            claim=self.claim and self.claim._replace(by=named(self.claim.by)),
            booking=self.booking and named(self.booking),
            first_holder=self.first_holder and named(self.first_holder),
        )
