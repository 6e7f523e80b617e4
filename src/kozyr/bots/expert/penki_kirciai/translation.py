"""Penki Kirčiai, from the rules library to the kernels."""

from functools import cache
from math import ceil
from random import Random

from kozyr.bots.expert.compiled import Array
from kozyr.bots.expert.deal import PENKI_KIRCIAI, Deal, bits_of, numbered
from kozyr.bots.expert.penki_kirciai.rules import TOP_TRUMPS
from kozyr.bots.expert.penki_kirciai.stakes import chances_of, stakes_of
from kozyr.bots.expert.rules import open_deal
from kozyr.bots.expert.translation import Opening, Translation
from kozyr.bots.penki_kirciai.counting import Count
from kozyr.rules.cards import FULL_PACK, Card, is_card
from kozyr.rules.penki_kirciai.board import PenkiBoard
from kozyr.rules.penki_kirciai.game import PenkiKirciai
from kozyr.rules.penki_kirciai.options import PenkiOptions
from kozyr.rules.seat_view import SeatView

_numbered = cache(numbered)


def _robbers_cards(view: SeatView[PenkiBoard], robber: int) -> set[Card]:
    """The turn-up, and the ace unless the play shows that it was the discard."""
    shown = Count(view).shown[robber]
    played = sum(seat == robber and is_card(action) for seat, action in view.moves)
    return shown if played + len(shown) <= len(view.dealt) else shown & {view.board.turn_up}


class PenkiTranslation(Translation[PenkiBoard]):
    def numbers(self, board: PenkiBoard) -> dict[Card, int]:
        return _numbered(board.ranking)

    def table(self, board: PenkiBoard) -> Deal:
        deal, rules, numbers = Deal.new(), board.options, self.numbers(board)
        deal.game, deal.seats, deal.dealer = PENKI_KIRCIAI, board.seats, board.dealer
        deal.pack = bits_of(FULL_PACK, numbers)
        deal.turn_up, deal.trump_ace = numbers[board.turn_up], numbers[board.trump_ace]
        deal.special = TOP_TRUMPS | 1 << numbers[board.trump_ace]
        deal.needs[: board.seats] = [ceil((rules.target - s) / board.stake) for s in board.scores]
        deal.robbing, deal.jink = rules.robbing, rules.jink
        deal.any_sole = rules.renege == "any-sole"
        return deal

    def stakes(self, board: PenkiBoard) -> Array:
        return stakes_of(board)

    def chances(self, board: PenkiBoard) -> Array:
        return chances_of(board)

    def unseen_gift(self, board: PenkiBoard) -> int:
        """Discarding the turn-up changes nothing, so a robber can start with the robbed hand."""
        return self.numbers(board)[board.turn_up]

    def opening(self, view: SeatView[PenkiBoard]) -> Opening:
        board, deal, numbers = view.board, self.table(view.board), self.numbers(view.board)
        open_deal(deal)
        sure, gone = {}, [board.turn_up, *view.dealt]
        if board.robber is not None and board.robber != view.seat:
            sure[board.robber] = bits_of(_robbers_cards(view, board.robber), numbers)
            gone.append(board.trump_ace)
        return Opening(deal, view.moves, sure, bits_of(gone, numbers))

    def practice_board(self, whim: Random) -> PenkiBoard:
        # A large table is slow to play out, and has few decisions that matter.
        players = whim.choices(range(2, 11), (10, 5, 7, 5, 5, 1, 1, 0.5, 0.5))[0]
        is_level = whim.random() < 0.5
        rules = PenkiOptions(
            target=whim.choice((30, 999)) if is_level else (players - 1) * whim.randint(1, 7),
            players=players,
            robbing=whim.random() < 0.9,
            jink=whim.random() < 0.9,
            renege="above-lead" if whim.random() < 0.85 else "any-sole",
        )
        scores = [
            0 if is_level else whim.randrange(0, rules.target, players - 1) for _ in range(players)
        ]
        facts = {"turn_up": whim.choice(FULL_PACK)}
        return PenkiKirciai().open_board(rules, whim.randrange(players), tuple(scores), facts, None)
