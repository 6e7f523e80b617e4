"""The rules of Burkozel on bitboards. A test holds them equal to `kozyr.rules`."""

from typing import Annotated

from kozyr.bots.games.burkozel.expert.sets import (
    BURA,
    POINTS,
    SEIZE,
    THROW,
    WHOLE_HAND,
    cards_in,
    covers,
    is_combination,
    is_one_suit,
    points_among,
    set_of,
)
from kozyr.bots.search.compiled import Array, Flag, Small, Whole, subroutine
from kozyr.bots.search.deal import (
    NOBODY,
    PLAYING,
    TRUMPS,
    UNDECIDED,
    Deal,
    deal_hands,
    draw_card,
    gather,
    left_of,
    suit_of,
)
from kozyr.bots.search.intrinsics import first, size
from kozyr.bots.search.rng import Rng, any_of
from kozyr.bots.search.worlds import Evidence
from kozyr.rules.games.burkozel.pack import FULL_HAND
from kozyr.rules.games.burkozel.scoring import SAFE_AT

# An outcome has two bits for each side: half its penalty. Or it is MATCH_WON plus the winner.
MATCH_WON = 64
OUTCOMES = MATCH_WON + 3


class BurkozelDeal(Deal):
    # By seat: its cards in the trick, and all that it has thrown face down.
    down: Annotated[Array, "i8", 4]
    thrown: Annotated[Array, "i8", 4]
    # By side, the cards that it has taken.
    piles: Annotated[Array, "i8", 3]
    heading: Whole
    points: Annotated[Array, "i1", 3]
    scores: Annotated[Array, "i1", 3]
    # By seat: if its last answer was a throw, 1 more than the points that headed the trick.
    declined: Annotated[Array, "i1", 4]
    turn_up: Small
    turn_up_drawer: Small
    target: Small
    doubled: Flag
    open_throws: Flag
    combinations: Flag
    bura: Flag


DEAL = BurkozelDeal


@subroutine
def deal_cards(deal: BurkozelDeal, rng: Rng) -> None:
    cards = deal.pack ^ 1 << deal.turn_up
    deal_hands(deal, rng, cards, FULL_HAND)
    for seat in range(deal.seats):
        cards ^= deal.hands[seat]
    deal.undrawn = cards | 1 << deal.turn_up
    for place in range(deal.stock_size - 1):
        deal.stock[place] = any_of(rng, cards)
        cards ^= 1 << deal.stock[place]


@subroutine
def begin(deal: BurkozelDeal) -> None:
    deal.phase, deal.turn = PLAYING, left_of(deal, deal.dealer)
    deal.turn_up_drawer, deal.outcome = NOBODY, UNDECIDED


@subroutine
def unseen(deal: BurkozelDeal) -> int:
    cards: int = deal.pack & ~deal.played & ~deal.hands[deal.turn] & ~deal.thrown[deal.turn]
    return cards & ~(1 << deal.turn_up) if deal.undrawn else cards


@subroutine
def points_of(deal: BurkozelDeal, card: int) -> int:
    points: int = POINTS[card]
    return points


@subroutine
def points_ahead(deal: BurkozelDeal, seat: int) -> int:
    own, most = seat % deal.sides, 0
    for side in range(deal.sides):
        most = max(most, deal.points[side] if side != own else 0)
    ahead: int = deal.points[own] - most
    return ahead


@subroutine
def legal(deal: BurkozelDeal) -> int:
    hand, led, actions = deal.hands[deal.turn], size(deal.heading), 0
    has_combination = deal.combinations and hand != 0 and is_combination(hand)
    for places in range(1, 1 << size(hand)):
        if not led:
            actions |= is_one_suit(cards_in(hand, places)) << places
        elif size(places) == led:
            actions |= covers(cards_in(hand, places), deal.heading) << places | 1 << THROW + places
    if has_combination and led < FULL_HAND:
        actions |= 1 << (SEIZE if led else WHOLE_HAND)
    if deal.bura and size(hand & TRUMPS) == FULL_HAND:
        actions |= 1 << BURA
    return actions


@subroutine
def _twins(deal: BurkozelDeal) -> int:
    """The places in the hand whose card is as good as the next one, which is lower."""
    hand, twins = deal.hands[deal.turn], 0
    in_play = unseen(deal) | hand | deal.heading | 1 << deal.turn_up
    for place in range(size(hand) - 1):
        card = first(hand)
        hand &= hand - 1
        lower = in_play & suit_of(card) & -(2 << card)
        twins |= (not POINTS[card] and hand & lower & -lower != 0) << place
    return twins


