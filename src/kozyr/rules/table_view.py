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


class Onlooker:
    """Follows one deal, so that each move is worked out once, and not for every view.

    A `TableView` is made of its parts. Their lists are its own, and change as it follows.
    """

    __slots__ = (
        "_best", "_deal", "_moves", "_points", "_secret_calls", "_trick", "_winners", "open_from",
    )  # fmt: skip

    def __init__(self, deal: Deal) -> None:
        """It has seen no move until it is told to `follow`."""
        self._deal = deal
        self._moves: list[SeenMove] = []
        self.open_from = 0
        """Every seat sees the moves from this one on as a spectator does."""
        self._secret_calls: dict[int, Move] = {}
        self._trick: list[SeenPlay] = []
        self._best: Play | None = None
        self._winners: list[int] = []
        self._points = [0] * len(deal._board.scores)

    def follow(self, deal: Deal) -> list[SeenMove]:
        """To a later moment of the same deal. Gives the new moves, as a spectator sees them."""
        self._deal, known = deal, len(self._moves)
        for move in deal._moves[known:]:
            seen = self._see_card(move) if is_card(move.action) else self._hear_call(move)
            self._moves.append(seen)
        return self._moves[known:]

    def as_announced(self) -> dict[str, Any]:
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

    def as_dealt(self, seat: int | None) -> dict[str, Any]:
        return {"seat": seat, "dealt": [] if seat is None else list(self._deal.dealt[seat])}

    def on_the_table(self) -> dict[str, Any]:
        board = self._deal._board
        return {
            "to_act": self._deal.to_act,
            "phase": board.phase,
            "hand_sizes": [*map(len, self._deal.hands)],
            "trick": self._trick,
            "trick_winners": self._winners,
            "points": self._points,
            "result": board.result and result_data(board.result),
            "result_seat": board.result_seat,
        }

    def moves(self, seat: int | None) -> list[SeenMove]:
        moves = self._moves.copy()
        for index, call in self._secret_calls.items():
            moves[index] = _seen_call(call, seat, [*self._secret_calls.values()])
        return moves

    def in_hand(self, seat: int | None) -> dict[str, Any]:
        """A card changes this only for its player, and for whoever is then to act."""
        if seat is None:
            return {"hand": [], "legal": [], "refusals": {}, "early_calls": []}
        deal, board = self._deal, self._deal._board
        hand, is_to_act = deal.hands[seat], seat == board.turn and not board.result
        return {
            "hand": [*hand],
            "legal": [*deal.legal] if is_to_act else [],
            "refusals": _refusals(deal, hand) if is_to_act else {},
            "early_calls": [] if board.phase == "play" else [*board.early_calls(seat, hand)],
        }

    def _hear_call(self, move: Move) -> SeenMove:
        if move.transfers or card_of(move.action):
            self._secret_calls[len(self._moves)] = move
            self.open_from = len(self._moves) + 1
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
    onlooker = Onlooker(deal)
    onlooker.follow(deal)
    moves = onlooker.moves(seat)
    history = {"actions": [move["action"] for move in moves], "moves": moves}
    own = onlooker.as_dealt(seat) | onlooker.in_hand(seat)
    return cast(TableView, onlooker.as_announced() | onlooker.on_the_table() | history | own)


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
