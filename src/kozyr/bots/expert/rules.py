"""The compiled rules of whichever game a deal belongs to."""

from kozyr.bots.expert.compiled import Array, kernel, piece
from kozyr.bots.expert.deal import ANY_CARD, KOZEL, UNDECIDED, Deal, suit_of
from kozyr.bots.expert.kozel import rules as kozel
from kozyr.bots.expert.luck import Luck, some_of
from kozyr.bots.expert.machine import first, size
from kozyr.bots.expert.penki_kirciai import rules as penki

OUTCOMES = penki.SPOILT + 1
# Card points count a little for their own sake, so that a decided deal is still played properly.
CARD_POINT = 0.002


@piece
def begin(deal: Deal) -> None:
    if deal.game == KOZEL:
        kozel.begin(deal)
    else:
        penki.begin(deal)


@piece
def legal(deal: Deal) -> int:
    return kozel.legal(deal) if deal.game == KOZEL else penki.legal(deal)


@piece
def play(deal: Deal, action: int) -> None:
    if deal.game == KOZEL:
        kozel.play(deal, action)
    else:
        penki.play(deal, action)


@piece
def is_over(deal: Deal) -> bool:
    return deal.outcome != UNDECIDED


@piece
def points_of(deal: Deal, card: int) -> int:
    return kozel.POINTS[card] if deal.game == KOZEL else 0


@piece
def payoff(deal: Deal, stakes: Array, seat: int) -> float:
    """What a finished deal is worth to a seat. `stakes` has a row for each outcome."""
    ahead = deal.points[seat & 1] - deal.points[1 - (seat & 1)]
    worth: float = stakes[deal.outcome, seat] + CARD_POINT * ahead / 2
    return worth


@piece
def choices(deal: Deal) -> int:
    """The legal actions, with only the lowest of each run of cards that are as good as another."""
    actions = legal(deal)
    in_play = deal.pack & ~deal.played | (1 << deal.best if deal.laid else 0)
    cards = actions & ANY_CARD & ~deal.special
    while cards & (cards - 1):
        card = first(cards)
        cards &= cards - 1
        lower = in_play & suit_of(card) & -(2 << card)
        if cards & lower & -lower and points_of(deal, card) == points_of(deal, first(lower)):
            actions ^= 1 << card
    return actions


@piece
def stand_in(actions: int, action: int) -> int:
    """The one of these `choices` that is as good as a legal action."""
    return first(actions & -(1 << action))


@piece
def deal_out(deal: Deal, luck: Luck) -> None:
    """Deal the hands at a table that has everything else."""
    left = deal.pack
    each = size(left) // 4 if deal.game == KOZEL else 5
    if deal.game != KOZEL:
        left ^= 1 << deal.turn_up
    for seat in range(deal.seats):
        deal.hands[seat] = left if size(left) == each else some_of(luck, left, each)
        left ^= deal.hands[seat]
    begin(deal)


@kernel
def open_deal(deal: Deal) -> int:
    """`begin`, for Python to call. Returns the legal actions."""
    begin(deal)
    return legal(deal)


@kernel
def advance(deal: Deal, action: int) -> int:
    """`play`, for Python to call. Returns the legal actions."""
    play(deal, action)
    return legal(deal)
