"""What a seat has seen of a deal of Burkozel, as evidence of how it was dealt."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from random import Random

from kozyr.bots.games.burkozel.expert import sets
from kozyr.bots.search.compiled import duplicate, kernel
from kozyr.bots.search.deal import Deal, bits_of
from kozyr.bots.search.inference import draw_past, fitting
from kozyr.bots.search.intrinsics import first
from kozyr.bots.search.rng import Rng, rng_from
from kozyr.bots.search.rules import is_over, play
from kozyr.bots.search.stock import Draw, set_draws
from kozyr.bots.search.worlds import Evidence
from kozyr.rules.actions import PLAY, cards_of, verb_of
from kozyr.rules.cards import UNSEEN, Card
from kozyr.rules.errors import BadPosition
from kozyr.rules.games.burkozel.board import SEIZE, THROW, BurkozelBoard
from kozyr.rules.games.burkozel.pack import FULL_HAND, PACK
from kozyr.rules.seat_view import SeatView

KINDS = {PLAY: 0, THROW: sets.THROW, SEIZE: sets.SEIZE}
# Earlier actions say little about a hand that has been drawn anew, and only make worlds scarce.
_TRICKS_JUDGED = 2


def evidence_of(view: SeatView[BurkozelBoard], numbers: Mapping[Card, int]) -> Evidence:
    evidence, board = Evidence.new(), view.board
    shown = [bits_of(set(cards_of(action)) - {UNSEEN}, numbers) for _, action in view.moves]
    evidence.length, evidence.hand_size = len(shown), FULL_HAND
    judged_from = len(shown) - _TRICKS_JUDGED * board.seats - 1
    later = [0] * board.seats
    is_taken_back, tricks = False, _trick_of_each_move(view)
    for index, (seat, action) in reversed(list(enumerate(view.moves))):
        evidence.actions[index], evidence.cards[index] = KINDS[verb_of(action)], shown[index]
        evidence.chosen[index] = seat != view.seat and index >= judged_from
        is_taken_back &= tricks[index] == tricks[min(index + 1, len(shown) - 1)]
        evidence.kept[index] = 0 if is_taken_back else later[seat]
        is_taken_back |= verb_of(action) == SEIZE
        later[seat] |= shown[index]
    hand = bits_of(view.hand, numbers)
    evidence.hidden = bits_of(PACK, numbers) & ~reduce(
        or_, shown, hand | 1 << numbers[board.turn_up]
    )
    _note_draws(evidence, view, _seen_by_trick(view, tricks, shown, hand))
    return evidence


def _trick_of_each_move(view: SeatView[BurkozelBoard]) -> list[int]:
    tricks, trick, laid = [], 0, 0
    for _, action in view.moves:
        tricks.append(trick)
        laid = 1 if verb_of(action) == SEIZE else laid + 1
        if laid == view.board.seats:
            trick, laid = trick + 1, 0
    return tricks


def _seen_by_trick(
    view: SeatView[BurkozelBoard], tricks: list[int], shown: list[int], hand: int
) -> list[list[int]]:
    """For each trick, the present one too, the cards that each seat was seen with."""
    seen = [[0] * view.board.seats for _ in range(len(view.board.tricks) + 1)]
    for (seat, _), trick, cards in zip(view.moves, tricks, shown, strict=True):
        seen[trick][seat] |= cards
    seen[-1][view.seat] |= hand
    return seen


def _note_draws(evidence: Evidence, view: SeatView[BurkozelBoard], seen: list[list[int]]) -> None:
    seats = view.board.seats
    stock, draws = len(PACK) - FULL_HAND * seats, list[Draw]()
    evidence.laid[:seats] = seen[0]
    for trick, seen_next in zip(view.board.tricks, seen[1:], strict=True):
        for drawn in range(min(len(trick.plays), stock - len(draws))):
            held = FULL_HAND - len(trick.plays) // seats + drawn // seats + 1
            draws.append(Draw((trick.winner + drawn) % seats, held, 0))
        for place in range(len(draws) - seats, len(draws)):
            draw = draws[place]
            draws[place] = draw._replace(seen_next=draw.seen_next | seen_next[draw.seat])
    set_draws(evidence, draws)


@kernel
def _replayed(world: Deal, evidence: Evidence, rng: Rng) -> bool:
    if not draw_past(world, evidence, rng):
        return False
    for index in range(evidence.length):
        fits = fitting(world, evidence, index)
        if not fits or is_over(world):
            return False
        play(world, first(fits))
    return not is_over(world)


def some_world(start: Deal, evidence: Evidence, seat: int, hand: int) -> Deal:
    """As it may be now. What the viewer knows is the same in all of them."""
    world = duplicate(start)
    if not _replayed(world, evidence, rng_from(Random(0))) or world.hands[seat] != hand:
        raise BadPosition("No deal has these actions and leaves this hand.")
    return world
