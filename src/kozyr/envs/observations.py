"""A seat's view as numbers from 0 to 1. Trained agents depend on the layout, so it is fixed."""

from collections.abc import Iterable
from math import prod
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from kozyr.envs.history import Turn, history_of
from kozyr.envs.spec import spec_of
from kozyr.rules.actions import PLAY, Action, card_of, cards_of, verb_of
from kozyr.rules.board import Board
from kozyr.rules.cards import Card, Hand, is_card
from kozyr.rules.game import Game
from kozyr.rules.options import Options
from kozyr.rules.schemas import View
from kozyr.rules.transfers import goes_back

Tensor: TypeAlias = NDArray[np.float32]


class Layout:
    """The parts of one flat tensor. Seats are counted clockwise from the viewer, who is 0."""

    def __init__(self, game: Game[Any], options: Options) -> None:
        self._places = {card: place for place, card in enumerate(game.pack(options))}
        self._calls = spec_of(game.name).calls
        self._own_parts = [part for part in spec_of(game.name).parts if part.applies(options)]
        self._has_sets = spec_of(game.name).has_sets
        cards, seats = len(self._places), game.seats(options)
        tricks = self._most_tricks = game.cards_played(options) // seats
        self._stock = game.cards_played(options) - seats * sum(game.packets(options))
        """The cards that are drawn in a whole deal."""
        self.shapes: dict[str, tuple[int, ...]] = {
            "hand": (cards,),
            "dealt": (cards,),
            "trumps": (cards,),
            "dealer": (seats,),
            "to_act": (seats,),
            "scores": (seats,),
            "calls": (seats, len(self._calls)),
            "named": (cards,),
            "trick": (seats, cards),
            "plays": (tricks, seats, cards),
            "leaders": (tricks, seats),
            "taken": (seats,),
        }
        if self._stock:
            self.shapes |= {"drawn": (cards,), "stock": (1,)}
        if self._has_sets:
            self.shapes |= {
                "chosen": (cards,),
                "face_down": (tricks, seats),
                "taken_back": (seats, cards),
            }
        sizes = {"seats": seats, "cards": cards, "one": 1}
        self.shapes |= {part.name: (sizes[part.over],) for part in self._own_parts}
        self.size = sum(map(prod, self.shapes.values()))

    def blank(self) -> Tensor:
        return np.zeros(self.size, np.float32)

    def parts(self, tensor: Tensor) -> dict[str, Tensor]:
        """Windows on the tensor, which share its memory."""
        parts, start = {}, 0
        for name, shape in self.shapes.items():
            parts[name] = tensor[start : start + prod(shape)].reshape(shape)
            start += prod(shape)
        return parts

    def tensor(self, view: View, chosen: Hand = ()) -> Tensor:
        tensor, (turns, board) = self.blank(), history_of(view)
        parts = self.parts(tensor)
        self._write_cards(parts, view, board)
        self._write_seats(parts, view, board)
        if self._has_sets:
            self._mark(parts["chosen"], chosen)
            self._write_sets(parts, view, turns)
        else:
            self._write_turns(parts, view, turns)
        self._write_tricks(parts, view, board)
        self._write_own_parts(parts, view, board)
        return tensor

    def _mark(self, part: Tensor, cards: Iterable[Card]) -> None:
        part[[self._places[card] for card in cards]] = 1

    def _write_cards(self, parts: dict[str, Tensor], view: View, board: Board) -> None:
        self._mark(parts["hand"], view["hand"])
        self._mark(parts["dealt"], view["dealt"])
        self._mark(parts["trumps"], board.ranking.trumps)
        if self._stock:
            self._mark(parts["drawn"], view["drawn"])
            parts["stock"][0] = board.stock / self._stock

    def _write_seats(self, parts: dict[str, Tensor], view: View, board: Board) -> None:
        for name in ("dealer", "to_act"):
            if isinstance(seat := view.get(name), int):
                parts[name][_from_viewer(view, board, seat)] = 1
        for seat in range(board.seats):
            share = board.scores[board.side_of(seat)] / board.options.target
            parts["scores"][_from_viewer(view, board, seat)] = share

    def _write_turns(self, parts: dict[str, Tensor], view: View, turns: list[Turn]) -> None:
        for board, action in turns:
            seat, card = _from_viewer(view, board, board.turn), card_of(action)
            if is_card(action):
                parts["plays"][len(board.tricks), seat, self._places[card]] = 1
                parts["leaders"][len(board.tricks), seat] = not board.trick
            else:
                parts["calls"][seat, self._calls.index(verb_of(action))] = 1
                if is_card(card):
                    parts["named"][self._places[card]] = 1

    def _write_sets(self, parts: dict[str, Tensor], view: View, turns: list[Turn]) -> None:
        for board, action in turns:
            seat, trick = _from_viewer(view, board, board.turn), len(board.tricks)
            cards, verb = cards_of(action), verb_of(action)
            seen, starts_again = list(filter(is_card, cards)), _takes_cards_back(board, action)
            if starts_again:
                np.maximum(parts["taken_back"], parts["plays"][trick], out=parts["taken_back"])
                for name in ("plays", "leaders", "face_down"):
                    parts[name][trick] = 0
            parts["calls"][seat, self._calls.index(verb)] = 1
            parts["leaders"][trick, seat] = starts_again or not board.trick
            self._mark(parts["plays"][trick, seat], seen)
            self._mark(parts["named"], () if verb == PLAY else seen)
            if not board.is_open(verb):
                parts["face_down"][trick, seat] = len(cards) / board.most_cards

    def _write_tricks(self, parts: dict[str, Tensor], view: View, board: Board) -> None:
        if board.trick:
            parts["trick"][:] = parts["plays"][len(board.tricks)]
        for seat in range(board.seats):
            share = board.tricks_taken(seat) / self._most_tricks
            parts["taken"][_from_viewer(view, board, seat)] = share

    def _write_own_parts(self, parts: dict[str, Tensor], view: View, board: Board) -> None:
        seats = sorted(range(board.seats), key=lambda seat: _from_viewer(view, board, seat))
        over: dict[str, Iterable[Any]] = {"seats": seats, "cards": self._places, "one": [None]}
        for part in self._own_parts:
            parts[part.name][:] = [part.value(board, each) for each in over[part.over]]


def _takes_cards_back(board: Board, action: Action) -> bool:
    return bool(board.trick) and any(map(goes_back, board.after(board.overheard(action)).transfers))


def _from_viewer(view: View, board: Board, seat: int) -> int:
    assert view["seat"] is not None
    return (seat - view["seat"]) % board.seats
