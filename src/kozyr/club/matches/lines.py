"""What a person's list says of one match."""

from typing import Literal, TypeAlias

from msgspec import Struct

from kozyr.club.learning.replays import Summary, total_of
from kozyr.club.table.events import RoundTerms
from kozyr.club.table.exercises import is_lesson
from kozyr.club.table.outcomes import Outcome, outcome_of
from kozyr.club.table.slow import played_for_them
from kozyr.club.table.state import Status, Table
from kozyr.club.tournaments.tables import result_of

Kind: TypeAlias = Literal[
    "rated",
    "casual",
    "practice",
    "lesson",
    "swiss",
    "duplicate",
    "knockout",
    "daily",
    "league",
    "slow",
    "file",
]
Place: TypeAlias = Literal["seated", "lent", "expected", "gone"]
"""They have a seat, a claimant has theirs, they are to have one or ask to, or they had one."""


class TournamentRound(Struct, frozen=True):
    tournament: str
    number: int


class MatchLine(Struct, frozen=True):
    id: str
    game: str
    kind: Kind
    at: int
    others: list[str]
    """The people's names. Bots have none."""
    scores: list[int]
    """By side, their own first if they had a seat. Empty if there are none for them to see."""
    status: Status | None = None
    """A file has neither this nor a `place`."""
    place: Place | None = None
    round: TournamentRound | None = None
    outcome: Outcome | None = None
    in_part: bool = False
    """Somebody else had their seat for some of it."""
    my_turn: bool = False
    revealed: bool = True
    """Its replay is open."""


def _kind_of_round(terms: RoundTerms) -> Kind:
    if terms.deals is None:
        return "knockout"
    return "swiss" if terms.first_board is None else "duplicate"


def _kind(table: Table) -> Kind:
    if table.opened.day:
        return "daily"
    if table.opened.round:
        return _kind_of_round(table.opened.round)
    if table.opened.fixture:
        return "league"
    if table.opened.practice:
        return "lesson" if is_lesson(table) else "practice"
    if table.opened.slow:
        return "slow"
    return "rated" if table.is_rated else "casual"


def _place(table: Table, person: str) -> Place:
    if table.seat_of(person) is not None:
        return "gone" if person in table.barred else "seated"
    if table.is_over or person not in table.participants:
        return "gone"
    return "expected" if table.first_held_by(person) is None else "lent"


def _scores(table: Table, seat: int) -> list[int]:
    if not table.deals:
        return []
    # Each deal of a duplicate begins from nothing.
    scores = result_of(table, 0).scores if table.is_duplicate else list(table.scores)
    scores.insert(0, scores.pop(table.sides[seat]))
    return scores


def _outcome(table: Table, person: str) -> Outcome | None:
    """A round of so many deals has no winner, and nor has a lesson."""
    seat = table.seat_of(person)
    is_match = _kind(table) not in ("swiss", "duplicate", "daily", "lesson")
    has_one = is_match and table.status == "finished"
    return outcome_of(table, seat) if has_one and seat is not None else None


def _seat(table: Table, person: str) -> int | None:
    """The one that they have, had, or are waiting for."""
    waiting = (table.first_held_by, table.booked_by, table.claimed_by, table.held_for)
    seats = (seat_of(person) for seat_of in (table.seat_played_by, *waiting))
    return next((seat for seat in seats if seat is not None), None)


def _is_in_part(table: Table, seat: int) -> bool:
    return table.seats[seat].from_deal > 1 or any(seat == at for _, at in table.former_holders)


def line_of_table(table: Table, person: str, at: int) -> MatchLine | None:
    """None if they have had no cards there, and are not waiting for any."""
    place, seat, terms = _place(table, person), _seat(table, person), table.opened.round
    has_played = bool(table.deals) and table.seat_played_by(person) is not None
    if seat is None or not (has_played or (place != "gone" and not table.is_over)):
        return None
    company = (each for index, each in enumerate(table.seats) if index != seat)
    return MatchLine(
        id=table.id,
        game=table.opened.game,
        kind=_kind(table),
        at=at,
        others=[each.shown_name for each in company if each.person],
        scores=_scores(table, seat) if table.may_watch(person) else [],
        status=table.status,
        place=place,
        round=TournamentRound(terms.tournament, terms.number)
        if terms and terms.tournament
        else None,
        outcome=_outcome(table, person),
        in_part=has_played and _is_in_part(table, seat),
        my_turn=place == "seated" and table.to_act == seat and not played_for_them(table),
        revealed=table.is_open_to(person),
    )


def line_of_file(upload: str, summary: Summary, at: int) -> MatchLine:
    names = [player["name"] for player in summary["players"] if player["name"]]
    return MatchLine(upload, summary["game"], "file", at, names, total_of(summary))
