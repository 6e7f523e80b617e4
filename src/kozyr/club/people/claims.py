"""Asking for a guest's seat from another browser."""

from kozyr.club.live.live_table import LiveTable
from kozyr.club.people.admission import Unwelcome
from kozyr.club.people.guests import Guests
from kozyr.club.people.news import News
from kozyr.club.table import reclaiming
from kozyr.store.notices import Notice
from kozyr.store.people import Person


class Claims:
    def __init__(self, guests: Guests, news: News) -> None:
        self._guests = guests
        self._news = news

    async def make(self, live: LiveTable, person: Person, seat: int) -> None:
        """One that a block stops is told what any claim is told that the players turn down."""
        members = await self._guests.members_among(live.table.people)
        try:
            await live.log.change(
                lambda table: reclaiming.claim(table, person, seat, live.connected, members)
            )
        except Unwelcome:
            table = live.table
            await self._news.tell(
                Notice(person.id, "claim_refused", table.id, game=table.opened.game)
            )
