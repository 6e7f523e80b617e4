"""Rated matches in a driven club, and what they leave on people's records."""

from kozyr.club.live.steps import servers_step
from kozyr.club.ratings.rating import NEWCOMER, shown
from kozyr.club.table import seating
from kozyr.club.table.events import SeatHeld
from kozyr.club.table.opening import TablePlan, open_table
from tests.fair_play.driven import SHORT

PENKI = "penki-kirciai"
TO_THE_END = 9_000


async def crowd(driven, names, **standing):
    return [await driven.newcomer(name, **standing) for name in names]


async def begun(driven, company, game=PENKI, public=True, **options):
    host, seats = company[0], ["open"] * len(company)
    plan = TablePlan(game, SHORT[game] | options, seats, "normal", 20, public=public, rated=True)
    held = SeatHeld(host.id, 0, host.id, host.name)
    live = await driven.club.open([*open_table(plan, host), held])
    for person in company:
        await driven.join(person, live)
    return live


async def played(driven, company, game=PENKI, **terms):
    live = await begun(driven, company, game, **terms)
    await driven.play(live, TO_THE_END)
    return live


async def leave(live, person, unconnected=()):
    await live.log.change(lambda table: seating.leave(table, person, [p.id for p in unconnected]))


async def step_unattended(driven, live):
    """A bot's turn, a deal, or the time running out for somebody whose page is closed."""
    events = await servers_step(live.table, driven.club.bots, frozenset())
    await live.log.change(lambda _: events)


async def lapse(driven, milliseconds):
    """The club looks for missing people before and after so long."""
    await driven.club._lapsing.look()
    driven.wait(milliseconds)
    await driven.club._lapsing.look()


async def rating(driven, person, game=PENKI):
    return shown((await driven.club.ratings.skills_of(person.id)).get(game, NEWCOMER).mu)


async def outcomes(driven, live):
    """As stored, by seat."""
    return [each.outcome for each in await driven.club.results.at_tables([live.table.id])]


async def told(driven, person):
    notices = await driven.club.people.news.of(person.id, unread_only=False)
    return [each.notice.kind for each in notices]
