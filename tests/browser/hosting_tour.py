"""A new club's first evening: its owner, a league, and a slow game. It stops at each page."""

from playwright.sync_api import expect

from tests.browser.player import PLAYABLE
from tests.harness.club import wait_for
from tests.harness.programs import Program
from tests.hosting.leagues import League
from tests.hosting.owners import printed_link
from tests.hosting.slow_tables import awaited, come_and_play, slow_table
from tests.people.members import PASSWORD, Member

SUBMIT = "[type=submit]"


def _part(player, name):
    player.press(f"[data-part={name}] > summary")
    return player[f"[data-part={name}]"]


def _becoming_the_owner(ona):
    ona.visit(printed_link(ona.club))["[name=name]"].fill("Aldona")
    ona["[name=new-password]"].fill(PASSWORD)
    assert "#" not in ona.page.url
    yield "claim"
    ona.press(SUBMIT)
    ona.press(".shown-once ~ button")
    ona["main .button.quiet"].wait_for()
    ona.press(SUBMIT)
    ona["[name=club-name]"].fill("Kaimo klubas")
    expect(ona["[name=time-zone]"]).to_have_value("Europe/Vilnius")
    ona["[name=twenty-five]"].uncheck()
    yield "first-run"
    ona.press(SUBMIT)
    expect(ona[".brand"]).to_have_text("Kaimo klubas")
    ona["[data-part=invitation]"].wait_for()
    yield "host"


def _hosting(ona, jonas):
    announcements = _part(ona, "announcements")
    announcements.locator("textarea").fill("<b>Penktadienį</b> 19:00")
    ona.press(announcements.locator(SUBMIT))
    announcements.locator(".announcement").wait_for()
    calendar = _part(ona, "calendar")
    ona.press(calendar.locator("form > .button"))
    calendar.locator("[name=every]").last.select_option("friday")
    calendar.locator("[name=at]").last.fill("18:30")
    ona.press(calendar.locator(SUBMIT))
    calendar.locator("[role=status]").wait_for()
    _part(ona, "backup").locator("[name=password]").fill(PASSWORD)
    with ona.page.expect_download() as download:
        ona.press(f"[data-part=backup] {SUBMIT}")
    assert download.value.suggested_filename.startswith("daily-")
    assert download.value.path().read_bytes().startswith(b"SQLite")
    _part(ona, "members")
    yield "host-in-full"
    ona.press(f"[data-person='{jonas.id}'] button")
    ona.press(".dialog summary")
    ona[".dialog [name=password]"].first.fill(PASSWORD)
    ona.press(f".dialog {SUBMIT}")
    ona[".dialog .shown-once"].wait_for()
    yield "member"
    ona.page.keyboard.press("Escape")
    ona.visit("/online")["[name=address]"].fill("https://Kaimas.tail1234.ts.net/")
    expect(ona["[data-command]"]).to_contain_text(
        "--public-url https://kaimas.tail1234.ts.net --trusted-proxies 127.0.0.1"
    )
    yield "online"
    ona.visit("/").sees("<b>Penktadienį</b> 19:00")
    expect(ona["[data-play]"]).to_have_count(3)
    yield "announced"


def _a_league(ona, others):
    ona.visit("/leagues")
    yield "no-leagues"
    ona.press("[href='/new-league']")
    ona["[name=legs]"].first.wait_for(state="attached")
    ona["[name=name]"].fill("Žiemos lyga")
    ona.press("label:has([name=game][value=burkozel])")
    ona.press("label:has([name=players][value='2'])")
    ona.press("label:has([name=clock][value='86400'])")
    yield "new-league"
    ona.press(SUBMIT)
    for count, name in enumerate(["Aldona", *(each.name for each in others)], 1):
        ona["[name=player-1]"].fill(name)
        ona.press(SUBMIT)
        expect(ona["[data-teams] li"]).to_have_count(count)
    league = League.known(others[0], ona.page.url.rpartition("/")[2])
    yield "league-invitations"
    for each in others:
        league.send(each, "accept").raise_for_status()
    ona.press("[data-teams] > button")
    ona.press("[data-teams] > .row .primary")
    ona["[data-own-fixtures]"].wait_for()
    yield from _fixtures(ona, league, others)


def _fixtures(ona, league, others):
    own = [each for each in league.page()["fixtures"] if 1 in (each["home"], each["away"])]
    first, second, _ = ((each["number"], others[each["home"] + each["away"] - 3]) for each in own)
    league.enter(second[1], 4, 12, second[0]).raise_for_status()
    ona.press(f"[data-fixture='{first[0]}'] .row > :last-child")
    ona[".dialog [name=home]"].fill("12")
    ona[".dialog [name=away]"].fill("6")
    yield "real-result"
    ona.press(f".dialog {SUBMIT}")
    expect(ona["[data-own-fixtures] [data-claim]"]).to_have_count(2)
    yield "league-claims"
    league.answer(first[1], 12, 6, first[0]).raise_for_status()
    ona.press("[data-claim] button")
    expect(ona["[data-cross-table] .won"]).to_have_count(2)
    yield "league"
    ona.press("[data-play-fixture]")
    ona["[data-seat]"].first.wait_for()
    yield "fixture-table"


def _their_turn(table, people, person):
    while (other := wait_for(lambda: awaited(table, people), "a turn")) is not person:
        come_and_play(other, table)


def _slow_games(ona):
    people = [Program(ona.club, name) for name in ("Rūta", "Вячеслав Петрович")]
    tables = [slow_table(ona.club, people=people, target=9)[0] for _ in "12"]
    for table in tables:
        _their_turn(table, people, people[0])
    ona.become(people[0]).visit("/")["[data-match] .primary"].nth(1).wait_for()
    yield "waiting-tables"
    ona.press("[data-match] .primary")
    ona[PLAYABLE].first.wait_for()
    first = ona.page.url.rpartition("/")[2]
    yield "slow-turn"
    while awaited(first, people) is people[0]:
        ona[PLAYABLE].first.wait_for()
        ona.take_turn()
        wait_for(lambda: awaited(first, people), "the next turn")
    ona["[data-next-table]"].wait_for()
    yield "slow-waiting"
    ona.press("[data-ahead]")
    ona.press(".dialog label:last-child")
    ona["[data-ahead].is-set"].wait_for(state="attached")
    assert people[0].state(first)["you"]["answer_ahead"] in ona.hand
    yield "answer-ahead"
    ona.page.keyboard.press("Escape")
    ona.press("[data-next-table]")
    [other] = set(tables) - {first}
    ona.page.wait_for_url(f"**/t/{other}")


def hosting_tour(ona):
    """In a club that has just started, with the browser in Vilnius."""
    others = [Member(ona.club, name) for name in ("Jonas", "Вячеслав", "Rasa")]
    yield from _becoming_the_owner(ona)
    yield from _hosting(ona, others[0])
    yield from _a_league(ona, others)
    yield from _slow_games(ona)
