"""The rules of Twenty-five on bitboards. A test holds them equal to `kozyr.rules`.

Scores are in tricks, and the best trump counts as one.
"""

from kozyr.bots.games.spoil_five.expert.kernel import (
    SpoilFiveDeal,
    begin,
    deal_cards,
    legal,
    rob_or_lay,
    unseen,
)
from kozyr.bots.search.compiled import Array, Flag, Small, subroutine
from kozyr.bots.search.deal import FIRST_PLAIN, MOST_SEATS, UNDECIDED
from kozyr.rules.games.spoil_five.board import TRICKS

__all__ = ["DEAL", "begin", "deal_cards", "legal", "play", "unseen", "worth"]

# An outcome is the side that has won the match, or this.
GOES_ON = MOST_SEATS
# There are too many ways to share the tricks for a row each. So the stakes have, by side, its odds
# of the match after each number of tricks; and by seat, the zero and the unit of its chance.
ZERO, UNIT = TRICKS + 2, TRICKS + 3


class TwentyFiveDeal(SpoilFiveDeal):
    scores_best_trump: Flag
    # The highest trump in the tricks so far, or else `FIRST_PLAIN`; and its player.
    best_trump: Small
    best_trumps_player: Small


DEAL = TwentyFiveDeal


@subroutine
def still_needs(deal: TwentyFiveDeal, seat: int) -> int:
    side = seat % deal.sides
    tricks: int = deal.needs[side] - deal.tricks[side]
    return tricks


@subroutine
def play(deal: TwentyFiveDeal, action: int) -> None:
    if not rob_or_lay(deal, action):
        return
    if deal.best < deal.best_trump:
        deal.best_trump, deal.best_trumps_player = deal.best, deal.holder
    _see_if_won(deal, deal.holder)
    if deal.outcome == UNDECIDED and deal.gathered == TRICKS:
        deal.outcome = GOES_ON
        if deal.scores_best_trump and deal.best_trump < FIRST_PLAIN:
            deal.tricks[deal.best_trumps_player % deal.sides] += 1
            _see_if_won(deal, deal.best_trumps_player)


@subroutine
def _see_if_won(deal: TwentyFiveDeal, seat: int) -> None:
    if still_needs(deal, seat) <= 0:
        deal.outcome = seat % deal.sides


@subroutine
def worth(deal: TwentyFiveDeal, stakes: Array, seat: int) -> float:
    own = seat % deal.sides
    chance = 1.0 * (deal.outcome == own)
    if deal.outcome == GOES_ON:
        total = 0.0
        for side in range(deal.sides):
            total += stakes[deal.tricks[side], side]
        chance = stakes[deal.tricks[own], own] / total
    scaled: float = (chance - stakes[ZERO, seat]) / stakes[UNIT, seat]
    return scaled
