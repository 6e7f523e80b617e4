"""Dealing the next deal of a match."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from kozyr.rules.board import Facts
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
    return _dealt(
        game, options, shuffle.pack(game.pack(options), len(earlier) + 1), dealer, scores, carried
    )


def duplicate_deal(game: Game[Any], options: Options, shuffle: Shuffle, board: int) -> Deal:
    """A deal that stands alone. A void pack gives way to the one numbered 1,000 higher."""
    dealer, scores = (board - 1) % game.seats(options), (0,) * game.sides(options)
    packs = (shuffle.pack(game.pack(options), number) for number in count(board, 1000))
    deals = (_dealt(game, options, pack, dealer, scores, {}) for pack in packs)
    return next(deal for deal in deals if deal.result is None)


def _dealt(
    game: Game[Any],
    options: Options,
    pack: Sequence[Card],
    dealer: int,
    scores: tuple[int, ...],
    carried: Facts | None,
) -> Deal:
    hands, rest = deal_out(pack, game.packets(options), game.seats(options), dealer)
    board = game.open_board(options, dealer, scores, game.dealt_facts(rest, carried), hands)
    stock = tuple(rest[len(rest) - board.stock :])  # Any turn-up came off the top.
    return Deal(game.name, hands, hands, board, stock)
