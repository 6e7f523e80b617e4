"""A deal of Kozel: the last trump, the lead, following, and the catch."""

from dataclasses import dataclass
from typing import Self

from kozyr.rules.actions import PLAY, Action, card_of, verb_of
from kozyr.rules.board import Board, Facts, Result
from kozyr.rules.cards import UNSEEN, Card, Hand, is_card
from kozyr.rules.errors import Reason, reason
from kozyr.rules.frozen import changed
from kozyr.rules.games.kozel.options import KozelOptions
from kozyr.rules.games.kozel.pack import CLUB_QUEEN, DIAMOND_ACE
from kozyr.rules.games.kozel.scoring import (
    CATCH_PENALTY,
    Penalty,
    penalty_for,
    raised_to_target,
    scores_after,
    trick_points,
)
from kozyr.rules.transfers import Transfer
from kozyr.rules.tricks import TRUMPS, Trick, must_follow

_VERBS = {"last_trump": ("pass", "offer"), "answer": ("decline", "accept"), "play": (PLAY,)}


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


def _keep_diamond_ace() -> Reason:
    return reason("keep_diamond_ace", "The A♦ opens the match, so you must keep it.")


@dataclass(frozen=True, kw_only=True)
class KozelBoard(Board):
    quiet_calls = ("pass",)

    options: KozelOptions
    first_leader: int | None
    """The holder of the A♦ in a match's first deal; None in the later ones."""
    exchanged: frozenset[int] = frozenset()
    """The teams that have handed over a last trump."""
    shown: Hand = ()
    """The opening leader's cards that were dealt face up, to choose the trump suit."""

    @property
    def first_deal(self) -> bool:
        return self.first_leader is not None

    @property
    def opening_leader(self) -> int:
        return self.left_of(self.dealer) if self.first_leader is None else self.first_leader

    @property
    def catch_ends_match(self) -> bool:
        return self.first_deal and self.options.first_catch == "match"

    @property
    def verbs(self) -> tuple[str, ...]:
        return _VERBS.get(self.phase, ())

    @property
    def in_sorting_pause(self) -> bool:
        return self.phase == "last_trump"

    def facts(self) -> Facts:
        return {"first_deal": self.first_deal, "doubled": self.doubled}

    def announced(self) -> Facts:
        told: Facts = {"first_leader": self.first_leader} if self.first_deal else {}
        return {**told, "shown": list(self.shown)} if self.options.trumps == "shown" else told

    def carried(self) -> Facts:
        kind = self.result.kind if self.result else None
        if kind == "redeal":
            return {"first_deal": self.first_deal, "doubled": self.doubled}
        return {"first_deal": False, "doubled": kind == "eggs" and self.options.eggs == "double"}

    @property
    def credited(self) -> tuple[int, ...]:
        if self.result is None or self.result_seat is not None or self.result.kind == "redeal":
            return super().credited
        spared = [
            after <= before for before, after in zip(self.scores, self.result.scores, strict=True)
        ]
        return tuple(seat for seat in range(self.seats) if spared[self.side_of(seat)])

    def card_points(self, trick: Trick) -> int:
        return trick_points(trick)

    def is_under_lead_ban(self, seat: int) -> bool:
        return not self.first_deal and self.side_of(seat) == self.side_of(self.dealer)

    def plain_cards(self, hand: Hand) -> Hand:
        return self.ranking.not_trumps(hand)

    def legal(self, hand: Hand) -> tuple[Action, ...]:
        if self.trick:
            return self.ranking.following(hand, self.trick[0].card) or hand
        if self.phase == "last_trump":
            return ("pass", *self._offers(self.turn, hand))
        if self.phase == "answer":
            gifts = (card for card in self.plain_cards(hand) if not self._must_keep(card))
            return ("decline", *(f"accept:{card}" for card in gifts))
        if self.first_deal and not self.tricks:
            return (DIAMOND_ACE,) if DIAMOND_ACE in hand else ()
        if self.is_under_lead_ban(self.turn):
            return self.plain_cards(hand) or hand
        return hand

    def early_calls(self, seat: int, hand: Hand) -> tuple[Action, ...]:
        if self.phase == "answer":
            return self.after("decline").early_calls(seat, hand)
        if self.phase != "last_trump":
            return ()
        still_to_ask = (self.dealer - seat) % 4 <= (self.dealer - self.turn) % 4
        return self._offers(seat, hand) if still_to_ask else ()

    def _offers(self, seat: int, hand: Hand) -> tuple[Action, ...]:
        trumps = self.ranking.of_suit(hand, TRUMPS)
        if len(trumps) != 1 or self.side_of(seat) in self.exchanged:
            return ()
        return () if self._must_keep(trumps[0]) else (f"offer:{trumps[0]}",)

    def _must_keep(self, card: Card) -> bool:
        return self.first_deal and card == DIAMOND_ACE

    def objection(self, hand: Hand, action: Action) -> Reason:
        if self.phase == "play":
            return self._play_objection(hand, action)
        verb = verb_of(action)
        if self.phase == "last_trump":
            if verb != "offer":
                return reason("last_trump_first", "First pass, or offer your last trump.")
            if self.side_of(self.turn) in self.exchanged:
                return reason("already_exchanged", "Your team has already handed over a trump.")
            if not card_of(action):
                return reason("unreadable", "Name the trump that you offer, as in offer:JD.")
            if self.ranking.of_suit(hand, TRUMPS) == (card_of(action),):
                return _keep_diamond_ace()
            return reason("not_last_trump", "You may offer a trump only if it is your only one.")
        if verb != "accept":
            return reason("answer_first", "First accept or decline your partner's trump.")
        if self._must_keep(card_of(action)):
            return _keep_diamond_ace()
        return reason("give_back_plain", "You must give back a plain card.")

    def _play_objection(self, hand: Hand, action: Action) -> Reason:
        if not is_card(action):
            return reason("play_a_card", "It is time to play a card.")
        if self.trick:
            return must_follow(self.ranking.suit_of(self.trick[0].card), self.legal(hand))
        if self.first_deal:
            return reason("lead_diamond_ace", "The first deal of a match opens with the A♦.")
        return reason(
            "lead_ban", "Your team dealt, so you may not lead a trump while you hold a plain card."
        )

    def _after(self, action: Action) -> Self:
        if is_card(action):
            return self._laid(action)._settled()
        match verb_of(action):
            case "pass":
                return self._asked(self.turn)
            case "offer":
                return changed(self, phase="answer", turn=partner_of(self.turn))
            case "decline":
                return self._asked(partner_of(self.turn))
        return self._handed_over()._asked(partner_of(self.turn))

    def _handed_over(self) -> Self:
        """The offered trump for the plain card, which only the two partners see."""
        taker, giver = partners = self.turn, partner_of(self.turn)
        return changed(self, exchanged=self.exchanged | {self.side_of(taker)})._moved(
            Transfer((UNSEEN,), giver, taker, seen_by=partners),
            Transfer((UNSEEN,), taker, giver, seen_by=partners),
        )

    def opened_for_play(self) -> Self:
        return changed(self, phase="play", turn=self.opening_leader)

    def voided(self, queens_holder: int | None) -> Self:
        """For four queens in one hand or, with no holder, for want of a trump suit."""
        return self._ended(Result("redeal", self.scores, self.dealer, None), queens_holder)

    def _asked(self, seat: int) -> Self:
        """The dealer is the last to be asked about the last trump."""
        if seat == self.dealer:
            return self.opened_for_play()
        return changed(self, phase="last_trump", turn=self.left_of(seat))

    def _settled(self) -> Self:
        if self.trick[-1].card in (CLUB_QUEEN, self.options.shamok) and self.options.catch:
            holders = {card: seat for seat, card in self.trick}
            catcher, queen = holders.get(self.options.shamok), holders.get(CLUB_QUEEN)
            if queen is not None and catcher not in (None, partner_of(queen)):
                return self._scored(Penalty("catch", self.side_of(queen), CATCH_PENALTY), catcher)
        if len(self.trick) < self.seats:
            return self
        board = self._gathered()
        if len(board.tricks) * self.seats < self.options.cards:
            return board
        return board._scored(penalty_for(board.tricks, self.options))

    def _scored(self, penalty: Penalty | None, seat: int | None = None) -> Self:
        dealer = self.opening_leader  # Whoever opened this deal deals the next.
        if penalty is None:
            deals_again = self.options.eggs_dealer == "same" and not self.first_deal
            dealer = self.dealer if deals_again else dealer
            return self._ended(Result("eggs", self.scores, dealer, None))
        scores = scores_after(self.scores, penalty, self.doubled, self.options)
        if penalty.kind == "catch" and self.catch_ends_match:
            scores = raised_to_target(scores, penalty.team, self.options)
        winner = 1 - penalty.team if scores[penalty.team] >= self.options.target else None
        return self._ended(Result(penalty.kind, scores, dealer, winner), seat)
