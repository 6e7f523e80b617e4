"""A club player: goes for three tricks when the hand allows, and otherwise spoils."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import comb, prod
from random import Random

from kozyr.bots.games.penki_kirciai.race import Race
from kozyr.bots.games.spoil_five.cards import height, robbery, winners_among
from kozyr.bots.games.spoil_five.counting import Count
from kozyr.rules.actions import Action
from kozyr.rules.cards import Card, is_card
from kozyr.rules.games.penki_kirciai.board import TRICKS_TO_WIN, PenkiBoard
from kozyr.rules.seat_view import SeatView

# How often a rival who could beat a card does so: in this trick, and in some later one.
BEATS_NOW = 0.85
BEATS_LATER = 0.65
# A plain card seldom wins unless it is led. What is left of its chance, with the lead and without.
PLAIN_ON_LEAD = 0.7
PLAIN_OFF_LEAD = 0.35
# A rival's claim on the tricks to come, before adding the chances that it holds trumps.
BARE_CLAIM = 0.25


def choose(view: SeatView[PenkiBoard], random: Random) -> Action:
    board, count = view.board, Count(view)
    if board.phase == "jink":
        return "jink" if _should_jink(view, count) else "stop"
    if call := robbery(view):
        return call
    cards = sorted(filter(is_card, view.legal), key=lambda card: height(card, board.ranking))
    if board.jinker == view.seat:
        return cards[-1]  # The higher card first, to draw the trumps that could beat the other.
    if board.jinker is not None:
        return _against_jink(board, cards)
    # Of equal cards `max` keeps the first, which is the lowest.
    return max(_worth_playing(board, cards), key=_Outlook(view, count).after)


def _should_jink(view: SeatView[PenkiBoard], count: Count) -> bool:
    """A jink risks a sure stake for a second, which is worthless if the first ends the match."""
    ranking, race = view.board.ranking, Race(view.board, view.seat)
    lower = min(view.hand, key=lambda card: height(card, ranking))
    chance = prod(
        1 - max(count.can_beat(seat, card) for card in view.hand) * _survives(view, lower)
        for seat in count.rivals
    )
    return chance * race.swing(view.seat, 2) > race.swing(view.seat)


def _survives(view: SeatView[PenkiBoard], lower: Card) -> float:
    """The chance that a card able to beat `lower` outlasts the lead of the jinker's other card."""
    ranking = view.board.ranking
    draws_trumps = any(ranking.is_trump(card) for card in view.hand if card != lower)
    return 0.6 if draws_trumps and not ranking.is_trump(lower) else 0.9


def _against_jink(board: PenkiBoard, cards: Sequence[Card]) -> Card:
    return (winners_among(cards, board) or cards)[0]


def _worth_playing(board: PenkiBoard, cards: Sequence[Card]) -> Sequence[Card]:
    """Never let a third trick go by, and never pay more for a trick than it costs."""
    winners = winners_among(cards, board)
    if not board.trick or not winners:
        return cards
    losers = [card for card in cards if card not in winners]
    holder = board.ranking.winning(board.trick).seat
    if len(board.trick) == board.seats - 1:
        winners = winners[:1]
    about_to_score = board.tricks_taken(holder) == TRICKS_TO_WIN - 1
    return winners if about_to_score else [card for card in cards if card in winners + losers]


class _Outlook:
    """Weighs a card by who is then likely to reach three tricks, and what that does to the race."""

    def __init__(self, view: SeatView[PenkiBoard], count: Count) -> None:
        board, race = view.board, Race(view.board, view.seat)
        self.board, self.count, self.seat, self.hand = board, count, view.seat, sorted(view.hand)
        self.later = count.rivals[: board.seats - 1 - len(board.trick)]
        self.needs = [TRICKS_TO_WIN - board.tricks_taken(seat) for seat in range(board.seats)]
        self.swings = [race.swing(seat) / race.swing(view.seat) for seat in range(board.seats)]
        self.prospects = {
            card: prod(1 - BEATS_LATER * count.can_beat(seat, card) for seat in count.rivals)
            for card in view.hand
        }
        trumps = board.ranking.trumps
        claims = {
            seat: BARE_CLAIM + count.holds_any(seat, trumps) + count.holds_any(seat, trumps[:5])
            for seat in count.rivals
        }
        self.shares = {seat: claim / sum(claims.values()) for seat, claim in claims.items()}

    def after(self, card: Card) -> float:
        takers = self._takers(card)
        mine = takers.pop(self.seat, 0.0)
        kept = [held for held in self.hand if held != card]
        worth = mine * self._worth(kept, {self.seat: 1.0}, PLAIN_ON_LEAD)
        if theirs := sum(takers.values()):
            takers = {seat: chance / theirs for seat, chance in takers.items()}
            worth += theirs * self._worth(kept, takers, PLAIN_OFF_LEAD)
        return round(worth, 9)

    def _takers(self, card: Card) -> dict[int, float]:
        """Each seat's chance of this trick."""
        if winners_among([card], self.board):
            holder, best = self.seat, card
        else:
            holder, best = self.board.ranking.winning(self.board.trick)
        beats = {
            seat: self._keenness(seat, holder) * self.count.can_beat(seat, best)
            for seat in self.later
        }
        stands = prod(1 - chance for chance in beats.values())
        total = sum(beats.values()) or 1.0
        return {holder: stands} | {seat: (1 - stands) * beats[seat] / total for seat in beats}

    def _keenness(self, seat: int, holder: int) -> float:
        return 1.0 if 1 in (self.needs[seat], self.needs[holder]) else BEATS_NOW

    def _worth(self, kept: list[Card], takers: dict[int, float], plain: float) -> float:
        """The worth of the rest of the deal, in stakes of one's own."""
        is_trump = self.board.ranking.is_trump
        spread = _spread(self.prospects[card] * (1 if is_trump(card) else plain) for card in kept)
        worth = sum(spread[max(0, self.needs[self.seat] - (self.seat in takers)) :])
        for seat, share in self.shares.items():
            need, takes = self.needs[seat], takers.get(seat, 0.0)
            for mine, chance in enumerate(spread[: len(kept) + 2 - need]):
                left = len(kept) - mine
                scores = takes * _at_least(need - 1, left, share)
                scores += (1 - takes) * _at_least(need, left, share)
                worth += chance * scores * self.swings[seat]
        return worth


def _spread(chances: Iterable[float]) -> list[float]:
    """The chances of taking no trick, one, two and so on, from each card's own chance."""
    spread = [1.0]
    for chance in chances:
        pairs = zip([*spread, 0.0], [0.0, *spread], strict=True)
        spread = [same * (1 - chance) + fewer * chance for same, fewer in pairs]
    return spread


@lru_cache(maxsize=512)
def _at_least(need: int, tricks: int, share: float) -> float:
    """The chance of `need` or more out of so many tricks, with this chance of each."""
    return sum(
        comb(tricks, taken) * share**taken * (1 - share) ** (tricks - taken)
        for taken in range(max(0, need), tricks + 1)
    )
