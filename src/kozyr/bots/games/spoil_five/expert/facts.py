"""What the policy is told about the cards and the robbing."""

from kozyr.bots.games.spoil_five.expert.kernel import SpoilFiveDeal
from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import NOBODY, TRUMPS
from kozyr.bots.search.facts import note_cards, note_voids, standing
from kozyr.bots.search.network import Workspace, end_group, note, note_one_of

# Another player's part in the trick.
_TO_PLAY, _BEATEN, _WINNING = range(3)
FACTS_OF_ANOTHER = 138


@subroutine
def note_cards_and_seats(deal: SpoilFiveDeal, space: Workspace, out: int) -> None:
    note_cards(space, TRUMPS & deal.pack & ~out & ~deal.hands[deal.turn])
    note_one_of(space, deal.seats - 2, 9)
    note_one_of(space, (deal.seats - 1 - deal.laid) * 2 + (deal.laid == 0), 20)
    note_one_of(space, deal.gathered * 5 + deal.tricks[deal.turn % deal.sides], 25)
    note_one_of(space, deal.any_sole * 2 + (deal.trump_ace == 2), 4)
    if deal.robber == NOBODY and deal.robbing and not deal.gathered:
        note(space, deal.turn_up)
    end_group(space, 14)


@subroutine
def role_of(deal: SpoilFiveDeal, other: int, step: int) -> int:
    """From 0 to 2. `step` is 0 for the next to play."""
    return _TO_PLAY if step < deal.seats - 1 - deal.laid else _BEATEN + (other == deal.holder)


@subroutine
def note_another(
    space: Workspace, deal: SpoilFiveDeal, other: int, role: int, sort: int, danger: int
) -> None:
    """In a group that all the others share. The game has 3 of `sort`, and 4 of `danger`."""
    kind = role * 3 + sort
    note(space, kind * 4 + danger)
    note_voids(space, deal.denied[other], 36 + kind * 4)
    if other == deal.robber:
        shown = (1 << deal.turn_up | 1 << deal.trump_ace) & ~deal.played
        note(space, 72 + kind * 4 + (shown >> deal.trump_ace & 1) * 2 + (shown >> deal.turn_up & 1))
        if shown >> deal.turn_up & 1:
            note(space, 108 + role * 10 + standing(deal.turn_up, deal.pack & ~deal.played))


@subroutine
def least_need(deal: SpoilFiveDeal) -> int:
    """The leading side's, as the deal began."""
    least: int = deal.needs[0]
    for side in range(deal.sides):
        least = min(least, deal.needs[side])
    return least
