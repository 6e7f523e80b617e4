"""A view with all that a client needs to draw the table without knowing the rules."""

from collections.abc import Sequence
from itertools import filterfalse
from typing import Any, Literal, NotRequired, TypedDict, cast

from kozyr.rules.actions import Action, card_of, verb_of
from kozyr.rules.board import Board, Place, Transfer
from kozyr.rules.cards import UNSEEN, Card, Hand, is_card
from kozyr.rules.deal import Deal, Move, known_to
from kozyr.rules.errors import Reason
from kozyr.rules.games import GAMES
from kozyr.rules.penki_kirciai.board import PenkiBoard
from kozyr.rules.shapes import DealResult, View, result_data
from kozyr.rules.tricks import TRUMPS, Play, Trick, play_of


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
    stakes: dict[Action, int]
    """The points that each call plays for."""
    refusals: dict[Card, Reason]
    early_calls: list[Action]
    result: DealResult | None
    result_seat: int | None


def _seen(transfer: Transfer, seat: int | None) -> SeenTransfer:
    card, source, target = transfer
    visible = seat in (source, target) or source == "turn_up"
    return {"card": card if visible else UNSEEN, "source": source, "target": target}


def _won(board: Board, trick: Trick) -> TrickWon:
    trumps = len(board.ranking.of_suit(trick.cards, TRUMPS))
    points = board.card_points(trick)
    if trumps == 0:
        return {"why": "highest_of_suit", "points": points}
    return {"why": "only_trump" if trumps == 1 else "highest_trump", "points": points}


def _points(board: Board) -> list[int]:
    points = [0] * len(board.scores)
    for trick in board.tricks:
        points[board.side_of(trick.winner)] += board.card_points(trick)
    return points


def _seen_call(move: Move, seat: int | None, moves: Sequence[Move]) -> SeenMove:
    seen: SeenMove = {"seat": move.seat, "action": known_to(seat, move, moves)}
    if move.transfers:
        seen["transfers"] = [_seen(transfer, seat) for transfer in move.transfers]
    return seen


def _refusals(deal: Deal, hand: Hand) -> dict[Card, Reason]:
    """Why each card cannot be played or, where only a call wants a card, be given for that."""
    call = next(filter(card_of, deal.legal), None)
    if call and not any(map(is_card, deal.legal)):
        calls = {card: f"{verb_of(call)}:{card}" for card in hand}
        return {
            card: deal._board.objection(hand, action)
            for card, action in calls.items()
            if action not in deal.legal
        }
    refused = [*filterfalse(deal.legal.__contains__, hand)]
    return dict.fromkeys(refused, deal._board.objection(hand, refused[0])) if refused else {}


def _stakes(board: Board) -> dict[Action, int]:
    return {"stop": board.stake, "jink": 2 * board.stake} if isinstance(board, PenkiBoard) else {}


class ViewBuilder:
    """Follows one deal, so that each move is worked out once, and not for every view.

    It never changes a value that it has handed out, so views may share them.
    """

    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        self._announced = self._as_announced()
        self._moves: list[SeenMove] = []
        """As a spectator sees them."""
        self._secret_calls: dict[int, Move] = {}
        self._trick: list[SeenPlay] = []
        self._best: Play | None = None
        self._winners: list[int] = []
        self._points = [0] * len(deal._board.scores)
        self._shared: dict[str, Any] = {}
        self.follow(deal)

    def follow(self, deal: Deal) -> None:
        """To a later moment of the same deal."""
        self._deal = deal
        for move in deal._moves[len(self._moves) :]:
            seen = self._see_card(move) if is_card(move.action) else self._hear_call(move)
            self._moves.append(seen)
        self._shared = self._announced | self._on_the_table()

    def view(self, seat: int | None) -> TableView:
        return cast(TableView, {**self._shared, **self._history(seat), **self._in_hand(seat)})

    def _as_announced(self) -> dict[str, Any]:
        """What everybody knows, and no move changes."""
        deal, board, ranking = self._deal, self._deal._board, self._deal._board.ranking
        return {
            **deal._public_fields(),
            "packets": list(GAMES[deal.game].packets(board.options)),
            "sides": list(map(board.side_of, range(board.seats))),
            "stakes": _stakes(board),
            "ladder": {
                "trumps": list(ranking.trumps),
                "plain": list(map(list, ranking.plain.values())),
            },
        }

    def _on_the_table(self) -> dict[str, Any]:
        board = self._deal._board
        return {
            "to_act": self._deal.to_act,
            "phase": board.phase,
            "hand_sizes": [*map(len, self._deal.hands)],
            "trick": self._trick.copy(),
            "trick_winners": self._winners.copy(),
            "points": self._points.copy(),
            "result": board.result and result_data(board.result),
            "result_seat": board.result_seat,
        }

    def _history(self, seat: int | None) -> dict[str, Any]:
        moves = self._moves.copy()
        for index, call in self._secret_calls.items():
            moves[index] = _seen_call(call, seat, [*self._secret_calls.values()])
        return {"actions": [move["action"] for move in moves], "moves": moves}

    def _in_hand(self, seat: int | None) -> dict[str, Any]:
        deal, board = self._deal, self._deal._board
        hand = () if seat is None else deal.hands[seat]
        is_to_act = seat == board.turn and not board.result
        may_call = seat is not None and board.phase != "play"
        return {
            "seat": seat,
            "dealt": [] if seat is None else [*deal.dealt[seat]],
            "hand": [*hand],
            "legal": [*deal.legal] if is_to_act else [],
            "refusals": _refusals(deal, hand) if is_to_act else {},
            "early_calls": [*board.early_calls(seat or 0, hand)] if may_call else [],
        }

    def _hear_call(self, move: Move) -> SeenMove:
        if move.transfers or card_of(move.action):
            self._secret_calls[len(self._moves)] = move
        return _seen_call(move, None, ())

    def _see_card(self, move: Move) -> SeenMove:
        board, (seat, card, _) = self._deal._board, move
        if self._best is None or board.ranking.beats(card, self._best.card):
            self._best = play_of(seat, card)
        seen: SeenMove = {"seat": seat, "action": card, "winning": self._best.seat}
        self._trick.append({"seat": seat, "card": card})
        # A catch can end the deal with a whole trick lying there.
        if len(self._trick) == board.seats and len(self._winners) < len(board.tricks):
            trick = board.tricks[len(self._winners)]
            seen["won"] = _won(board, trick)
            self._winners.append(trick.winner)
            self._points[board.side_of(trick.winner)] += seen["won"]["points"]
            self._trick, self._best = [], None
        return seen


def table_view(deal: Deal, seat: int | None) -> TableView:
    return ViewBuilder(deal).view(seat)


def last_action(deal: Deal) -> Action | None:
    return deal._moves[-1].action if deal._moves else None


def in_sorting_pause(deal: Deal) -> bool:
    return deal._board.in_sorting_pause


class DealSummary(TypedDict):
    """A line of the score sheet."""

    result: DealResult
    result_seat: int | None
    scores_before: list[int]
    doubled: bool
    points: list[int]


def summary_of(deal: Deal) -> DealSummary:
    board = deal._board
    assert board.result is not None
    return {
        "result": result_data(board.result),
        "result_seat": board.result_seat,
        "scores_before": list(board.scores),
        "doubled": board.facts().get("doubled", False),
        "points": _points(board),
    }


def credited_with(deal: Deal) -> tuple[int, ...]:
    return deal._board.credited
