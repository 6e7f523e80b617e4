"""What the networks are told about a deal of Burkozel, besides the hands."""

from kozyr.bots.games.burkozel.expert.kernel import BurkozelDeal
from kozyr.bots.games.burkozel.expert.sets import BURA, SEIZE, THROW, cards_in, points_among
from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import (
    FIRST_PLAIN,
    NOBODY,
    SUITS,
    TOPS,
    TRUMPS,
    beating,
    left_of,
    place_of,
)
from kozyr.bots.search.facts import note_cards, richness, sorted_suit, standing
from kozyr.bots.search.intrinsics import first, last, size
from kozyr.bots.search.network import Workspace, end_group, note, note_of_option, note_one_of

# Trumps, and the cards with points. Of the others it is enough to know how many are left.
_NOTABLE = TRUMPS | int(sum(0b11111 << top for top in TOPS[:4]))
_ACES_AND_TENS = int(sum(0b11 << top for top in TOPS[:4]))
_LEADS, _BEATS, _THROWS = range(3)
# Where each group of an action's facts starts.
_STANDING, _KIND, _KEPT, _POINTS, _DANGER = 108, 270, 284, 348, 378


@subroutine
def note_table(deal: BurkozelDeal, space: Workspace, out: int) -> None:
    known = deal.played | deal.thrown[deal.turn]
    note_cards(space, out & _NOTABLE)
    _note_stock(space, deal)
    thrown = deal.thrown[0] | deal.thrown[1] | deal.thrown[2] | deal.thrown[3]
    note_one_of(space, size(thrown & ~known), 20)
    note_one_of(space, size(out & TRUMPS) * 12 // max(1, size(out)), 9)
    _note_trick(space, deal, known)
    _note_piles(space, deal, known)
    other = left_of(deal, deal.turn)
    for _ in range(deal.seats - 1):
        note_one_of(space, (deal.declined[other] + 4) // 5, 6)
        other = left_of(deal, other)
    end_group(space, 6 * (4 - deal.seats))
    if deal.turn_up_drawer != NOBODY and out >> deal.turn_up & 1:
        step = (deal.turn_up_drawer - deal.turn + deal.seats) % deal.seats
        note(space, step * 10 + standing(deal.turn_up, deal.pack & ~known))
    end_group(space, 40)


@subroutine
def note_world(deal: BurkozelDeal, space: Workspace) -> None:
    _note_stock(space, deal)
    _note_piles(space, deal, deal.pack)
    note_cards(space, deal.undrawn & (TRUMPS | _ACES_AND_TENS))
    note_one_of(space, (points_among(deal.undrawn) + 5) // 6, 20)


@subroutine
def _note_stock(space: Workspace, deal: BurkozelDeal) -> None:
    rounds = size(deal.undrawn) // deal.seats
    note_one_of(space, (deal.seats - 2) * 15 + rounds, 45)
    note_one_of(space, (deal.open_throws * 2 + deal.combinations) * 2 + deal.bura, 8)
    if rounds:
        note(space, deal.turn_up * 3 + min((rounds - 1) // 2, 2))
    end_group(space, 27)


@subroutine
def _note_trick(space: Workspace, deal: BurkozelDeal, known: int) -> None:
    lying = deal.down[0] | deal.down[1] | deal.down[2] | deal.down[3]
    holder = (deal.holder - deal.turn + deal.seats) % deal.seats if deal.laid else 0
    is_partners = deal.seats == 4 and holder == 2
    note_cards(space, deal.heading & (deal.heading - 1))
    note_one_of(space, ((deal.seats - 2) * 4 + deal.laid) * 4 + holder, 48)
    note_one_of(space, size(deal.heading) * 2 + is_partners, 10)
    note_one_of(space, min((points_among(lying & known) + 2) // 3, 12) * 2 + is_partners, 26)


@subroutine
def _note_piles(space: Workspace, deal: BurkozelDeal, known: int) -> None:
    """From the side of the player to act, with only the points that are known."""
    lead = 0
    for step in range(deal.sides):
        side = (deal.turn + step) % deal.sides
        points = points_among(deal.piles[side] & known & _NOTABLE)
        lead += -points if step else points * (deal.sides - 1)
        note_one_of(space, (points + 2) // 3 + 1 if deal.tricks[side] else 0, 34)
        note_one_of(space, (points + 9) // 10, 11)
        note_one_of(space, (size(deal.piles[side] & ~known) + 1) // 2, 8)
        note_one_of(space, deal.needs[side] - 1, 6)
    end_group(space, 59 * (3 - deal.sides))
    note_one_of(space, (lead // (deal.sides - 1) + 63) // 6, 22)


@subroutine
def note_action(deal: BurkozelDeal, space: Workspace, action: int, out: int) -> None:
    if action == BURA:
        note_of_option(space, _KIND + 13)
        return
    cards = cards_in(deal.hands[deal.turn], action)
    verb = _THROWS if action & THROW else _BEATS if deal.laid and action != SEIZE else _LEADS
    note_of_option(space, _KIND + (12 if action == SEIZE else verb * 4 + size(cards) - 1))
    note_of_option(space, _KEPT + _shape(deal.hands[deal.turn] ^ cards))
    note_of_option(space, _POINTS + verb * 10 + min((points_among(cards) + 2) // 3, 9))
    if verb != _THROWS and (verb == _LEADS or deal.laid < deal.seats - 1):
        danger = _danger(first(cards), out) * 7 + _danger(last(cards), out)
        note_of_option(space, _DANGER + (size(cards) - 1) * 49 + danger)
    while cards:
        card = first(cards)
        cards &= cards - 1
        note_of_option(space, (verb * 4 + sorted_suit(space, card)) * 9 + place_of(card))
        kind = (verb * 2 + (card < FIRST_PLAIN)) * 9 + min(standing(card, out), 8)
        note_of_option(space, _STANDING + kind * 3 + richness(deal, card))


@subroutine
def _shape(kept: int) -> int:
    longest = max(size(kept & SUITS[1]), size(kept & SUITS[2]), size(kept & SUITS[3]))
    return (size(kept) * 4 + size(kept & TRUMPS)) * 4 + longest


@subroutine
def _danger(card: int, out: int) -> int:
    """From 0 to 6, by the share of the unseen cards that beat it."""
    return min((size(out & beating(card)) * 12 + size(out) - 1) // max(1, size(out)), 6)
