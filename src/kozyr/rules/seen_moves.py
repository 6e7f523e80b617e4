"""Moves as one seat sees them, in the form that a client draws from."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from kozyr.rules.actions import Action
from kozyr.rules.board import Board
from kozyr.rules.cards import UNSEEN, Card
from kozyr.rules.moves import Move, actions_known_to
from kozyr.rules.transfers import Transfer, Zone


class SeenTransfer(TypedDict):
    cards: list[Card]
    source: Zone
    target: Zone
    face_down: NotRequired[bool]
    """Not everybody sees these cards, though the viewer may."""


class TrickWon(TypedDict):
    why: str
    points: int


class SeenMove(TypedDict):
    """One is sent to each seat for each action, so whatever is empty or false is left out."""

    seat: int
    action: Action
    transfers: NotRequired[list[SeenTransfer]]
    winning: NotRequired[int]
    """After cards are laid: the seat that heads the trick."""
    won: NotRequired[TrickWon]
    """After the move that completes a trick."""
    quiet: NotRequired[bool]
    shown: NotRequired[list[Card]]
    """The tricks' face-down cards, in the order played, as the deal's last move turns them over."""


def _seen_transfer(transfer: Transfer, seat: int | None) -> SeenTransfer:
    cards, source, target, seen_by = transfer
    if seen_by is None:
        return {"cards": [*cards], "source": source, "target": target}
    seen = [*cards] if seat in seen_by else [UNSEEN] * len(cards)
    return {"cards": seen, "source": source, "target": target, "face_down": True}


def as_overheard(move: Move, board: Board) -> SeenMove:
    """As a spectator saw it when it was made."""
    seen: SeenMove = {"seat": move.seat, "action": move.overheard}
    if move.transfers:
        seen["transfers"] = [_seen_transfer(transfer, None) for transfer in move.transfers]
    if move.winning is not None and move.lays_cards:
        seen["winning"] = move.winning
    if move.won:
        seen["won"] = {"why": board.why_won(move.won), "points": board.card_points(move.won)}
    if move.quiet:
        seen["quiet"] = True
    if move.shown:
        seen["shown"] = [*move.shown]
    return seen


def looks_alike_to_all(move: Move) -> bool:
    """And tells nobody anything new about an earlier move."""
    to_a_hand = any(seen_by or isinstance(target, int) for _, _, target, seen_by in move.transfers)
    return move.overheard == move.action and not move.shown and not to_a_hand


def as_seen_by(
    seat: int | None, moves: Sequence[Move], earlier: list[SeenMove], overheard: Sequence[SeenMove]
) -> list[SeenMove]:
    """Every move, from those that the seat had seen `earlier`. What is unchanged is shared."""
    seen = earlier.copy()
    for move, heard in zip(moves[len(earlier) :], overheard[len(earlier) :], strict=True):
        if any(seat in (transfer.seen_by or ()) for transfer in move.transfers):
            heard = {**heard, "transfers": [_seen_transfer(each, seat) for each in move.transfers]}
        seen.append(heard)
    for index, action in enumerate(actions_known_to(seat, moves)):
        if seen[index]["action"] != action:
            seen[index] = {**seen[index], "action": action}
    return seen
