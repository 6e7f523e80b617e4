"""A toy game that leans on every seam: a stock, leads of several cards, and face-down cards.

Each player holds three cards, and the turn-up, which names trumps, is drawn last. Lead any cards of
one suit. The others beat them one for one, or `throw` as many face down. A hand of one suit may
`seize` a shorter lead, and two aces may `show`, which wins the deal. Otherwise most aces taken
scores the `stake`, which a tie raises.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations

from kozyr.rules.actions import PLAY, action_of, cards_of, verb_of
from kozyr.rules.board import SHOWDOWN, Board, Result
from kozyr.rules.cards import SUITS, UNSEEN, suit_cards
from kozyr.rules.errors import reason
from kozyr.rules.fields import optional, read_card, read_number, required
from kozyr.rules.frozen import changed
from kozyr.rules.game import Game, Preset
from kozyr.rules.options import Options, option
from kozyr.rules.transfers import TURN_UP, Transfer
from kozyr.rules.tricks import Ranking

RANKS, HAND = "AKQJT9", 3
PACK = tuple(card for suit in SUITS for card in suit_cards(RANKS, suit))


@cache
def ranking_for(trumps):
    plain = {suit: suit_cards(RANKS, suit) for suit in SUITS if suit != trumps}
    return Ranking(suit_cards(RANKS, trumps), plain)


def is_one_suit(cards):
    return len({card[1] for card in cards}) == 1


@dataclass(frozen=True)
class ToyOptions(Options):
    target: int = option(3, range(1, 100))
    players: int = option(2, range(2, 4))


@dataclass(frozen=True, kw_only=True)
class ToyBoard(Board):
    most_cards = HAND

    turn_up: str
    stake: int
    held: int = HAND
    """By each player, between tricks."""
    is_turn_up_drawn: bool = False

    @property
    def verbs(self):
        return (PLAY, "throw", "seize", "show") if self.trick else (PLAY, "show")

    @property
    def heading(self):
        return [card for seat, card in self.trick if seat == self.best.seat]

    def is_open(self, verb):
        return verb != "throw"

    def facts(self):
        return {"turn_up": self.turn_up, "stake": self.stake}

    def carried(self):
        return {"stake": self.stake + 1 if self.result.kind == "tie" else 1}

    def card_points(self, trick):
        return sum(card[0] == "A" for card in trick.cards)

    def legal(self, hand):
        is_flush = len(hand) == HAND and is_one_suit(hand)
        calls = ["show"] if sum(card[0] == "A" for card in hand) > 1 else []
        if not self.trick:
            sets = (cards for size in range(HAND) for cards in combinations(hand, size + 1))
            return (*(action_of(PLAY, cards) for cards in sets if is_one_suit(cards)), *calls)
        if is_flush and len(self.heading) < HAND:
            calls.append(action_of("seize", hand))
        sets = list(combinations(hand, len(self.heading)))
        beats = (action_of(PLAY, cards) for cards in sets if self._covers(cards))
        return (*beats, *(action_of("throw", cards) for cards in sets), *calls)

    def _covers(self, cards):
        orders = permutations(cards)
        return any(all(map(self.ranking.beats, order, self.heading)) for order in orders)

    def objection(self, hand, action):
        return reason("not_now", "Lead one suit, and then beat every card or throw as many.")

    def _after(self, action):
        verb, cards = verb_of(action), cards_of(action)
        if verb == "show":
            return changed(self._laid_together((UNSEEN,) * self.held, heads=True), phase=SHOWDOWN)
        board = self._taken_back() if verb == "seize" else self
        board = board._laid_together(cards, heads=verb != "throw")
        if len(board.trick) < len(cards) * self.seats:
            return board
        board = changed(board._gathered(), held=self.held - len(cards))._refilled()
        return board if board.held else changed(board, phase=SHOWDOWN)

    def _refilled(self):
        board = self
        while board.held < HAND and not board.is_turn_up_drawn:
            for step in range(self.seats):
                board = board._with_a_card_for((self.turn + step) % self.seats)
            board = changed(board, held=board.held + 1)
        return board

    def _with_a_card_for(self, seat):
        if self.stock:
            return self._drawn(seat)
        return changed(self, is_turn_up_drawn=True)._moved(Transfer((self.turn_up,), TURN_UP, seat))

    def _scored_at_showdown(self):
        aces = [0] * self.seats
        for trick in self.tricks:
            aces[trick.winner] += self.card_points(trick)
        dealer = self.left_of(self.dealer)
        if not self.trick and aces.count(max(aces)) > 1:
            return self._ended(Result("tie", self.scores, dealer, None))
        seat = self.best.seat if self.trick else aces.index(max(aces))
        scores = tuple(score + self.stake * (at == seat) for at, score in enumerate(self.scores))
        winner = seat if scores[seat] >= self.options.target else None
        return self._ended(Result("shown" if self.trick else "win", scores, dealer, winner), seat)


class Toy(Game):
    name = "toy"
    title = "Toy"
    options = ToyOptions
    seat_counts = range(2, 4)
    presets = (Preset("usual", 2),)
    feats = ("win",)
    quick_tables = ((2, {}),)
    rated_targets = range(3, 10)
    round_options = {"target": 99}  # noqa: RUF012
    longest_round = 9
    bye_a_deal = 0.5

    def worth(self, scores):
        return list(scores)

    def sides(self, options):
        return options.players

    def pack(self, options):
        return PACK

    def ladders(self):
        return {"spades": ranking_for("S")}

    def packets(self, options):
        return (1,) * HAND

    def dealt_facts(self, rest, carried):
        return {"turn_up": rest[0], **(carried or {})}

    def open_board(self, options, dealer, scores, fields, hands):
        turn_up = read_card(required(fields, "turn_up"), '"turn_up"')
        return ToyBoard(
            options=options,
            ranking=ranking_for(turn_up[1]),
            seats=options.players,
            dealer=dealer,
            scores=scores,
            phase="play",
            turn=(dealer + 1) % options.players,
            stock=len(PACK) - HAND * options.players - 1,
            turn_up=turn_up,
            stake=read_number(optional(fields, "stake", 1), '"stake"', below=1000),
        )
