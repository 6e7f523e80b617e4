"""A view with all that a client needs to draw the table without knowing the rules."""

from typing import Literal, NotRequired, TypedDict, cast

from kozyr.rules.actions import Action
from kozyr.rules.board import Board, Place, Transfer
from kozyr.rules.cards import UNSEEN, Card, Hand, is_card
from kozyr.rules.deal import Deal, why_not
from kozyr.rules.errors import Reason
from kozyr.rules.games import GAMES
from kozyr.rules.shapes import DealResult, View, result_data
from kozyr.rules.tricks import Play, Trick


class SeenTransfer(TypedDict):
    card: Card
    source: Place
    target: Place


class TrickWon(TypedDict):
    why: Literal["highest_trump", "only_trump", "highest_of_suit"]
    points: int


class SeenMove(TypedDict):
    seat: int
    action: Action
    winning: NotRequired[int]
    """After a card: the seat that is winning the trick."""
    won: NotRequired[TrickWon]
    """After the card that completes a trick."""
    transfers: NotRequired[list[SeenTransfer]]
    """After a call that moves cards."""


class SeenPlay(TypedDict):
    seat: int
    card: Card


class Ladder(TypedDict):
    """Every card of the pack, high to low within each suit."""

    trumps: list[Card]
    plain: list[list[Card]]


class TableView(View):
    phase: str
    packets: list[int]
    sides: list[int]
    hand_sizes: list[int]
    moves: list[SeenMove]
    trick: list[SeenPlay]
    trick_winners: list[int]
    points: list[int]
    ladder: Ladder
    refusals: dict[Card, Reason]
    early_calls: list[Action]
    result: DealResult | None
    result_seat: int | None


def _seen(transfer: Transfer, seat: int | None) -> SeenTransfer:
    card, source, target = transfer
    visible = seat in (source, target) or source == "turn_up"
    return {"card": card if visible else UNSEEN, "source": source, "target": target}


def _won(board: Board, trick: Trick) -> TrickWon:
    trumps = sum(board.ranking.is_trump(card) for _, card in trick.plays)
    points = board.card_points(trick)
    if trumps == 0:
        return {"why": "highest_of_suit", "points": points}
    return {"why": "only_trump" if trumps == 1 else "highest_trump", "points": points}


def _seen_moves(deal: Deal, view: View) -> list[SeenMove]:
    board, seen = deal._board, list[SeenMove]()
    finished = {trick.plays[-1].card: trick for trick in board.tricks}
    best: Play | None = None
    for (seat, _, transfers), action in zip(deal._moves, view["actions"], strict=True):
        move: SeenMove = {"seat": seat, "action": action}
        if is_card(action):
            if best is None or board.ranking.beats(action, best.card):
                best = Play(seat, action)
            move["winning"] = best.seat
            if action in finished:
                move["won"], best = _won(board, finished[action]), None
        elif transfers:
            move["transfers"] = [_seen(transfer, view["seat"]) for transfer in transfers]
        seen.append(move)
    return seen


def _points(board: Board) -> list[int]:
    points = [0] * len(board.scores)
    for trick in board.tricks:
        points[board.side_of(trick.winner)] += board.card_points(trick)
    return points


def _refusals(board: Board, hand: Hand, legal: list[Action]) -> dict[Card, Reason]:
    if not legal:
        return {}
    return {card: why_not(board, hand, card) for card in hand if card not in legal}


def table_view(deal: Deal, seat: int | None) -> TableView:
    board, view = deal._board, deal.view(seat)
    hand, ranking = tuple(view["hand"]), board.ranking
    drawn = {
        "phase": board.phase,
        "packets": list(GAMES[deal.game].packets(board.options)),
        "sides": [board.side_of(each) for each in range(board.seats)],
        "hand_sizes": [len(each) for each in deal.hands],
        "moves": _seen_moves(deal, view),
        "trick": [play._asdict() for play in board.trick],
        "trick_winners": [trick.winner for trick in board.tricks],
        "points": _points(board),
        "ladder": {
            "trumps": list(ranking.trumps),
            "plain": [list(suit) for suit in ranking.plain.values()],
        },
        "refusals": _refusals(board, hand, view["legal"]),
        "early_calls": [] if seat is None else list(board.early_calls(seat, hand)),
        "result": board.result and result_data(board.result),
        "result_seat": board.result_seat,
    }
    return cast(TableView, {**view, **drawn})


def in_sorting_pause(deal: Deal) -> bool:
    return deal._board.in_sorting_pause


class DealSummary(TypedDict):
    """A line of the score sheet."""

    result: DealResult
    result_seat: int | None
    scores_before: list[int]
    points: list[int]


def summary_of(deal: Deal) -> DealSummary:
    board = deal._board
    assert board.result is not None
    return {
        "result": result_data(board.result),
        "result_seat": board.result_seat,
        "scores_before": list(board.scores),
        "points": _points(board),
    }


def credited_with(deal: Deal) -> tuple[int, ...]:
    return deal._board.credited
