"""The cards and the robbing, from the rules library to the kernels."""

from random import Random
from typing import Any, TypeVar

from kozyr.bots.games.spoil_five.counting import Count
from kozyr.bots.games.spoil_five.expert.kernel import TOP_TRUMPS, SpoilFiveDeal
from kozyr.bots.search.deal import CALL, PASS, bits_of
from kozyr.bots.search.rules import open_deal
from kozyr.bots.search.single_cards import Opening, SingleCardAdapter
from kozyr.rules.actions import Action, card_of, verb_of
from kozyr.rules.cards import FULL_PACK, Card, Hand, is_card
from kozyr.rules.games.spoil_five.board import SpoilFiveBoard
from kozyr.rules.seat_view import SeatView

OwnBoard = TypeVar("OwnBoard", bound=SpoilFiveBoard)


def _robbers_cards(view: SeatView[SpoilFiveBoard], robber: int) -> set[Card]:
    """The turn-up, and the ace unless the play shows that it was the discard."""
    shown = Count(view).shown[robber]
    played = sum(seat == robber and is_card(action) for seat, action in view.moves)
    return shown if played + len(shown) <= len(view.dealt) else shown & {view.board.turn_up}


def practice_rules(random: Random) -> dict[str, Any]:
    """A large table is slow to play out, and has few decisions that matter."""
    return {
        "players": random.choices(range(2, 11), (10, 5, 9, 5, 4, 1, 1, 0.7, 0.5))[0],
        "robbing": random.random() < 0.9,
        "renege": "above-lead" if random.random() < 0.85 else "any-sole",
    }


class SpoilFiveAdapter(SingleCardAdapter[OwnBoard]):
    def set_up(self, deal: SpoilFiveDeal, board: OwnBoard) -> None:
        """The family's part of `table`."""
        rules, numbers = board.options, self.numbers(board)
        deal.seats, deal.sides, deal.dealer = board.seats, len(board.scores), board.dealer
        deal.pack = bits_of(FULL_PACK, numbers)
        deal.turn_up, deal.trump_ace = numbers[board.turn_up], numbers[board.trump_ace]
        deal.special = TOP_TRUMPS | 1 << numbers[board.trump_ace]
        deal.robbing, deal.any_sole = rules.robbing, rules.renege == "any-sole"

    def steps(self, board: OwnBoard, hand: Hand, action: Action) -> tuple[int, ...]:
        numbers = self.numbers(board)
        if verb_of(action) == "rob":
            # Discarding the turn-up changes nothing, so it stands for an unseen discard.
            return (CALL, numbers.get(card_of(action), numbers[board.turn_up]))
        return (PASS if action == "pass" else numbers[action],)

    def opening(self, view: SeatView[OwnBoard]) -> Opening:
        board, deal, numbers = view.board, self.table(view.board), self.numbers(view.board)
        open_deal(deal)
        sure, gone = {}, [board.turn_up, *view.dealt]
        if board.robber is not None and board.robber != view.seat:
            sure[board.robber] = bits_of(_robbers_cards(view, board.robber), numbers)
            gone.append(board.trump_ace)
        return Opening(deal, view.moves, sure, bits_of(gone, numbers))
