"""What is held stays with the address that took it."""

import pytest
from sqlalchemy import select

from kozyr.club.learning.replays import UPLOADS
from kozyr.club.learning.reviewer import REVIEWS
from kozyr.club.lobby.quick_match import SEEKERS
from kozyr.club.people.admission import LISTINGS, SEATS
from kozyr.club.people.friends import REQUESTS
from kozyr.club.people.moderation import REPORTS, Venue
from kozyr.club.refusal import Refusal
from kozyr.club.tournaments.quotas import of_an_entrant, of_an_organiser
from kozyr.store import schema
from kozyr.store.friends import befriend
from kozyr.store.holdings import held
from kozyr.store.personal_data import delete_person
from kozyr.store.reviews import Reviews
from kozyr.store.seekers import Seekers
from kozyr.store.uploads import Uploads
from tests.fair_play.tournaments import enter

pytestmark = pytest.mark.anyio


async def test_guests_who_move_on_free_none_of_their_addresses_listings(driven):
    async def list_a_table():
        guest = await driven.newcomer("Ona", address="home")
        await driven.open_rated(guest, "kozel", 4)
        await driven.club.guests.note_address(guest, "elsewhere")

    for _ in range(LISTINGS.address):
        await list_a_table()
    with pytest.raises(Refusal, match="One address"):
        await list_a_table()
    await driven.open_rated(await driven.newcomer("Vera", address="elsewhere"), "kozel", 4)


async def test_every_holding_stays_with_its_address_until_the_account_is_deleted(driven):
    database, at = driven.database, driven.clock.now()
    ona = await driven.newcomer("Ona", member=True, address="home")
    neighbour = await driven.newcomer("Jonas", address="home")
    stranger = await driven.newcomer("Vera", address="afar")
    live = await driven.open_rated(ona, "kozel", 4)
    await enter(driven, cup := await driven.hold(ona, "kozel", "swiss"), ona)
    await driven.club.people.moderation.report(ona, stranger.id, Venue(), "other", "")
    await database.write(lambda db: befriend(db, ona.id, stranger.id))
    await Seekers(database).renew(ona.id, "kozel", 1500, at, at, lambda _: None)
    await Uploads(database).add("file", ona.id, "", "", at, lambda _: None)
    await Reviews(database).enqueue("file", ona.id, at, lambda _: None)

    await driven.club.guests.note_address(ona, "afar")
    await driven.join(await driven.newcomer("Rūta"), live)
    of_tournaments = (*of_an_organiser(at), *of_an_entrant(cup, at, at))
    for quota in (SEATS, LISTINGS, SEEKERS, UPLOADS, REVIEWS, REQUESTS, REPORTS, *of_tournaments):

        def count(db, holding=quota.holding):
            return [held(db, holding, it.id, by_club=False).address for it in (neighbour, stranger)]

        assert await database.write(count) == [1, 0], quota.what

    await database.write(lambda db: delete_person(db, ona.id, at))
    for table in schema.metadata.sorted_tables:
        if "address" in table.c and table is not schema.people:
            assert await driven.rows(select(table).filter_by(address="home")) == []
