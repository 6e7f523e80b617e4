"""Nobody is left waiting for a match that is off."""

from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.harness.club import wait_for
from tests.lobby.company import people, seat_all
from tests.lobby.test_quick_match import search


def test_a_quick_match_that_somebody_drops_out_of_is_searched_for_again(player, own_club):
    ona, others = player(PHONE, at=own_club).visit("/quick?game=kozel"), people(own_club, 3)
    table = wait_for(lambda: [search(each)["table"] for each in others][-1], "a table")
    ona.page.wait_for_url(f"**/t/{table}")
    others[0].web(table, "leave").raise_for_status()
    ona.sees("your table has closed, because somebody left it")
    expect(ona[".searching"]).to_be_visible()


def test_not_now_tells_the_others_that_there_is_no_rematch(player, club):
    ona, jonas = company = people(club, 2)
    table = seat_all(company, "penki-kirciai", public=True, options={})
    for person in company:
        person.web(table, "leave").raise_for_status()
    offer = ona.web(table, "rematch").json()["id"]
    ona.join(offer)
    asked = player(PHONE).become(jonas).visit("/")
    asked.press(asked.button("Not now"))
    wait_for(lambda: ona.state(offer)["status"] == "abandoned", "the offer to close")
