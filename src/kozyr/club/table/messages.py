"""What one viewer is told about a table. It is built from what they may see, and nothing else."""

from collections.abc import Container
from typing import Literal, NotRequired, TypeAlias, TypedDict

from kozyr.club.table.events import Pace
from kozyr.club.table.hurrying import awaited, may_hurry_at
from kozyr.club.table.outcomes import decided_by_leaving, leavers, outcome_of
from kozyr.club.table.pacing import Pacing
from kozyr.club.table.seat import DELETED, Player, Seat
from kozyr.club.table.state import Status, Table
from kozyr.rules.options import OptionValue
from kozyr.rules.table_view import DealSummary, TableView
from kozyr.store.heartbeat import Outage

SeatKind: TypeAlias = Literal["person", "bot", "open", "held"]


class SeatState(TypedDict):
    kind: SeatKind
    name: str
    bot: str | None
    """The level of the bot that plays here. In a person's seat it is standing in."""
    connected: bool
    claim: int | None
    """The id of a request to take this seat over from another browser."""
    claimant: str | None
    """The name of whoever has made that request, or has been granted one."""
    first_holder: str | None
    """The name of the person whose seat it was before a claim."""
    member: bool
    person: str | None
    avatar: str
    rating: int | None
    bot_account: bool
    booked: bool
    """Somebody will take this seat at the next deal."""


class You(TypedDict):
    seat: int | None
    host: bool
    held_seat: int | None
    claimed_seat: int | None
    booked_seat: int | None
    lent_seat: int | None
    """The viewer's own, which a claimant has. Joining takes it back."""
    shared_deal: int | None
    """A deal in which a claimant has seen the viewer's hand."""
    partner_key: str | None
    """Lets a friend into the seat that the viewer is keeping."""
    answer_ahead: str | None
    always_passes: bool
    """These two are what the viewer has set in advance, at a slow table."""


class EndedDeal(DealSummary):
    deal_number: int


class SeatReclaimed(TypedDict):
    version: int
    seat: int
    approved_by: int


class Rematch(TypedDict):
    table: str
    seat: int | None


class RoundState(TypedDict):
    tournament: str
    """Empty for a day's deals."""
    number: int
    deals: int | None
    duplicate: bool
    revealed: bool


class PracticeState(TypedDict):
    lesson: bool
    prepared: int
    """So many of the first deals were not shuffled at this table."""


class Setting(TypedDict):
    """The same for every viewer, and until something besides the play happens."""

    type: Literal["state"]
    commitment: str
    game: str
    options: dict[str, OptionValue]
    pace: Pace
    turn_seconds: float | None
    reserve_seconds: float
    public: bool
    rated: bool
    spectators: bool
    quick_match: bool
    """If it closes before the deal, those who are still seated search again."""
    strangers: bool
    """The players met at a listed table, so a rematch keeps their seats."""
    seats: list[SeatState]
    reclaimed: list[SeatReclaimed]
    rematch: Rematch | None
    round: RoundState | None
    slow: bool
    """A turn takes days, and every person counts as connected."""
    league: str | None
    day: str | None
    """The date of the day's deals that are played here."""
    practice: PracticeState | None
    """Set at a table with hints, which counts for no rating."""


class Forfeit(TypedDict):
    """By seat. For a seat that is in none of these, the cards have decided as usual."""

    left: list[int]
    won: list[int]
    """Because others left."""
    lost: list[int]
    """Likewise."""


class Stage(TypedDict):
    status: Status
    deal_number: int
    forfeit: Forfeit | None
    """Set when a rated match that somebody has left is finished."""


class Scores(TypedDict):
    previous_deal: EndedDeal | None
    sheet: list[EndedDeal]
    """The latest deals that have ended, oldest first."""


class Personal(TypedDict):
    you: You
    phrases_only: bool
    """The viewer may not type in the chat just now."""


class Awaited(TypedDict):
    """Somebody whom no clock hurries: a player in turn, or the host before the start."""

    seat: int | None
    may_hurry_at: int
    """When the others may warn them, by the club's clock."""
    hurried_by: NotRequired[int | None]
    must_play: NotRequired[bool]
    """They have answered one warning in this turn, so only playing ends this one."""
    goes_on_at: NotRequired[int | None]
    """When that warning runs out."""


class Moment(TypedDict):
    version: int
    pause_ms: int
    """What is left of the dealing and the sorting pause."""
    clock_ms: int | None
    reserve_ms: int
    """How much of `clock_ms` is the player's reserve."""
    awaited: Awaited | None


class State(Setting, Stage, Scores, Personal, Moment):
    view: TableView | None


def kind_of(seat: Seat) -> SeatKind:
    if seat.is_open:
        return "open" if seat.is_free else "held"
    return "person" if seat.person else "bot"


