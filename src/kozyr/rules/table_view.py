"""A view with all that a client needs to draw the table without knowing the rules."""

from typing import Any, TypedDict, cast

from kozyr.rules.actions import PLAY, Action, action_of, card_of, cards_of, verb_of
from kozyr.rules.board import Board
from kozyr.rules.cards import Card, Hand, is_card
from kozyr.rules.deal import Deal
from kozyr.rules.errors import Reason
from kozyr.rules.games import GAMES
from kozyr.rules.moves import Move
from kozyr.rules.schemas import DealResult, Ladder, View, ladder_data, result_data
from kozyr.rules.seen_moves import SeenMove, as_overheard, as_seen_by, looks_alike_to_all


class SeenPlay(TypedDict):
    seat: int
    card: Card


class Refused(TypedDict):
    cards: list[Card]
    reason: Reason


class TableView(View):
    phase: str
    sorting: bool
    """Every seat is being asked in turn, only so that nobody learns who had a choice."""
    packets: list[int]
    stock_size: int
    """As dealt, without the turn-up."""
    sides: list[int]
    hand_sizes: list[int]
    moves: list[SeenMove]
    trick: list[SeenPlay]
    trick_winners: list[int]
    points: list[int]
    ladder: Ladder
    stakes: dict[Action, int]
    """The points that each call plays for."""
    refusals: list[Refused]
    early_calls: list[Action]
    result: DealResult | None
    result_seat: int | None


def _points(board: Board) -> list[int]:
    points = [0] * len(board.scores)
    for trick in board.tricks:
        points[board.side_of(trick.winner)] += board.card_points(trick)
    return points


def _refusals(deal: Deal, hand: Hand) -> list[Refused]:
    """Why each card cannot be played or, where only a call wants a card, be given for that.

    Where cards go down together, only one that no legal action names is refused.
    """
    if deal._board.most_cards > 1:
        named = {card for action in deal.legal for card in cards_of(action)}
        return _refused_alike(deal._board, hand, [card for card in hand if card not in named])
    if all(map(is_card, deal.legal)):  # The usual turn, which is worth a short cut.
        return _refused_alike(deal._board, hand, [card for card in hand if card not in deal.legal])
    verbs = [verb_of(action) for action in deal.legal if card_of(action)]
    verb = PLAY if PLAY in verbs or not verbs else verbs[0]
    usable = {card for each in deal.legal if verb_of(each) == verb for card in cards_of(each)}
    refused = [card for card in hand if card not in usable]
    if verb == PLAY:
        return _refused_alike(deal._board, hand, refused)
    return [
        {"cards": [card], "reason": deal._board.objection(hand, action_of(verb, [card]))}
        for card in refused
    ]


def _refused_alike(board: Board, hand: Hand, refused: list[Card]) -> list[Refused]:
    return [{"cards": refused, "reason": board.objection(hand, refused[0])}] if refused else []


