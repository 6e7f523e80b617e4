"""A deal of Burkozel: leading, beating or throwing, seizing, drawing, and bura."""

from dataclasses import dataclass
from itertools import combinations
from typing import Self

from kozyr.rules.actions import PLAY, Action, action_of, cards_of, verb_of
from kozyr.rules.board import SHOWDOWN, Board, Facts, Result
from kozyr.rules.cards import UNSEEN, Card, Hand, Suit
from kozyr.rules.errors import Reason, reason
from kozyr.rules.frozen import changed
from kozyr.rules.games.burkozel.options import BurkozelOptions
from kozyr.rules.games.burkozel.pack import FULL_HAND, high_to_low, points_in
from kozyr.rules.games.burkozel.scoring import (
    Pile,
    match_winner,
    penalties_for_bura,
    penalties_for_play,
)
from kozyr.rules.games.burkozel.sets import covering, is_bura, is_combination, is_one_suit
from kozyr.rules.transfers import TRICK, TURN_UP, Transfer
from kozyr.rules.tricks import Trick

THROW, SEIZE, BURA = "throw", "seize", "bura"


@dataclass(frozen=True, kw_only=True)
class BurkozelBoard(Board):
    most_cards = FULL_HAND

    options: BurkozelOptions
    turn_up: Card
    turn_up_drawer: int | None = None
    """None while it lies under the stock."""
    hand_size: int = FULL_HAND
    """Everybody's, as this trick began."""
    heading: Hand = ()
    """The cards that head the trick, in the order in which they lie."""
    bura_seat: int | None = None

    @property
    def trumps(self) -> Suit:
        return self.turn_up[1]

    @property
    def verbs(self) -> tuple[str, ...]:
        if self.phase != "play":
            return ()
        has_full_hand = self.hand_size == FULL_HAND
        is_short_lead = 0 < len(self.heading) < FULL_HAND
        allowed = {
            PLAY: True,
            THROW: bool(self.trick),
            SEIZE: self.options.combinations and has_full_hand and is_short_lead,
            BURA: self.options.bura and has_full_hand,
        }
        return tuple(verb for verb in allowed if allowed[verb])

    def is_open(self, verb: str) -> bool:
        return verb != THROW or self.options.throw == "up"

    def facts(self) -> Facts:
        return {"turn_up": self.turn_up, "doubled": self.doubled}

    def carried(self) -> Facts:
        is_eggs = self.result is not None and self.result.kind == "eggs"
        return {"doubled": is_eggs and self.options.eggs == "double"}

    @property
    def credited(self) -> tuple[int, ...]:
        if self.result is None or self.result_seat is not None:
            return super().credited
        before, after = self.scores, self.result.scores
        sides = map(self.side_of, range(self.seats))
        return tuple(seat for seat, side in enumerate(sides) if after[side] == before[side])

    def card_points(self, trick: Trick) -> int:
        return points_in(trick.cards)

    def why_won(self, trick: Trick) -> str:
        return "unbeaten" if trick.winner == trick.plays[0].seat else "last_to_beat"

    def may_lead(self, cards: Hand) -> bool:
        return is_one_suit(cards) or (
            self.options.combinations and is_combination(cards, self.trumps)
        )

    def would_beat(self, cards: Hand) -> bool:
        return covering(cards, self.heading, self.ranking) is not None

    def legal(self, hand: Hand) -> tuple[Action, ...]:
        if not (verbs := self.verbs):
            return ()
        actions = self._answers(hand) if self.trick else self._leads(hand)
        if SEIZE in verbs and is_combination(hand, self.trumps):
            actions.append(action_of(SEIZE, hand))
        if BURA in verbs and is_bura(hand, self.trumps):
            actions.append(BURA)
        return tuple(actions)

    def is_possible(self, action: Action) -> bool:
        verb, cards = verb_of(action), cards_of(action)
        if verb not in self.verbs or len(cards) > self.hand_size:
            return False
        if verb == BURA:
            return not cards
        if self.is_open(verb) and len(set(cards) - {UNSEEN}) < len(cards):
            return False
        if verb == SEIZE:
            return is_combination(cards, self.trumps)
        if not self.trick:
            return self.may_lead(cards)
        return len(cards) == len(self.heading) and (verb == THROW or self.would_beat(cards))

    def _leads(self, hand: Hand) -> list[Action]:
        sets = (cards for size in range(len(hand)) for cards in combinations(hand, size + 1))
        return [action_of(PLAY, cards) for cards in sets if self.may_lead(cards)]

    def _answers(self, hand: Hand) -> list[Action]:
        sets = list(combinations(hand, len(self.heading)))
        beats = [action_of(PLAY, cards) for cards in sets if self.would_beat(cards)]
        return beats + [action_of(THROW, cards) for cards in sets]

    def objection(self, hand: Hand, action: Action) -> Reason:
        verb = verb_of(action)
        if verb == BURA:
            return self._bura_objection(action)
        if not self.trick:
            return self._lead_objection(verb)
        if verb == SEIZE:
            return self._seize_objection()
        if verb not in (PLAY, THROW):
            return reason("beat_or_throw", "It is your turn to beat or to throw.")
        if len(cards_of(action)) != (count := len(self.heading)):
            return reason(
                "as_many", f"Put down as many cards as were led: {count}.", count=f"{count}"
            )
        return reason(
            "cover_each",
            "To beat, cover each card with a higher one of its suit, or a plain card with a trump.",
        )

    def _lead_objection(self, verb: str) -> Reason:
        if verb != PLAY:
            return reason("your_lead", "It is your turn to lead.")
        if self.options.combinations:
            return reason("lead_suit_or_combination", "Lead cards of one suit, or a combination.")
        return reason("lead_one_suit", "Lead cards of one suit.")

    def _seize_objection(self) -> Reason:
        if not self.options.combinations:
            return reason("no_combinations", "This table plays without combinations.")
        if len(self.heading) == FULL_HAND:
            return reason("seize_short_lead", "A lead of four cards cannot be seized.")
        return reason(
            "not_combination",
            "Seize with a whole hand of four cards that is a molodka, four ends or a moskva.",
        )

    def _bura_objection(self, action: Action) -> Reason:
        if not self.options.bura:
            return reason("no_bura", "This table plays without bura.")
        if cards_of(action):
            return reason("unreadable", "Say just bura, and name no cards.")
        return reason("not_bura", "A bura is four trumps.")

    def _after(self, action: Action) -> Self:
        verb, cards = verb_of(action), cards_of(action)
        if verb == BURA:
            return self._bura_shown()
        if verb == SEIZE:
            return self._taken_back()._led(cards)
        if verb == THROW:
            return self._laid_together(cards, heads=False)._settled()
        return self._beaten(cards)._settled() if self.trick else self._led(cards)

    def _led(self, cards: Hand) -> Self:
        return self._headed(high_to_low(cards, self.ranking))

    def _beaten(self, cards: Hand) -> Self:
        """The cards are listed in the order of those that they cover, which a client shows."""
        covers = covering(cards, self.heading, self.ranking)
        assert covers is not None
        return self._headed(covers)

    def _headed(self, cards: Hand) -> Self:
        return changed(self._laid_together(cards, heads=True), heading=cards)

    def _settled(self) -> Self:
        """Once all have answered, the last to beat takes the trick, and all draw."""
        if len(self.trick) < len(self.heading) * self.seats:
            return self
        left = self.hand_size - len(self.heading)
        board = changed(self._gathered(), heading=(), hand_size=left)._replenished()
        return board if board.hand_size else changed(board, phase=SHOWDOWN)

    def _replenished(self) -> Self:
        """One card at a time, from the trick's winner. The stock always goes round evenly."""
        board = self
        while board.hand_size < FULL_HAND and board.turn_up_drawer is None:
            for step in range(self.seats):
                board = board._next_card_drawn((self.turn + step) % self.seats)
            board = changed(board, hand_size=board.hand_size + 1)
        return board

    def _next_card_drawn(self, seat: int) -> Self:
        if self.stock:
            return self._drawn(seat)
        return changed(self, turn_up_drawer=seat)._moved(Transfer((self.turn_up,), TURN_UP, seat))

    def _bura_shown(self) -> Self:
        """The call names no cards, so the board learns them at the showdown. All see them."""
        hand = (UNSEEN,) * FULL_HAND
        board = changed(self._laid_together(hand, heads=True), transfers=())
        shown = Transfer(hand, self.turn, TRICK)
        return changed(board, phase=SHOWDOWN, bura_seat=self.turn)._moved(shown)

    def piles(self) -> list[Pile]:
        """By side. Until the showdown, only the cards that were played face up have points."""
        taken: list[list[int]] = [[] for _ in self.scores]
        for trick in self.tricks:
            taken[self.side_of(trick.winner)].append(self.card_points(trick))
        return [Pile(sum(tricks), len(tricks)) for tricks in taken]

    def _scored_at_showdown(self) -> Self:
        piles = self.piles()
        if self.bura_seat is None:
            bura, next_leader = None, self.tricks[-1].winner
            kind, penalties = penalties_for_play(piles)
        else:
            bura, next_leader = self.side_of(self.bura_seat), self.bura_seat
            kind, penalties = penalties_for_bura(bura, len(piles))
        times = 2 if self.doubled else 1
        scores = tuple(old + new * times for old, new in zip(self.scores, penalties, strict=True))
        winner = None
        if max(scores) >= self.options.target:
            winner = match_winner(scores, piles, bura, self.side_of(self.left_of(self.dealer)))
        next_dealer = (next_leader - 1) % self.seats
        return self._ended(Result(kind, scores, next_dealer, winner), self.bura_seat)
