"""A club player: a few firm habits, and a weighing of the cards that they leave."""

from random import Random

from kozyr.bots.games.kozel.counting import Count
from kozyr.bots.games.kozel.hand_over import accept_or_decline, offer_or_pass
from kozyr.bots.games.kozel.weighing import Scales
from kozyr.rules.actions import Action
from kozyr.rules.cards import Card
from kozyr.rules.games.kozel.board import KozelBoard, partner_of
from kozyr.rules.games.kozel.pack import CLUB_QUEEN, points
from kozyr.rules.seat_view import SeatView

_SURE = 1 - 1e-9
_RICH = 10


def choose(view: SeatView[KozelBoard], random: Random) -> Action:
    board = view.board
    if board.phase == "last_trump":
        return offer_or_pass(view)
    if board.phase == "answer":
        return accept_or_decline(view)
    cards = _minding_the_catch(view)
    if len(cards) == 1:
        return cards[0]
    scales = Scales(view, Count(view))
    if board.trick:
        cards = _following(view, cards, scales)
    # Of equal cards `max` keeps the first, which is the lowest.
    return max(sorted(cards, key=board.ranking.place, reverse=True), key=scales.worth)


def _minding_the_catch(view: SeatView[KozelBoard]) -> list[Card]:
    """Catch the opponents' queen, and never lay one's own under their shamok."""
    board, cards = view.board, list(view.legal)
    theirs = [card for seat, card in board.trick if seat != partner_of(view.seat)]
    if board.options.catch:
        if CLUB_QUEEN in theirs and board.options.shamok in cards:
            return [board.options.shamok]
        if board.options.shamok in theirs:
            return [card for card in cards if card != CLUB_QUEEN] or cards
    return cards


def _following(view: SeatView[KozelBoard], cards: list[Card], scales: Scales) -> list[Card]:
    board, ranking = view.board, view.board.ranking
    holder, best = ranking.winning(board.trick)
    winners = [card for card in cards if ranking.beats(card, best)]
    losers = [card for card in cards if card not in winners]
    # The queen of clubs is an exception to thrift: she goes home whenever it is safe.
    homing = [card for card in winners if card == CLUB_QUEEN and scales.queen_is_hunted]
    if holder == partner_of(view.seat) and scales.odds(best).stands(best) > _SURE:
        return _for_partner(board, cards, losers) or [*_cheapest(board, winners), *homing]
    if len(board.trick) == board.seats - 1:
        return [*losers, *_cheapest(board, winners), *homing]
    return cards


def _for_partner(board: KozelBoard, cards: list[Card], losers: list[Card]) -> list[Card]:
    """On the partner's sure trick: a plain ace or ten, or else any card that leaves it theirs."""
    plain = board.plain_cards(tuple(cards))
    return [card for card in plain if points(card) >= _RICH] or [
        card for card in cards if card in losers or card in plain
    ]


def _cheapest(board: KozelBoard, winners: list[Card]) -> list[Card]:
    """The lowest card that wins, and any that wins while bringing its own points home."""
    lowest = max(winners, key=board.ranking.place, default=None)
    return [card for card in winners if card == lowest or points(card) >= _RICH]
