"""Dealing the next deal of a match."""

from collections.abc import Sequence
from typing import Any

from kozyr.rules.cards import Card, Hand
from kozyr.rules.deal import Deal
from kozyr.rules.game import Game
from kozyr.rules.options import Options
from kozyr.rules.shuffle import Shuffle


def deal_out(
    pack: Sequence[Card], packets: Sequence[int], seats: int, dealer: int
) -> tuple[tuple[Hand, ...], Sequence[Card]]:
    """The hands, dealt clockwise from the dealer's left, and the rest of the pack."""
    hands: list[Hand] = [()] * seats
    for packet in packets:
        for step in range(1, seats + 1):
            hands[(dealer + step) % seats] += tuple(pack[:packet])
            pack = pack[packet:]
    return tuple(hands), pack


def next_deal(game: Game[Any], options: Options, shuffle: Shuffle, earlier: Sequence[Deal]) -> Deal:
    """The deal that follows the `earlier` ones of a match, all of them finished."""
    seats = game.seats(options)
    if earlier:
        result, carried = earlier[-1].result, earlier[-1]._board.carried()
        assert result is not None
        dealer, scores = result.next_dealer, result.scores
    else:
        dealer, scores, carried = shuffle.first_dealer(seats), (0,) * game.sides(options), None
    pack = shuffle.pack(game.pack(options), len(earlier) + 1)
    hands, rest = deal_out(pack, game.packets(options), seats, dealer)
    board = game.open_board(options, dealer, scores, game.dealt_facts(rest, carried), hands)
    return Deal(game.name, hands, hands, board)