def _name(player: Player | None) -> str | None:
    return None if player is None else player.name or DELETED


def seat_state(seat: Seat, connected: Container[str]) -> SeatState:
    granted = seat.booking if seat.person else None
    return {
        "kind": kind_of(seat),
        "name": seat.shown_name,
        "bot": seat.bot,
        "connected": seat.person is not None and seat.person in connected,
        "claim": seat.claim.version if seat.claim else None,
        "claimant": _name(seat.claim.by if seat.claim else granted),
        "first_holder": _name(seat.first_holder),
        "member": seat.badge.member,
        "person": seat.person,
        "avatar": seat.badge.avatar,
        "rating": seat.badge.rating,
        "bot_account": seat.badge.bot_account,
        "booked": seat.booking is not None,
    }


def you_at(table: Table, person: str | None) -> You:
    seat = table.seat_shown_to(person)
    return {
        "seat": seat,
        "host": person == table.host and table.has_host,
        "held_seat": table.held_for(person),
        "claimed_seat": table.claimed_by(person),
        "booked_seat": table.booked_by(person),
        "lent_seat": table.first_held_by(person),
        "shared_deal": None if seat is None else table.seats[seat].shared_deal or None,
        "partner_key": table.key_kept_by(person),
        "answer_ahead": None if seat is None else table.seats[seat].answer_ahead,
        "always_passes": seat is not None and table.seats[seat].always_passes,
    }


def round_state(table: Table) -> RoundState | None:
    if (terms := table.opened.round) is None:
        return None
    return {
        "tournament": terms.tournament,
        "number": terms.number,
        "deals": terms.deals,
        "duplicate": table.is_duplicate,
        "revealed": table.revealed,
    }


def _practice(table: Table) -> PracticeState | None:
    if (practice := table.opened.practice) is None:
        return None
    return {"lesson": bool(practice.lesson), "prepared": practice.prepared}


def setting_of(table: Table, connected: Container[str]) -> Setting:
    opened, rematch = table.opened, table.rematch
    connected = table.people if opened.slow else connected
    return {
        "type": "state",
        "commitment": table.commitment,
        "game": opened.game,
        "options": opened.options,
        "pace": opened.pace,
        "turn_seconds": opened.turn_seconds,
        "reserve_seconds": opened.reserve_seconds,
        "public": opened.public,
        "rated": table.is_rated,
        "spectators": opened.spectators,
        "quick_match": table.is_quick_match,
        "strangers": table.has_strangers,
        "seats": [seat_state(seat, connected) for seat in table.seats],
        "round": round_state(table),
        "slow": opened.slow,
        "league": opened.fixture.league if opened.fixture else None,
        "day": opened.day,
        "practice": _practice(table),
        "reclaimed": [
            {"version": version, "seat": seat, "approved_by": approver}
            for version, seat, approver in table.reclaimed[-len(table.seats) :]
        ],
        "rematch": {"table": rematch.table, "seat": table.seat_of(rematch.by)} if rematch else None,
    }


def _forfeit(table: Table) -> Forfeit | None:
    if table.status != "finished" or not table.is_rated or not (left := leavers(table)):
        return None
    outcomes = {seat: outcome_of(table, seat) for seat in decided_by_leaving(table)}
    won, lost = ([seat for seat in outcomes if outcomes[seat] == how] for how in ("won", "lost"))
    return {"left": sorted(left), "won": won, "lost": lost}


def stage_of(table: Table) -> Stage:
    return {"status": table.status, "deal_number": len(table.deals), "forfeit": _forfeit(table)}


def scores_on(sheet: list[EndedDeal]) -> Scores:
    return {"previous_deal": sheet[-1] if sheet else None, "sheet": sheet}


def _awaited(table: Table, connected: Container[str], pacing: Pacing) -> Awaited | None:
    if (person := awaited(table)) is None:
        return None
    told: Awaited = {
        "seat": table.seat_of(person),
        "may_hurry_at": may_hurry_at(table, connected, pacing),
    }
    if table.hurry:
        told["hurried_by"] = table.seat_of(table.hurry.by)
        told["must_play"] = table.has_answered
        told["goes_on_at"] = pacing.step_due_at(table, [])
    return told


def moment_of(
    table: Table, connected: Container[str], outages: list[Outage], pacing: Pacing, moment: int
) -> Moment:
    deadline, seat = pacing.turn_deadline(table, outages), table.to_act
    return {
        "version": table.version,
        "pause_ms": max(0, pacing.cards_sorted_at(table) - moment) if table.deals else 0,
        "clock_ms": None if deadline is None else max(0, deadline - moment),
        "reserve_ms": 0 if seat is None else table.seats[seat].reserve_ms,
        "awaited": _awaited(table, connected, pacing),
    }
