"""Burkozel, from the rules library to the kernels."""

from random import Random

from kozyr.bots.games.burkozel.expert import sets
from kozyr.bots.games.burkozel.expert.history import KINDS, evidence_of, some_world
from kozyr.bots.games.burkozel.expert.kernel import BurkozelDeal
from kozyr.bots.games.burkozel.expert.stakes import chances_of, needs_of, stakes_of, wins_by
from kozyr.bots.search.adapter import Adapter, Prospects, Situation
from kozyr.bots.search.compiled import Array
from kozyr.bots.search.deal import NO_CARD, bits_of
from kozyr.bots.search.dispatch import new_deal
from kozyr.bots.search.rules import open_deal
from kozyr.bots.search.style import Style
from kozyr.rules.actions import Action, cards_of, verb_of
from kozyr.rules.cards import Hand
from kozyr.rules.games.burkozel.board import BURA, BurkozelBoard
from kozyr.rules.games.burkozel.game import Burkozel
from kozyr.rules.games.burkozel.options import BurkozelOptions
from kozyr.rules.games.burkozel.pack import FULL_HAND, PACK
from kozyr.rules.seat_view import SeatView


class BurkozelAdapter(Adapter[BurkozelBoard]):
    style = Style(budget=70_000)
    training_deals = 3_000_000

    def table(self, board: BurkozelBoard) -> BurkozelDeal:
        deal: BurkozelDeal = new_deal(Burkozel.name)
        rules, numbers, sides = board.options, self.numbers(board), len(board.scores)
        deal.seats, deal.sides, deal.dealer = board.seats, sides, board.dealer
        deal.pack, deal.stock_size = bits_of(PACK, numbers), len(PACK) - FULL_HAND * board.seats
        deal.stock[:] = NO_CARD
        deal.turn_up = deal.stock[deal.stock_size - 1] = numbers[board.turn_up]
        deal.scores[:sides], deal.target, deal.doubled = board.scores, rules.target, board.doubled
        deal.needs[:sides] = [
            (need + 1) // 2 if board.doubled else need for need in needs_of(board)
        ]
        deal.open_throws = rules.throw == "up"
        deal.combinations, deal.bura = rules.combinations, rules.bura
        return deal

    def stakes(self, board: BurkozelBoard) -> Array:
        return stakes_of(board)

    def chances(self, board: BurkozelBoard) -> Array:
        return chances_of(board)

    def prospects(self, board: BurkozelBoard, seat: int) -> Prospects:
        chances = chances_of(board)[:, seat]
        possible = chances[wins_by(board, 6)]
        return Prospects(float(possible.min()), float(chances[-1]), float(possible.max()))

    def steps(self, board: BurkozelBoard, hand: Hand, action: Action) -> tuple[int, ...]:
        if action == BURA:
            return (sets.BURA,)
        in_order = sorted(hand, key=self.numbers(board).__getitem__)
        return (KINDS[verb_of(action)] | sum(1 << in_order.index(c) for c in cards_of(action)),)

    def situation(self, view: SeatView[BurkozelBoard]) -> Situation:
        start, numbers = self.table(view.board), self.numbers(view.board)
        open_deal(start)
        evidence = evidence_of(view, numbers)
        now = some_world(start, evidence, view.seat, bits_of(view.hand, numbers))
        return Situation(start, now, evidence, self.stakes(view.board))

    def practice_board(self, random: Random) -> BurkozelBoard:
        rules = BurkozelOptions(
            players=random.choices((2, 3, 4), (6, 1.5, 2.5))[0],
            throw="down" if random.random() < 0.9 else "up",
            combinations=random.random() < 0.9,
            bura=random.random() < 0.9,
        )
        is_level, sides = random.random() < 0.2, Burkozel().sides(rules)
        scores = tuple(
            0 if is_level else random.randrange(0, rules.target, 2) for _ in range(sides)
        )
        facts = {"turn_up": random.choice(PACK), "doubled": random.random() < 0.03}
        return Burkozel().open_board(rules, random.randrange(rules.players), scores, facts, None)


ADAPTER = BurkozelAdapter()
