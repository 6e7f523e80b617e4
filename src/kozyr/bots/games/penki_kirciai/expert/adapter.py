"""Penki Kirčiai, from the rules library to the kernels."""

from functools import cache
from math import ceil
from random import Random

from kozyr.bots.games.penki_kirciai.expert.kernel import TOP_TRUMPS, PenkiDeal
from kozyr.bots.games.penki_kirciai.expert.stakes import chances_of, stakes_of
from kozyr.bots.games.spoil_five.counting import Count
from kozyr.bots.search.adapter import Adapter, Opening
from kozyr.bots.search.compiled import Array
from kozyr.bots.search.deal import CALL, PASS, bits_of, numbered
from kozyr.bots.search.dispatch import new_deal
from kozyr.bots.search.rules import open_deal
from kozyr.rules.actions import Action, card_of, verb_of
from kozyr.rules.cards import FULL_PACK, Card, is_card
from kozyr.rules.games.penki_kirciai.board import PenkiBoard
from kozyr.rules.games.penki_kirciai.game import PenkiKirciai
from kozyr.rules.games.penki_kirciai.options import PenkiOptions
from kozyr.rules.seat_view import SeatView

_numbered = cache(numbered)


def _robbers_cards(view: SeatView[PenkiBoard], robber: int) -> set[Card]:
    """The turn-up, and the ace unless the play shows that it was the discard."""
    shown = Count(view).shown[robber]
    played = sum(seat == robber and is_card(action) for seat, action in view.moves)
    return shown if played + len(shown) <= len(view.dealt) else shown & {view.board.turn_up}


class PenkiAdapter(Adapter[PenkiBoard]):
    def numbers(self, board: PenkiBoard) -> dict[Card, int]:
        return _numbered(board.ranking)

    def table(self, board: PenkiBoard) -> PenkiDeal:
        deal: PenkiDeal = new_deal(PenkiKirciai.name)
        rules, numbers = board.options, self.numbers(board)
        deal.seats, deal.dealer = board.seats, board.dealer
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

    def steps(self, board: PenkiBoard, action: Action) -> tuple[int, ...]:
        numbers = self.numbers(board)
        match verb_of(action):
            case "pass" | "stop":
                return (PASS,)
            case "jink":
                return (CALL,)
            case "rob":
                # Discarding the turn-up changes nothing, so it stands for an unseen discard.
                return (CALL, numbers.get(card_of(action), numbers[board.turn_up]))
        return (numbers[action],)

    def opening(self, view: SeatView[PenkiBoard]) -> Opening:
        board, deal, numbers = view.board, self.table(view.board), self.numbers(view.board)
        open_deal(deal)
        sure, gone = {}, [board.turn_up, *view.dealt]
        if board.robber is not None and board.robber != view.seat:
            sure[board.robber] = bits_of(_robbers_cards(view, board.robber), numbers)
            gone.append(board.trump_ace)
        return Opening(deal, view.moves, sure, bits_of(gone, numbers))

    def practice_board(self, random: Random) -> PenkiBoard:
        # A large table is slow to play out, and has few decisions that matter.
        players = random.choices(range(2, 11), (10, 5, 7, 5, 5, 1, 1, 0.5, 0.5))[0]
        is_level = random.random() < 0.5
        rules = PenkiOptions(
            target=random.choice((30, 999)) if is_level else (players - 1) * random.randint(1, 7),
            players=players,
            robbing=random.random() < 0.9,
            jink=random.random() < 0.9,
            renege="above-lead" if random.random() < 0.85 else "any-sole",
        )
        scores = [
            0 if is_level else random.randrange(0, rules.target, players - 1)
            for _ in range(players)
        ]
        facts = {"turn_up": random.choice(FULL_PACK)}
        return PenkiKirciai().open_board(
            rules, random.randrange(players), tuple(scores), facts, None
        )


ADAPTER = PenkiAdapter()