class ViewBuilder:
    """Follows one deal, so that each move is worked out once, and not for every view.

    It never changes a value that it has handed out, so views may share them.
    """

    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        self._announced = self._as_announced()
        self._overheard: list[SeenMove] = []
        self._open_from = 0
        """Every seat sees the moves from this one on as they were overheard."""
        self._seen: dict[int | None, list[SeenMove]] = {}
        """By seat, the moves before that one."""
        self._taken = self._tricks_taken()
        self._shared: dict[str, Any] = {}
        self.follow(deal)

    def follow(self, deal: Deal) -> None:
        """To a later moment of the same deal."""
        has_new_tricks, self._deal = deal.tricks is not self._deal.tricks, deal
        for move in deal._moves[len(self._overheard) :]:
            self._overheard.append(as_overheard(move, deal._board))
            if not looks_alike_to_all(move):
                self._open_from = len(self._overheard)
        if has_new_tricks:
            self._taken = self._tricks_taken()
        self._shared = self._announced | self._taken | self._on_the_table()

    def view(self, seat: int | None) -> TableView:
        return cast(TableView, {**self._shared, **self._history(seat), **self._in_hand(seat)})

    def _as_announced(self) -> dict[str, Any]:
        """What everybody knows, and no move changes."""
        deal, board = self._deal, self._deal._board
        return {
            **deal._public_fields(),
            **board.announced(),
            "packets": list(GAMES[deal.game].packets(board.options)),
            "stock_size": len(deal._stock),
            "sides": list(map(board.side_of, range(board.seats))),
            "stakes": board.stakes(),
            "ladder": ladder_data(board.ranking),
        }

    def _tricks_taken(self) -> dict[str, Any]:
        winners = [trick.winner for trick in self._deal.tricks]
        return {"trick_winners": winners, "points": _points(self._deal._board)}

    def _on_the_table(self) -> dict[str, Any]:
        board = self._deal._board
        return {
            "to_act": self._deal.to_act,
            "phase": board.phase,
            "sorting": board.in_sorting_pause,
            "hand_sizes": [*map(len, self._deal.hands)],
            "trick": [{"seat": seat, "card": card} for seat, card in board.trick],
            "result": board.result and result_data(board.result),
            "result_seat": board.result_seat,
        }

    def _history(self, seat: int | None) -> dict[str, Any]:
        own, end = self._seen.get(seat, []), self._open_from
        if len(own) < end:
            own = as_seen_by(seat, self._deal._moves[:end], own, self._overheard[:end])
            self._seen[seat] = own
        moves = own + self._overheard[end:]
        return {"actions": [move["action"] for move in moves], "moves": moves}

    def _in_hand(self, seat: int | None) -> dict[str, Any]:
        deal, board = self._deal, self._deal._board
        hand = () if seat is None else deal.hands[seat]
        is_to_act = seat == board.turn and not board.result
        own = {
            "seat": seat,
            "dealt": [] if seat is None else [*deal.dealt[seat]],
            "hand": [*hand],
            "legal": [*deal.legal] if is_to_act else [],
            "refusals": _refusals(deal, hand) if is_to_act else [],
            "early_calls": [] if seat is None else [*board.early_calls(seat, hand)],
        }
        return own | {"drawn": [*deal._drawn_by(seat)]} if deal._stock else own


def table_view(deal: Deal, seat: int | None) -> TableView:
    return ViewBuilder(deal).view(seat)


def moves_of(deal: Deal) -> tuple[Move, ...]:
    """With every card named, so not for a viewer of a deal in play."""
    return deal._moves


def true_points(deal: Deal) -> list[int]:
    """Of each trick, with its face-down cards: likewise."""
    board = deal._board.with_cards_named(deal._hidden.face_down)
    return list(map(board.card_points, board.tricks))


def last_move(deal: Deal) -> Move | None:
    return deal._moves[-1] if deal._moves else None


def in_sorting_pause(deal: Deal) -> bool:
    return deal._board.in_sorting_pause


def is_plainly_forced(deal: Deal) -> bool:
    """Every seat can tell that the player to act has no choice: it is their last card."""
    return deal._board.verbs == (PLAY,) and len(deal.hands[deal._board.turn]) == 1


class DealSummary(TypedDict):
    """A line of the score sheet."""

    result: DealResult
    result_seat: int | None
    scores_before: list[int]
    doubled: bool
    void: bool
    """It ended before anybody had acted, and does not count as one of a round's deals."""
    points: list[int]


def summary_of(deal: Deal) -> DealSummary:
    board = deal._board
    assert board.result is not None
    return {
        "result": result_data(board.result),
        "result_seat": board.result_seat,
        "scores_before": list(board.scores),
        "doubled": board.doubled,
        "void": not deal._moves,
        "points": _points(board),
    }


def credited_with(deal: Deal) -> tuple[int, ...]:
    return deal._board.credited
