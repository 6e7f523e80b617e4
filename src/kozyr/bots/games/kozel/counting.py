"""What a seat can work out about the other hands."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import prod

from kozyr.rules.actions import verb_of
from kozyr.rules.cards import Card, is_card
from kozyr.rules.games.kozel.board import KozelBoard, partner_of
from kozyr.rules.games.kozel.pack import QUEENS
from kozyr.rules.seat_view import SeatView
from kozyr.rules.tricks import TRUMPS

_BALANCING_ROUNDS = 4


@dataclass
class _Holding:
    """So many of a seat's cards are among these."""

    seat: int
    size: int
    cards: set[Card]


class Count:
    """The cards still out, and the chance that each other seat holds each of them."""

    def __init__(self, view: SeatView[KozelBoard]) -> None:
        ranking = view.board.ranking
        gone = {action for _, action in view.moves}.union(view.hand)
        suits = {TRUMPS: ranking.trumps, **ranking.plain}
        self.out = {
            suit: tuple(card for card in cards if card not in gone) for suit, cards in suits.items()
        }
        out = [card for cards in self.out.values() for card in cards]
        others = [seat for seat in range(view.board.seats) if seat != view.seat]
        holdings = [holding for seat in others for holding in _holdings(view, seat, set(out))]
        _eliminate(holdings)
        self.chance = {seat: dict.fromkeys(out, 0.0) for seat in others}
        self._balance(holdings, out)

    def lacks(self, seat: int, cards: Iterable[Card]) -> float:
        """The chance that a seat holds none of these cards."""
        chance = self.chance[seat]
        return prod(1 - chance.get(card, 0.0) for card in cards)

    def _balance(self, holdings: list[_Holding], out: list[Card]) -> None:
        """Scale by turns, until each hand has its size and each card is in one hand."""
        rows = [(self.chance[each.seat], each.size, sorted(each.cards)) for each in holdings]
        for chance, _, cards in rows:
            chance.update(dict.fromkeys(cards, 1.0))
        left, across, right = self.chance.values()
        for _ in range(_BALANCING_ROUNDS):
            for chance, size, cards in rows:
                scale = size / (sum(chance[card] for card in cards) or 1.0)
                for card in cards:
                    chance[card] *= scale
            for card in out:
                total = (left[card] + across[card] + right[card]) or 1.0
                left[card] /= total
                across[card] /= total
                right[card] /= total


def _holdings(view: SeatView[KozelBoard], seat: int, out: set[Card]) -> list[_Holding]:
    """A seat's hand, in two parts if the number of its trumps is known."""
    board = view.board
    played = [action for actor, action in view.moves if actor == seat and is_card(action)]
    size = board.options.cards // board.seats - len(played)
    cards = out - _shown_out(board, seat) - _fourth_queen(view, seat, played)
    if seat != partner_of(view.seat):
        cards -= given_to_partner(view)
    if not _may_hold_the_shown(board, seat):
        cards.difference_update(board.shown)
    trumps = trumps_after_hand_over(view, seat)
    if trumps is None:
        return [_Holding(seat, size, cards)]
    trumps = max(0, min(size, trumps - len(board.ranking.of_suit(played, TRUMPS))))
    plain = cards.difference(board.ranking.trumps)
    return [_Holding(seat, trumps, cards - plain), _Holding(seat, size - trumps, plain)]


def _may_hold_the_shown(board: KozelBoard, seat: int) -> bool:
    """The cards that chose the trumps stay where they were dealt, unless one was handed over."""
    leader = board.opening_leader
    return seat == leader or (seat == partner_of(leader) and board.side_of(seat) in board.exchanged)


def _shown_out(board: KozelBoard, seat: int) -> set[Card]:
    ranking, denied = board.ranking, set[Card]()
    for plays in (*(trick.plays for trick in board.tricks), board.trick):
        if card := dict(plays).get(seat):
            led = ranking.suit_of(plays[0].card)
            if ranking.suit_of(card) != led:
                denied.update(ranking.plain.get(led, ranking.trumps))
            elif plays[0].seat == seat and led == TRUMPS and board.is_under_lead_ban(seat):
                denied.update(*ranking.plain.values())
    return denied


def _fourth_queen(view: SeatView[KozelBoard], seat: int, played: list[Card]) -> set[Card]:
    """Four queens would have voided the deal, unless one of them was handed over."""
    missing = set(QUEENS).difference(played)
    accepted = any(actor == seat and verb_of(action) == "accept" for actor, action in view.moves)
    return missing if len(missing) == 1 and not accepted else set()


def given_to_partner(view: SeatView[KozelBoard]) -> set[Card]:
    played = {action for _, action in view.moves}
    return set(view.dealt) - set(view.hand) - played


def trumps_after_hand_over(view: SeatView[KozelBoard], seat: int) -> int | None:
    """An offer shows exactly one trump. A pass shows nothing, since anyone may pass."""
    calls = [(actor, verb_of(action)) for actor, action in view.moves if not is_card(action)]
    if (seat, "offer") not in calls:
        return None
    return 1 + ((seat, "accept") in calls) - ((partner_of(seat), "accept") in calls)


def _eliminate(holdings: list[_Holding]) -> None:
    """A full hand holds nothing more, and a hand with no choice left takes its cards from all."""
    before = None
    while before != (now := sum(len(holding.cards) for holding in holdings)):
        before = now
        for holding in holdings:
            others = [other for other in holdings if other is not holding]
            only_here = holding.cards.difference(*(other.cards for other in others))
            if len(only_here) == holding.size:
                holding.cards = only_here
            elif len(holding.cards) == holding.size:
                for other in others:
                    other.cards -= holding.cards
