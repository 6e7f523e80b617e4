"""Kozel, from the rules library to the kernels."""

from functools import cache
from math import ceil
from random import Random

from kozyr.bots.games.kozel.counting import given_to_partner, trumps_after_hand_over
from kozyr.bots.games.kozel.expert.kernel import CLUB_QUEEN, DIAMOND_ACE, QUEENS, SHAMOK, KozelDeal
from kozyr.bots.games.kozel.expert.stakes import chances_of, stakes_of
from kozyr.bots.search.adapter import Adapter, Opening
from kozyr.bots.search.compiled import Array
from kozyr.bots.search.deal import CALL, CARDS, PASS, TRUMPS, bits_of, numbered
from kozyr.bots.search.dispatch import new_deal
from kozyr.bots.search.rules import advance, open_deal
from kozyr.bots.search.worlds import Limit
from kozyr.rules.actions import Action, card_of, verb_of
from kozyr.rules.cards import Card, is_card
from kozyr.rules.games.kozel.board import KozelBoard, partner_of
from kozyr.rules.games.kozel.game import Kozel
from kozyr.rules.games.kozel.options import KozelOptions
from kozyr.rules.games.kozel.pack import ranking_for
from kozyr.rules.seat_view import SeatView

# A number that no card has, for one given back face down.
_UNSEEN_GIFT = CARDS - 1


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


class KozelAdapter(Adapter[KozelBoard]):
    def numbers(self, board: KozelBoard) -> dict[Card, int]:
        return _numbers(board.options.low_rank)

    def table(self, board: KozelBoard) -> KozelDeal:
        deal: KozelDeal = new_deal(Kozel.name)
        rules = board.options
        deal.seats, deal.dealer = board.seats, board.dealer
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

    def steps(self, board: KozelBoard, action: Action) -> tuple[int, ...]:
        match verb_of(action):
            case "pass" | "decline":
                return (PASS,)
            case "offer":
                return (CALL,)
        return (self.numbers(board).get(card_of(action), _UNSEEN_GIFT),)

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

    def practice_board(self, random: Random) -> KozelBoard:
        rules = KozelOptions(
            cards=random.choice((32, 24)),
            safe_at=random.choice((31, 31, 31, 30)),
            last_trump=random.random() < 0.9,
            catch=random.random() < 0.9,
            lyusya_reset=random.random() < 0.9,
        )
        first_deal = random.random() < 0.15
        scores = tuple(0 if first_deal else random.randrange(0, rules.target, 2) for _ in range(2))
        facts = {"first_deal": first_deal, "first_leader": random.randrange(4)}
        return Kozel().open_board(rules, random.randrange(4), scores, facts, None)


ADAPTER = KozelAdapter()
