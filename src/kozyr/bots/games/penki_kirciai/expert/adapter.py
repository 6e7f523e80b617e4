"""Penki Kirčiai, from the rules library to the kernels."""

from math import ceil
from random import Random

from kozyr.bots.games.penki_kirciai.expert.kernel import PenkiDeal
from kozyr.bots.games.penki_kirciai.expert.stakes import chances_of, stakes_of
from kozyr.bots.games.spoil_five.expert.adapter import SpoilFiveAdapter, practice_rules
from kozyr.bots.search.compiled import Array
from kozyr.bots.search.deal import CALL, NOBODY, PASS
from kozyr.bots.search.dispatch import new_deal
from kozyr.rules.actions import Action, verb_of
from kozyr.rules.cards import FULL_PACK, Hand
from kozyr.rules.games.penki_kirciai.board import PenkiBoard
from kozyr.rules.games.penki_kirciai.game import PenkiKirciai
from kozyr.rules.games.penki_kirciai.options import PenkiOptions

_CALLS = {"stop": (PASS,), "jink": (CALL,)}


class PenkiAdapter(SpoilFiveAdapter[PenkiBoard]):
    training_deals = 4_000_000

    def table(self, board: PenkiBoard) -> PenkiDeal:
        deal: PenkiDeal = new_deal(PenkiKirciai.name)
        rules = board.options
        self.set_up(deal, board)
        deal.needs[: board.seats] = [ceil((rules.target - s) / board.stake) for s in board.scores]
        deal.jink, deal.jinker = rules.jink, NOBODY
        return deal

    def stakes(self, board: PenkiBoard) -> Array:
        return stakes_of(board)

    def chances(self, board: PenkiBoard) -> Array:
        return chances_of(board)

    def steps(self, board: PenkiBoard, hand: Hand, action: Action) -> tuple[int, ...]:
        return _CALLS.get(verb_of(action)) or super().steps(board, hand, action)

    def practice_board(self, random: Random) -> PenkiBoard:
        shared, is_level = practice_rules(random), random.random() < 0.5
        players = shared["players"]
        target = random.choice((30, 999)) if is_level else (players - 1) * random.randint(1, 7)
        rules = PenkiOptions(target=target, jink=random.random() < 0.9, **shared)
        scores = tuple(
            0 if is_level else random.randrange(0, target, players - 1) for _ in range(players)
        )
        facts = {"turn_up": random.choice(FULL_PACK)}
        return PenkiKirciai().open_board(rules, random.randrange(players), scores, facts, None)


ADAPTER = PenkiAdapter()
