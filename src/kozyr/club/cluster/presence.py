"""Who is at each table: telling the other nodes who is here, and learning who is there."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from kozyr.club.cluster import notifications
from kozyr.club.cluster.node import Node
from kozyr.club.tasks import CoalescingTask
from kozyr.store.clock import Clock
from kozyr.store.engine.bus import Bus
from kozyr.store.heartbeat import LONGEST_GAP, Outage
from kozyr.store.presence import Presence, Sighting


@dataclass(frozen=True, slots=True)
class Elsewhere:
    """A table's players on other nodes."""

    connected: frozenset[str] = frozenset()
    stranded: frozenset[Sighting] = frozenset()
    """Those whose node was lost while they were on it."""
    _alive: frozenset[Sighting] = field(default=frozenset(), compare=False)

    @classmethod
    def of(cls, sightings: Iterable[Sighting], moment: int) -> "Elsewhere":
        every = frozenset(sightings)
        alive = frozenset(each for each in every if moment - each.seen_at <= LONGEST_GAP)
        return cls(frozenset(each.person for each in alive), every - alive, alive)

    def outages_of(self, person: str | None) -> list[Outage]:
        return [Outage(at, at + LONGEST_GAP) for who, at in self.stranded if who == person]

    def may_be_stranded(self, person: str | None, moment: int) -> bool:
        """Their node has not been heard since that moment, and is not yet given up for lost."""
        return any(who == person and at < moment for who, at in self._alive)


NOBODY = Elsewhere()


class PresenceTracker:
    def __init__(self, presence: Presence, node: Node, bus: Bus, clock: Clock) -> None:
        self._clock = clock
        self._presence = presence
        self._node = node
        self._bus = bus
        self._here: dict[str, frozenset[str]] = {}
        self._unreported: set[str] = set()
        self._reported_as: str | None = None
        self.reporting = CoalescingTask(self._report)

    def note(self, table_id: str, players: frozenset[str]) -> None:
        """These are the table's players on this node."""
        if self._here.pop(table_id, frozenset()) != players:
            self._unreported.add(table_id)
            self.reporting.ask()
        if players:
            self._here[table_id] = players

    async def elsewhere(self, table_ids: Collection[str]) -> dict[str, Elsewhere]:
        asked_at, found = (
            self._clock.now(),
            await self._presence.elsewhere(self._node.id, table_ids),
        )
        seen = {each: Elsewhere.of(sightings, asked_at) for each, sightings in found.items()}
        return dict.fromkeys(table_ids, NOBODY) | seen

    async def _report(self) -> None:
        node = self._node.id
        if node != self._reported_as:
            self._reported_as = node
            self._unreported.update(self._here)
        if node is None or not self._unreported:
            return
        tables, self._unreported = self._unreported, set()
        try:
            await self._presence.report(node, {each: self._here.get(each, ()) for each in tables})
        except Exception:
            self._unreported |= tables
            raise
        for table_id in tables:
            self._bus.publish(notifications.channel_of(table_id), notifications.PRESENCE)
