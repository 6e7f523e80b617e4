"""A walk through every page and every state of the table, for checks and for screenshots."""

from tests.browser.player import PLAYABLE
from tests.browser.prepared import LONE_TRUMP, kozel_deal, penki_deal, prepare
from tests.harness.programs import Program
from tests.learning.matches import round_of, uploaded
from tests.lobby.company import listed, open_table, people, play, seat_all
from tests.rules.examples import NOBODY_OFFERS, played_out

PAGES = {
    "home": "/",
    "new-kozel": "/new?game=kozel",
    "new-penki": "/new?game=penki-kirciai",
    "rules-kozel": "/rules/kozel",
    "rules-penki": "/rules/penki-kirciai",
    "settings": "/settings",
    "quick": "/quick?game=penki-kirciai",
    "leaders": "/leaders",
    "tournaments": "/tournaments",
    "missing": "/nowhere",
}


def _pages(player):
    for name, path in PAGES.items():
        player.visit(path)
        yield name
    host = Program(player.club, "Ona")
    table = open_table(host, ["open", "bot:easy", "open"], public=True, highest_rating=1800)
    listed(host, table)
    player.visit("/lobby")["[data-table]"].first.wait_for()
    player.press(".filters summary")
    yield "lobby"
    player.visit(f"/t/{table}")["[data-action=sit]"].wait_for()
    yield "invited"
    player.call("sit")
    player["[name=invitation]"].wait_for()
    yield "waiting"


def _tables(player):
    me, bots = Program(player.club, "Ona"), ["normal"] * 3

    def sit(deal, seats, wait_for, **table):
        player.become(me).sit_at(prepare(player.club, deal, seats, **table))
        player[wait_for].first.wait_for()

    partner = Program(player.club, "Вячеслав Петрович")
    sit(kozel_deal(LONE_TRUMP, "offer:JD"), [partner, "easy", me, "easy"], ".calls")
    yield "answer"
    player.press(".bar-chat button")
    player.press(".dialog [name=message]")
    player.page.keyboard.type("Labas!\n")
    player[".dialog .chat-lines li"].wait_for()
    yield "chat"
    sit(kozel_deal(actions=NOBODY_OFFERS + "QC 7C", scores=(10, 4)), [me, *bots], ".result")
    yield "match-over"
    sit(
        played_out(penki_deal(10)),
        [me, *bots * 3],
        "[data-result]",
        pace="normal",
        dealt_ago=-600_000,
    )
    yield "deal-over"
    sit(penki_deal(10, "AS 2H 7D KD QC", cards_played=9), [me, *bots * 3], ".calls")
    yield "ten-seats"
    deal = kozel_deal(actions=NOBODY_OFFERS + "TS AS 8S 9S KD TD", dealer=0)
    sit(deal, [me, *bots], PLAYABLE, turn_seconds=600)
    yield "kozel"


def _dialogs(player):
    for at, name in enumerate(["menu", "sheet", "ladder", "last-trick"]):
        player.press(player[".bar > button"].nth(at))
        yield name
        player.page.keyboard.press("Escape")
    for at, name in enumerate(["house-rules", "primer", "table-settings", "keys", "people"]):
        player.press(".bar button")
        player.press(player[".menu > button"].nth(at))
        player[".dialog-body > :not(.menu)"].wait_for()
        yield name
        player.page.keyboard.press("Escape")


def _profile(player):
    ona, jonas = company = people(player.club, 2)
    for _ in range(2):
        table = seat_all(company, "penki-kirciai", rated=True)
        play(table, company)
    player.become(jonas).visit(f"/players/{ona.id}")[".list li"].first.wait_for()
    yield "profile"
    player.sit_at(table)["[data-rating]"].wait_for()
    yield "rated-result"
    yield from _matches(player, jonas, ona)


def _matches(player, me, other):
    for _ in range(4):
        seat_all([me, other], "kozel", bots=2)
    saved_round = uploaded(me, round_of("kozel")[0])
    player.visit("/")["[data-match]"].first.wait_for()
    yield "home-in-progress"
    player.visit("/matches")["[data-action=remove]"].wait_for()
    player["[data-matches=in-progress] [data-match]"].first.wait_for()
    yield "matches"
    player.call("remove")
    player[".dialog"].wait_for()
    yield "remove-file"
    player.visit(f"/r/{saved_round}")[".replay-table .plate"].first.wait_for()
    yield "saved-round"


def tour(player):
    """Brings the player to each stop in turn, and gives its name. The club must be in a hurry."""
    yield from _pages(player)
    yield from _profile(player)
    yield from _tables(player)
    yield from _dialogs(player)
