"""A walk through the pages about people, for checks and for screenshots."""

from tests.harness.programs import Program
from tests.lobby.company import seat_all
from tests.people.members import PASSWORD, befriend, moderator_of, tie, unused

RUDE = "<img src=x onerror=alert(1)>"


def _unfold(player):
    player["details"].evaluate_all("all => all.forEach(one => { one.open = true; })")


def _coming_in(player):
    player.visit("/sign-in")
    _unfold(player)
    yield "sign-in"
    player.visit("/account")["[name=name]"].fill(unused("Ona"))
    player["[name=new-password]"].fill(PASSWORD)
    yield "register"
    player.press("[type=submit]")
    player[".shown-once"].wait_for()
    yield "recovery-code"


def _with_company(club):
    """A moderator with a tie of each kind, a bot, a report to answer and a line in the log."""
    me = moderator_of(club)
    names = ("Вячеслав Петрович Кузнецов", "Jonas", "Vera", RUDE)
    friend, asking, partner, rude = (Program(club, name) for name in names)
    table = seat_all([me, friend, partner, rude])
    befriend(me, friend)
    tie(asking, me, "befriend")
    tie(me, rude, "block")
    rude.web(table, "chat", text=RUDE).raise_for_status()
    friend.post(f"/api/web/people/{rude.id}/report", reason="abuse", text=RUDE, table=table)
    me.post(f"/api/web/moderation/{rude.id}", kind="mute")
    me.post("/api/web/me/bots", name=unused("Bot"))
    return me, friend


def _at_home(player):
    me, friend = _with_company(player.club)
    player.context.clear_cookies()
    player.become(me).visit("/account")[".list .person"].wait_for(state="attached")
    _unfold(player)
    yield "account"
    player.visit("/moderation")[".reported-chat"].first.wait_for()
    yield "moderation"
    player.visit(f"/players/{friend.id}").press(player["main .stack > .row > button"].nth(2))
    player["[name=reason]"].first.wait_for()
    yield "report"
    player.visit("/friends")[".person"].first.wait_for()
    yield "friends"
    friend.post(
        f"/api/web/people/{me.id}/invite", table=friend.create("penki-kirciai", ["me", "open"])
    )
    player[".pop-up"].wait_for()
    yield "invitation"
    player.press(".pop-up button")
    table = me.create("penki-kirciai", ["me", "bot:easy"], options={"target": 1})
    with me.connect(table) as socket:
        socket.play_out()
    player.sit_at(table).press("[data-verify]")
    player["[data-verdict]"].wait_for()
    _unfold(player)
    yield "verdict"


def people_tour(player):
    """Brings the player to each stop in turn, and gives its name."""
    yield from _coming_in(player)
    yield from _at_home(player)
