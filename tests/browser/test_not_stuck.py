"""What a player sees when others go missing, leave, or turn them away."""

from playwright.sync_api import expect

from tests.browser.player import PHONE, play_out
from tests.harness.programs import Program
from tests.lobby.company import open_table, people, seat_all


def to_act_and_other(club, name):
    company = [Program(club, name), Program(club, name)]
    table = seat_all(company, "penki-kirciai", options={}, turn_seconds=None)
    first = company[0].state(table)["view"]["to_act"]
    return table, company[first], company[1 - first]


def test_a_table_with_no_clock_names_who_is_missing_and_goes_on_without_them(player, restless_club):
    table, gone, stays = to_act_and_other(restless_club, "Ona")
    waiting = player(PHONE, at=restless_club).become(stays).sit_at(table)
    waiting.sees("Waiting for Ona, who is not connected.")
    waiting.press(waiting.button("Call a bot"))
    waiting.sees("Ona is away, and a bot is standing in.")
    back = player(PHONE, at=restless_club).become(gone).visit("/")
    back.sees("and then a bot stood in")
    back.press(back.page.get_by_role("link", name="Go to the table"))
    back.press(back.button("Take my seat back"))
    expect(waiting[".notices"]).not_to_contain_text("standing in")


def test_somebody_idle_is_warned_first_and_can_answer(player, restless_club):
    table, *company = to_act_and_other(restless_club, "Slow")
    idle, waiting = (player(PHONE, at=restless_club).become(one).sit_at(table) for one in company)
    waiting.sees("Waiting a long time for Slow.")
    waiting.press(waiting.button("Call a bot"))
    waiting.sees("Slow has been warned.")
    idle.sees("The others are waiting for you.")
    idle.press(idle.button("I am here"))
    expect(waiting[".notices"]).not_to_contain_text("warned")


def test_a_leavers_rated_match_is_won_whatever_the_cards_say(player, hurried_club):
    gone, stays = company = people(hurried_club, 2)
    table = seat_all(company, "penki-kirciai", rated=True)
    gone.web(table, "leave").raise_for_status()
    winner = player(PHONE, at=hurried_club).become(stays).sit_at(table)
    play_out(winner)
    winner.sees("Ona left, so you win")
    expect(winner["[data-rating]"]).to_contain_text("+")
    player(PHONE, at=hurried_club).become(gone).visit("/").sees("It counts as a loss.")


def test_a_partners_link_that_no_longer_holds_says_so_and_a_removal_is_told(player, club):
    ona = Program(club, "Ona")
    table = open_table(ona, ["open", "partner", "open"])
    key = ona.state(table)["you"]["partner_key"]
    Program(club, "Vera").join(table, key=key)
    late = player(PHONE).visit(f"/t/{table}?p={key}")
    late.sees("which is no longer kept")
    late.press(late.button("Take another seat"))
    late.press(late["summary"].filter(has_text="People here"))
    expect(late.button("Report")).to_have_count(2)
    late.sees("Mute")
    ona.web(table, "seats", seat=1, occupant="open").raise_for_status()
    late.sees("the host, Ona, has taken you off the table.")
    late.visit("/news").sees("has taken you off the table.")


def test_a_page_that_could_not_reach_the_club_asks_again_by_itself(player):
    ona = player(PHONE)
    ona.context.route("**/api/web/leaders/*", lambda route: route.abort())
    ona.visit("/leaders").sees("cannot be reached")
    ona.context.unroute("**/api/web/leaders/*")
    expect(ona[".trouble"]).to_have_count(0)
