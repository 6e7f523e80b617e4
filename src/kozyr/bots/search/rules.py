"""The compiled rules of whichever game a deal belongs to.

What has a body here serves a game in which an action is one card, or a call.
"""

from kozyr.bots.search.compiled import Array, kernel, subroutine
from kozyr.bots.search.deal import ANY_CARD, UNDECIDED, Deal, suit_of
from kozyr.bots.search.dispatch import per_game
from kozyr.bots.search.intrinsics import first
from kozyr.bots.search.rng import Rng

# Card points count a little for their own sake, so that a decided deal is still played properly.
CARD_POINT = 0.002


@per_game("kernel")
def deal_cards(deal: Deal, rng: Rng) -> None:
    """Deal the hands at a table that has everything else."""
    raise NotImplementedError


@per_game("kernel")
def begin(deal: Deal) -> None:
    """Open a deal whose cards have just been dealt."""
    raise NotImplementedError


@per_game("kernel")
def legal(deal: Deal) -> int:
    raise NotImplementedError


@per_game("kernel")
def play(deal: Deal, action: int) -> None:
    """If this ends the deal it sets `outcome`."""
    raise NotImplementedError


@per_game("kernel")
def unseen(deal: Deal) -> int:
    """The cards that the other players may still hold."""
    raise NotImplementedError


@per_game("kernel")
def points_of(deal: Deal, card: int) -> int:
    return 0


@per_game("kernel")
def points_ahead(deal: Deal, seat: int) -> int:
    """The card points of the seat's side, less those of its rivals."""
    return 0


@per_game("kernel")
def worth(deal: Deal, stakes: Array, seat: int) -> float:
    """Of a finished deal, by the adapter's `stakes` or `chances`: a row for each outcome."""
    found: float = stakes[deal.outcome, seat]
    return found


@subroutine
def is_over(deal: Deal) -> bool:
    return deal.outcome != UNDECIDED


@subroutine
def payoff(deal: Deal, stakes: Array, seat: int) -> float:
    return worth(deal, stakes, seat) + CARD_POINT * points_ahead(deal, seat) / 2


@per_game("kernel")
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


@per_game("kernel")
def stand_in(deal: Deal, actions: int, action: int) -> int:
    """The one of these `choices` that is as good as a legal action."""
    return first(actions & -(1 << action))


@subroutine
def deal_out(deal: Deal, rng: Rng) -> None:
    deal_cards(deal, rng)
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