@subroutine
def choices(deal: BurkozelDeal) -> int:
    actions, twins = legal(deal), _twins(deal)
    left = actions if twins else 0
    while left:
        if first(left) & ~(first(left) >> 1) & twins:
            actions ^= left & -left
        left &= left - 1
    return actions


@subroutine
def stand_in(deal: BurkozelDeal, actions: int, action: int) -> int:
    twins, lowest = _twins(deal), action + 0
    while lowest & ~(lowest >> 1) & twins:
        lowest += 1 << first(lowest & ~(lowest >> 1) & twins)
    return lowest


@subroutine
def fitting(deal: BurkozelDeal, evidence: Evidence, index: int) -> int:
    """A hidden throw is in the history as `THROW` alone, and any other action has its cards."""
    hand, kind, cards = deal.hands[deal.turn], evidence.actions[index], evidence.cards[index]
    if cards:
        action: int = 1 << (kind | set_of(hand, cards))
        return 0 if cards & ~hand else action
    kept, fits = set_of(hand, evidence.kept[index]), 0
    for places in range(1, 1 << size(hand)):
        fits |= (size(places) == size(deal.heading) and not places & kept) << THROW + places
    return fits


@subroutine
def play(deal: BurkozelDeal, action: int) -> None:
    seat = deal.turn + 0
    if action == BURA:
        _score(deal, seat % deal.sides)
        return
    if action == SEIZE:
        _take_back(deal)
    cards = cards_in(deal.hands[seat], action)
    if action & THROW:
        deal.declined[seat] = 1 + points_among(deal.heading)
    else:
        deal.heading, deal.holder, deal.best, deal.led = cards, seat, first(cards), first(cards)
        deal.declined[seat] = 0
    if action & THROW and not deal.open_throws:
        deal.thrown[seat] |= cards
    else:
        deal.played |= cards
    deal.hands[seat] ^= cards
    deal.down[seat], deal.laid, deal.turn = cards, deal.laid + 1, left_of(deal, seat)
    if deal.laid == deal.seats:
        _finish_trick(deal)


@subroutine
def _take_back(deal: BurkozelDeal) -> None:
    for seat in range(deal.seats):
        deal.hands[seat] |= deal.down[seat]
        deal.played &= ~deal.down[seat]
        deal.thrown[seat] &= ~deal.down[seat]
        deal.down[seat] = 0
    deal.laid = 0


@subroutine
def _finish_trick(deal: BurkozelDeal) -> None:
    side, seat, cards = deal.holder % deal.sides, deal.holder + 0, 0
    for each in range(deal.seats):
        cards |= deal.down[each]
        deal.down[each] = 0
    deal.piles[side] |= cards
    deal.points[side] += points_among(cards)
    gather(deal, side)
    for _ in range(min(size(cards), size(deal.undrawn))):
        draw_card(deal, seat)
        deal.turn_up_drawer = NOBODY if deal.undrawn else seat
        seat = left_of(deal, seat)
    deal.heading = 0
    if not deal.hands[deal.turn]:
        _score(deal, NOBODY)


@subroutine
def _score(deal: BurkozelDeal, bura: int) -> None:
    most, outcome, has_ended = max(deal.points[0], deal.points[1], deal.points[2]), 0, False
    for side in range(deal.sides):
        halves = 3 if not deal.tricks[side] else 1 if deal.points[side] >= SAFE_AT else 2
        if bura != NOBODY:
            halves = 0 if side == bura else 3
        elif deal.points[side] == most:
            halves = 0
        outcome |= halves << 2 * side
        deal.scores[side] += halves * (4 if deal.doubled else 2)
        has_ended |= deal.scores[side] >= deal.target
    deal.outcome = MATCH_WON + _match_winner(deal, bura) if has_ended else outcome


@subroutine
def _match_winner(deal: BurkozelDeal, bura: int) -> int:
    winner, least = 0, 1 << 30
    for step in range(deal.sides):
        side = (deal.dealer + 1 + step) % deal.sides
        standing = deal.scores[side] * 512 + (side != bura) * 256 - deal.points[side]
        if standing < least:
            winner, least = side, standing
    return winner
