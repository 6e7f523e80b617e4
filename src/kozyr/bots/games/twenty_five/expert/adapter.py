"""Twenty-five, from the rules library to the kernels."""

from random import Random

from kozyr.bots.games.spoil_five.expert.adapter import SpoilFiveAdapter, practice_rules
from kozyr.bots.games.twenty_five.expert.kernel import TwentyFiveDeal
from kozyr.bots.games.twenty_five.expert.stakes import chances_of, needs_of, prospects_of, stakes_of
from kozyr.bots.search.adapter import Prospects
from kozyr.bots.search.compiled import Array
from kozyr.bots.search.deal import FIRST_PLAIN
from kozyr.bots.search.dispatch import new_deal
from kozyr.rules.cards import FULL_PACK
from kozyr.rules.games.twenty_five.board import POINTS, TwentyFiveBoard
from kozyr.rules.games.twenty_five.game import TwentyFive
from kozyr.rules.games.twenty_five.options import TwentyFiveOptions


class TwentyFiveAdapter(SpoilFiveAdapter[TwentyFiveBoard]):
    training_deals = 3_000_000

    def table(self, board: TwentyFiveBoard) -> TwentyFiveDeal:
        deal: TwentyFiveDeal = new_deal(TwentyFive.name)
        self.set_up(deal, board)
        deal.needs[: deal.sides] = needs_of(board)
        deal.scores_best_trump, deal.best_trump = board.options.best_trump, FIRST_PLAIN
        return deal

    def stakes(self, board: TwentyFiveBoard) -> Array:
        return stakes_of(board)

    def chances(self, board: TwentyFiveBoard) -> Array:
        return chances_of(board)

    def prospects(self, board: TwentyFiveBoard, seat: int) -> Prospects:
        return prospects_of(board)[board.side_of(seat)]

    def practice_board(self, random: Random) -> TwentyFiveBoard:
        shared, is_level = practice_rules(random), random.random() < 0.4
        players, target = shared["players"], random.choice((25, 25, 45, 250 if is_level else 25))
        sides = random.choice([count for count in range(2, players + 1) if players % count == 0])
        rules = TwentyFiveOptions(target, sides=sides, best_trump=random.random() < 0.25, **shared)
        scores = tuple(0 if is_level else random.randrange(0, target, POINTS) for _ in range(sides))
        facts = {"turn_up": random.choice(FULL_PACK)}
        return TwentyFive().open_board(rules, random.randrange(players), scores, facts, None)


ADAPTER = TwentyFiveAdapter()
