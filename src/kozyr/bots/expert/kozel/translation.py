"""Kozel, from the rules library to the kernels."""

from functools import cache
from math import ceil
from random import Random

from kozyr.bots.expert.compiled import Array
from kozyr.bots.expert.deal import KOZEL, TRUMPS, Deal, bits_of, numbered
from kozyr.bots.expert.kozel.rules import CLUB_QUEEN, DIAMOND_ACE, QUEENS, SHAMOK
from kozyr.bots.expert.kozel.stakes import chances_of, stakes_of
from kozyr.bots.expert.rules import advance, open_deal
from kozyr.bots.expert.translation import Opening, Translation
from kozyr.bots.expert.worlds import Limit
from kozyr.bots.kozel.counting import given_to_partner, trumps_after_hand_over
from kozyr.rules.actions import verb_of
from kozyr.rules.cards import Card, is_card
from kozyr.rules.kozel.board import KozelBoard, partner_of
from kozyr.rules.kozel.game import Kozel
from kozyr.rules.kozel.options import KozelOptions
from kozyr.rules.kozel.pack import ranking_for
from kozyr.rules.seat_view import SeatView


@cache
def _numbers(low_rank: str) -> dict[Card, int]:
    """A card has the same number in either pack."""
    return numbered(ranking_for(32, low_rank))


def _limit(view: SeatView[KozelBoard], seat: int) -> Limit:
    trumps = trumps_after_hand_over(view, seat)
    if trumps is not None:
        return Limit(seat, TRUMPS, trumps, trumps)
    if any(actor == seat and verb_of(action) == "accept" for actor, action in view.moves):
        return Limit(seat, TRUMPS, 1, len(view.dealt))
    return Limit(seat, QUEENS, 0, 3)


class KozelTranslation(Translation[KozelBoard]):
    def numbers(self, board: KozelBoard) -> dict[Card, int]:
        return _numbers(board.options.low_rank)

    def table(self, board: KozelBoard) -> Deal:
        deal, rules = Deal.new(), board.options
        deal.game, deal.seats, deal.dealer = KOZEL, board.seats, board.dealer
        deal.pack = bits_of(Kozel().pack(rules), self.numbers(board))
        deal.special = 1 << SHAMOK | 1 << CLUB_QUEEN if rules.catch else 0
        least_penalty = 4 if board.doubled else 2
        deal.needs[:2] = [ceil((rules.target - score) / least_penalty) for score in board.scores]
        deal.safe_at, deal.last_trump, deal.catch = rules.safe_at, rules.last_trump, rules.catch
        deal.first_deal = board.first_deal
        return deal

    def stakes(self, board: KozelBoard) -> Array:
        return stakes_of(board)

    def chances(self, board: KozelBoard) -> Array:
        return chances_of(board)

    def opening(self, view: SeatView[KozelBoard]) -> Opening:
        """The history begins after the calls, so that no hand changes during it."""
        board, deal = view.board, self.table(view.board)
        sure = {partner_of(view.seat): bits_of(given_to_partner(view), self.numbers(board))}
        if board.first_leader is not None:
            deal.hands[board.first_leader] = 1 << DIAMOND_ACE
            sure[board.first_leader] = sure.get(board.first_leader, 0) | 1 << DIAMOND_ACE
        open_deal(deal)
        for _, action in view.moves:
            if not is_card(action):
                advance(deal, *self.steps(board, action))
        others = [seat for seat in range(board.seats) if seat != view.seat]
        limits = [_limit(view, seat) for seat in others]
        return Opening(deal, [move for move in view.moves if is_card(move[1])], sure, 0, limits)

    def practice_board(self, whim: Random) -> KozelBoard:
        rules = KozelOptions(
            cards=whim.choice((32, 24)),
            safe_at=whim.choice((31, 31, 31, 30)),
            last_trump=whim.random() < 0.9,
            catch=whim.random() < 0.9,
            lyusya_reset=whim.random() < 0.9,
        )
        first_deal = whim.random() < 0.15
        scores = tuple(0 if first_deal else whim.randrange(0, rules.target, 2) for _ in range(2))
        facts = {"first_deal": first_deal, "first_leader": whim.randrange(4)}
        return Kozel().open_board(rules, whim.randrange(4), scores, facts, None)
