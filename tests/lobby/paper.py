"""Rated matches on paper: the real rating, with the scores and the leavers given."""

from msgspec.structs import replace

import kozyr
from kozyr.club.ratings.rating import NEWCOMER, PROVEN_AFTER, shown, skills_after
from kozyr.club.table.applying import after
from kozyr.club.table.events import StoodIn
from kozyr.club.table.opening import TablePlan, opening_of
from kozyr.club.table.seat import Seat
from kozyr.club.table.state import Table
from kozyr.rules.games import GAMES
from kozyr.store.ratings import Rated

PROVEN = NEWCOMER._replace(contests=PROVEN_AFTER)


class Ended:
    """All that a rating reads of a match's last deal."""

    actions = ("a card",) * 80

    def __init__(self, game, scores):
        best = min(scores) if GAMES[game].scores_penalties else max(scores)
        self.result = kozyr.Result("win", tuple(scores), 0, scores.index(best))


def ended(scores, game="penki-kirciai", left=None, **options):
    """A listed table. `left` has the scores at which each leaver's seat was left."""
    seats = 4 if game == "kozel" else options.get("players", len(scores))
    plan = TablePlan(game, options, ["open"] * seats, "normal", 20, public=True, rated=True)
    people = tuple(Seat(f"p{seat}") for seat in range(seats))
    table = replace(Table.open("t", opening_of(plan, "p0")), seats=people)
    for seat, then in (left or {}).items():
        table = after(replace(table, deals=(Ended(game, then),)), StoodIn("", seat, "normal"), 0)
    return replace(table, deals=(Ended(game, scores),))


def proven(table, **changes):
    return {person: Rated(PROVEN, person, None, {})._replace(**changes) for person in table.people}


def gains(table, known=None):
    known = known or proven(table)
    new = skills_after(table, known)
    before = [known[seat.person].skill or NEWCOMER for seat in table.seats]
    return [
        shown(new.get(seat.person, old).mu) - shown(old.mu)
        for seat, old in zip(table.seats, before, strict=True)
    ]
