"""Kozel, from the rules library to the kernels."""

from math import ceil
from random import Random

from kozyr.bots.games.kozel.counting import given_to_partner, trumps_after_hand_over
from kozyr.bots.games.kozel.expert.kernel import CLUB_QUEEN, QUEENS, SHAMOK, KozelDeal
from kozyr.bots.games.kozel.expert.stakes import chances_of, stakes_of
from kozyr.bots.search.compiled import Array
from kozyr.bots.search.deal import CALL, NO_CARD, PASS, TRUMPS, bits_of
from kozyr.bots.search.dispatch import new_deal
from kozyr.bots.search.rules import advance, open_deal
from kozyr.bots.search.single_cards import Opening, SingleCardAdapter
from kozyr.bots.search.worlds import Limit
from kozyr.rules.actions import Action, card_of, verb_of
from kozyr.rules.board import Facts
from kozyr.rules.cards import Hand, is_card
from kozyr.rules.games.kozel.board import KozelBoard, partner_of
from kozyr.rules.games.kozel.game import Kozel
from kozyr.rules.games.kozel.options import KozelOptions
from kozyr.rules.games.kozel.pack import DIAMOND_ACE
from kozyr.rules.games.kozel.trump_suit import shown_from
from kozyr.rules.seat_view import SeatView


def _limit(view: SeatView[KozelBoard], seat: int) -> Limit:
    trumps = trumps_after_hand_over(view, seat)
    if trumps is not None:
        return Limit(seat, TRUMPS, trumps, trumps)
    if any(actor == seat and verb_of(action) == "accept" for actor, action in view.moves):
        return Limit(seat, TRUMPS, 1, len(view.dealt))
    return Limit(seat, QUEENS, 0, 3)


class KozelAdapter(SingleCardAdapter[KozelBoard]):
    training_deals = 20_000_000

    def table(self, board: KozelBoard) -> KozelDeal:
        deal: KozelDeal = new_deal(Kozel.name)
        rules, numbers = board.options, self.numbers(board)
        deal.seats, deal.sides, deal.dealer = board.seats, len(board.scores), board.dealer
        deal.pack, deal.diamond_ace = bits_of(numbers, numbers), numbers[DIAMOND_ACE]
        deal.shown, deal.shower = bits_of(board.shown, numbers), board.left_of(board.dealer)
        deal.special = 1 << SHAMOK | 1 << CLUB_QUEEN if rules.catch else 0
        least_penalty = 4 if board.doubled else 2
        deal.needs[:2] = [ceil((rules.target - score) / least_penalty) for score in board.scores]
        deal.safe_at, deal.last_trump, deal.catch = rules.safe_at, rules.last_trump, rules.catch
        deal.first_deal, deal.catch_ends_match = board.first_deal, board.catch_ends_match
        deal.six_for_no_points = rules.six_for == "no-points"
        return deal

    def stakes(self, board: KozelBoard) -> Array:
        return stakes_of(board)

    def chances(self, board: KozelBoard) -> Array:
        return chances_of(board)

    def steps(self, board: KozelBoard, hand: Hand, action: Action) -> tuple[int, ...]:
        match verb_of(action):
            case "pass" | "decline":
                return (PASS,)
            case "offer":
                return (CALL,)
        return (self.numbers(board).get(card_of(action), NO_CARD),)

    def opening(self, view: SeatView[KozelBoard]) -> Opening:
        """The history begins after the calls, so that no hand changes during it."""
        board, deal = view.board, self.table(view.board)
        sure = {partner_of(view.seat): bits_of(given_to_partner(view), self.numbers(board))}
        if board.first_leader is not None:
            deal.hands[board.first_leader] = opener = 1 << int(deal.diamond_ace)
            sure[board.first_leader] = sure.get(board.first_leader, 0) | opener
        open_deal(deal)
        for _, action in view.moves:
            if not is_card(action):
                advance(deal, *self.steps(board, (), action))
        sure[int(deal.shower)] = sure.get(int(deal.shower), 0) | int(deal.shown)
        others = [seat for seat in range(board.seats) if seat != view.seat]
        limits = [_limit(view, seat) for seat in others]
        return Opening(deal, [move for move in view.moves if is_card(move[1])], sure, 0, limits)

    def practice_board(self, random: Random) -> KozelBoard:
        rules = KozelOptions(
            cards=random.choices((32, 24, 36, 28), (50, 30, 12, 8))[0],
            safe_at=random.choice((31, 31, 31, 30)),
            last_trump=random.random() < 0.9,
            catch=random.random() < 0.9,
            lyusya_reset=random.random() < 0.9,
            first_catch="four" if random.random() < 0.9 else "match",
            trumps="clubs" if random.random() < 0.85 else "shown",
        )
        first_deal = random.random() < 0.15
        scores = tuple(0 if first_deal else random.randrange(0, rules.target, 2) for _ in range(2))
        facts: Facts = {"first_deal": first_deal, "first_leader": random.randrange(4)}
        facts["shown"] = list(shown_from(tuple(random.sample(Kozel().pack(rules), 3)), rules))
        board = Kozel().open_board(rules, random.randrange(4), scores, facts, None)
        return self.practice_board(random) if board.result else board


ADAPTER = KozelAdapter()
