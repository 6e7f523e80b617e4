"""What the networks are told about a deal of Kozel, besides the hands."""

from kozyr.bots.games.kozel.expert.kernel import CLUB_QUEEN, SHAMOK, KozelDeal, is_under_lead_ban
from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import FIRST_PLAIN, SUITS, TRUMPS
from kozyr.bots.search.facts import note_cards, note_voids, standing
from kozyr.bots.search.intrinsics import first, last, size
from kozyr.bots.search.network import Workspace, end_group, note, note_one_of


@subroutine
def note_table(deal: KozelDeal, space: Workspace, out: int) -> None:
    seat = deal.turn
    note_cards(space, out)
    for step in range(3):
        other = (seat + 1 + step) & 3
        # Those who have played to this trick are a different matter from those who have not.
        start = (step + deal.laid >= 3) * 5
        note_voids(space, deal.denied[other], start)
        if deal.offered[other]:
            note(space, start + 4)
        end_group(space, 10)
        _note_play_of(space, deal, other, out)
    _note_trick(space, deal)
    _note_score(space, deal)
    note_one_of(space, _hunt(deal) * 5 + min(size(deal.hands[seat] & TRUMPS), 4), 25)


@subroutine
def note_world(deal: KozelDeal, space: Workspace) -> None:
    _note_score(space, deal)
    shamok = queen = 0
    for step in range(4):
        hand = deal.hands[(deal.turn + step) & 3] if deal.catch else 0
        shamok += (step + 1) * (hand >> SHAMOK & 1)
        queen += (step + 1) * (hand >> CLUB_QUEEN & 1)
    note_one_of(space, shamok * 5 + queen if shamok and queen else 0, 25)
    note_one_of(space, size(deal.hands[deal.turn]), 10)


@subroutine
def _note_play_of(space: Workspace, deal: KozelDeal, other: int, out: int) -> None:
    """Whoever has played a high card of a suit may well have no lower one."""
    for suit in range(4):
        shed, may_hold = deal.shed[other] & SUITS[suit], out & SUITS[suit] & ~deal.denied[other]
        if shed and may_hold:
            lower, has_led = min(size(may_hold >> last(shed)), 3), deal.leads[other] & shed != 0
            note(space, ((space.places[suit] * 4 + lower) * 2 + has_led) * 2 + (size(shed) > 1))
    end_group(space, 64)
    if other == deal.shower and deal.shown & out:
        note(space, standing(first(deal.shown & out), out))
    end_group(space, 10)


@subroutine
def _note_trick(space: Workspace, deal: KozelDeal) -> None:
    holder = (deal.holder - deal.turn) & 3 if deal.laid else 0
    kind = (deal.led < FIRST_PLAIN) + (deal.best < FIRST_PLAIN) if deal.laid else 0
    note_one_of(space, (deal.laid * 4 + holder) * 3 + kind, 48)
    note_one_of(space, min(deal.trick_points // 3, 10) * 2 + (holder == 2), 22)
    for side in (deal.turn & 1, 1 - (deal.turn & 1)):
        note_one_of(space, (deal.points[side] + deal.trick_points + 4) // 5, 21)


@subroutine
def _note_score(space: Workspace, deal: KozelDeal) -> None:
    for side in (deal.turn & 1, 1 - (deal.turn & 1)):
        points = deal.points[side] + 0
        note_one_of(space, (points + 2) // 3 + 1 if deal.tricks[side] else 0, 34)
        note_one_of(space, (points + 14) // 15, 8)
        note_one_of(space, deal.needs[side] - 1, 6)
    ban = 2 if deal.first_deal else is_under_lead_ban(deal, deal.turn) * 1
    note_one_of(space, ban * 4 + size(deal.pack) // 4 - 6, 12)
    if deal.catch_ends_match:
        note(space, 0)
    end_group(space, 1)


@subroutine
def _hunt(deal: KozelDeal) -> int:
    """0 when no catch is left to come; otherwise, which of the two cards this hand holds."""
    both = 1 << SHAMOK | 1 << CLUB_QUEEN
    gone = deal.played & ~(1 << deal.best if deal.laid else 0)
    return 1 + (deal.hands[deal.turn] & both) if deal.catch and not gone & both else 0
