from playwright.sync_api import expect

from tests.browser.access import misfits, violations
from tests.browser.player import PHONE, play_until
from tests.people.members import Member, moderator_of
from tests.tournaments.entrants import field, page, start_now, taking_part


def test_one_player_goes_from_the_calendar_to_the_podium_on_a_phone(player, hurried_club):
    organiser = player(at=hurried_club, color_scheme="dark").become(Member(hurried_club))
    organiser.visit("/new-tournament")["[name=name]"].fill("Evening cup")
    organiser["[name=game][value=penki-kirciai]"].check()
    organiser["[name=format][value=duplicate]"].check()
    organiser["[name=players][value='2']"].check()
    for name, value in {"rounds": "2", "deals": "1"}.items():
        organiser[f"[name={name}]"].select_option(value)
    soon = "new Date(Date.now() + 6e5 - new Date().getTimezoneOffset() * 6e4).toISOString()"
    organiser["[name=start]"].fill(organiser.page.evaluate(soon)[:16])
    assert violations(organiser) == []
    organiser.press("[type=submit]")
    organiser.sees("Entries are open")
    id = organiser.page.url.rsplit("/", 1)[1]

    ona = player(PHONE, at=hurried_club, settings={"trickPause": "short"}).visit("/tournaments")
    ona.sees("Evening cup")
    assert violations(ona) + misfits(ona) == []
    ona.press(ona[f"a[href='/e/{id}']"])
    ona["[name=name]"].fill("Ona")
    ona.call("enter")
    ona.sees("you will be taken to your table")
    ona.visit("/rules/kozel").sees("Evening cup starts in")
    with taking_part(others := field([hurried_club], id, 3)):
        start_now(hurried_club, id)
        ona.reload()  # The page would not have asked again so soon.
        tables = set()

        def has_played_both():
            url = ona.page.url
            tables.update([url] if "/t/" in url else [])
            return len(tables) == 2 and ona.has_finished and ona.page.url == url

        play_until(has_played_both, ona)
        ona[".pop-up"].wait_for()  # The word of her place moves the page, and a tap could miss.
        ona.press(ona[".result"].get_by_role("link", name="To the tournament"))
        expect(ona[".podium li"]).to_have_count(3)
    expect(ona["[data-standings] .mine"]).to_contain_text("Ona")
    expect(ona["[data-standings] .mine"].get_by_text("R2:")).to_be_visible()
    assert ona["[data-standings]"].evaluate("it => it.offsetWidth <= it.parentNode.offsetWidth")
    assert sorted(ona[".podium .medal"].all_text_contents()) == ["1", "2", "3"]
    others[0].post(f"/api/web/tournaments/{id}/chat", text="Well played").raise_for_status()
    ona.press("[data-speakers] summary")
    expect(ona.button("Report")).to_be_visible()
    ona.press(ona.button("Mute"))
    expect(ona[".chat-lines li"]).to_have_count(0)
    expect(ona["[data-boards]"]).to_have_count(2)
    assert violations(ona) + misfits(ona) + violations(organiser) == []
    ona.press(ona.page.get_by_role("link", name="Open", exact=True).first)
    ona.press("[data-verify]")
    ona["[data-verdict=duplicate]"].wait_for()
    (first,), (second,) = (row["people"] for row in page(others[0], id)["standings"][:2])
    ona.visit(f"/players/{second}").sees("Place 2 · Evening cup")
    moderator = player(at=hurried_club).become(moderator_of(hurried_club)).visit(f"/e/{id}")
    moderator.press(moderator.page.get_by_text("Entrants: 4"))
    moderator.press(f"[data-person='{first}'] button")
    moderator.press(moderator.button("Yes: Strike out"))
    expect(moderator["[data-standings] tbody tr"].last).to_contain_text("removed")
    ona.visit(f"/players/{second}").sees("Place 1 · Evening cup")
