"""A card's worth in card points: what it does in this trick, less what it would do if kept."""

from kozyr.bots.games.kozel.counting import Count
from kozyr.bots.games.kozel.odds import TrickOdds
from kozyr.rules.cards import Card, Suit
from kozyr.rules.games.kozel.board import KozelBoard, partner_of
from kozyr.rules.games.kozel.pack import CLUB_QUEEN, points
from kozyr.rules.games.kozel.scoring import HALF_THE_PACK, trick_points
from kozyr.rules.seat_view import SeatView
from kozyr.rules.tricks import TRUMPS

# The weights are in card points, and were tuned by self-play.
# What each player still to come adds to a trick.
LATER_CARD = 2.0
# A kept trump when it is the best, fading with each higher one that the opponents may hold.
BEST_TRUMP = 15.0
TRUMP_FADE = 0.55
# The share of a kept loser's points that is likely to go to the opponents.
PLAIN_AT_RISK = 0.2
TRUMP_AT_RISK = 0.2
# Leading a plain winner now, before it can be trumped.
CASHING = 5.0
# Being rid of a suit with a trump to use on it: by leading it, and by throwing it away.
VOID_BY_LEAD = 7.0
VOID_BY_DISCARD = 7.0
# A trump lead, for each trump that the team has more than the opponents.
DRAWING_TRUMPS = 1.0
# Passing a total that changes the penalty, or taking the trick that averts a penalty of 6.
MILESTONE = 4.0
# The catch itself; keeping the queen while the shamok is against her, or a trump to guard her;
# and keeping the shamok while the queen is against it.
CATCH = 45.0
HUNTED_QUEEN = 45.0
QUEENS_GUARD = 5.0
HUNTING_SHAMOK = 45.0
# Those four count so many times over when a catch ends the match. This one is not tuned.
FOR_THE_MATCH = 3.0


class Scales:
    def __init__(self, view: SeatView[KozelBoard], count: Count) -> None:
        board, seat = view.board, view.seat
        self._board, self._ranking, self._count = board, board.ranking, count
        self._seat, self._hand = seat, view.hand
        self._trumps = board.ranking.of_suit(view.hand, TRUMPS)
        self._others = [(seat + step) % board.seats for step in (1, 2, 3)]
        self._catch_stake = FOR_THE_MATCH if board.catch_ends_match else 1.0
        self._odds: dict[tuple[Suit, int], TrickOdds] = {}
        self._piles = [
            [trick_points(trick) for trick in board.tricks if board.side_of(trick.winner) == side]
            for side in (board.side_of(seat), board.side_of(seat + 1))
        ]

    @property
    def queen_is_hunted(self) -> bool:
        return self._board.options.catch and self._against(self._board.options.shamok) > 0

    def odds(self, card: Card) -> TrickOdds:
        """The odds in the present trick, or in the one that this card would open."""
        trick = self._board.trick
        return self._odds_in(self._ranking.suit_of(trick[0].card if trick else card), len(trick))

    def worth(self, card: Card) -> float:
        catch = CATCH * self._catch_stake * self._catch_odds(card)
        now = self._in_trick(card) + self._for_shape(card) + catch
        return round(now - self._if_kept(card), 9)

    def _odds_in(self, suit: Suit, played: int) -> TrickOdds:
        if (suit, played) not in self._odds:
            later = self._others[: 3 - played]
            self._odds[suit, played] = TrickOdds(self._board, self._count, suit, self._seat, later)
        return self._odds[suit, played]

    def _against(self, card: Card) -> float:
        """The chance that an opponent holds this card."""
        return sum(self._count.chance[seat].get(card, 0.0) for seat in self._others[::2])

    def _in_trick(self, card: Card) -> float:
        trick = self._board.trick
        ours = self._chance_of_trick(card)
        on_table = points(card) + sum(points(play.card) for play in trick)
        gain, loss = (self._taking(on_table, pile) for pile in self._piles)
        to_come = LATER_CARD * (3 - len(trick))
        return ours * (gain + to_come) - (1 - ours) * (loss + to_come)

    def _chance_of_trick(self, card: Card) -> float:
        trick, odds = self._board.trick, self.odds(card)
        holder, best = self._ranking.winning(trick) if trick else (self._seat, card)
        if self._ranking.beats(card, best):
            holder, best = self._seat, card
        if holder not in (self._seat, partner_of(self._seat)):
            return odds.rescue(best)
        return odds.stands(best) * odds.partner_stays_under(best) + odds.rescue(best)

    def _taking(self, taken: int, pile: list[int]) -> float:
        """What a trick of so many points is worth to the team with this pile."""
        safe_at, total = self._board.options.safe_at, sum(pile)
        marks = (safe_at, HALF_THE_PACK, HALF_THE_PACK + 1, 2 * HALF_THE_PACK + 1 - safe_at)
        passed = sum(total < mark <= total + taken for mark in marks)
        needs_points = self._board.options.six_for == "no-points"
        averts_six = not pile or (needs_points and total == 0 < taken)
        return taken + MILESTONE * (passed + (averts_six and len(self._hand) <= 3))

    def _for_shape(self, card: Card) -> float:
        """What playing the card does for the rest of the hand."""
        suit, is_lead = self._ranking.suit_of(card), not self._board.trick
        if suit == TRUMPS:
            return self._for_leading_trumps() if is_lead else 0.0
        can_trump_later = bool(self._trumps and self._count.out[suit])
        shortness = can_trump_later / len(self._ranking.of_suit(self._hand, suit))
        if is_lead:
            return VOID_BY_LEAD * shortness + CASHING * self.odds(card).stands(card)
        return VOID_BY_DISCARD * shortness

    def _for_leading_trumps(self) -> float:
        out = self._count.out[TRUMPS]
        theirs = sum(map(self._against, out))
        surplus = len(self._trumps) + len(out) - 2 * theirs
        return DRAWING_TRUMPS * surplus * min(1.0, theirs)

    def _catch_odds(self, card: Card) -> float:
        """The chance of a catch in this trick: positive for catching, negative for being caught."""
        options, count, odds = self._board.options, self._count, self.odds(card)
        if not options.catch:
            return 0.0
        if card == CLUB_QUEEN:
            return -sum(
                count.chance[seat].get(options.shamok, 0.0) * odds.may_trump(seat)
                for seat in odds.opponents
            )
        trump_led = self._ranking.is_trump(self._board.trick[0].card if self._board.trick else card)
        if card != options.shamok or not trump_led:
            return 0.0
        guards = [trump for trump in count.out[TRUMPS] if trump != CLUB_QUEEN]
        return sum(
            count.chance[seat].get(CLUB_QUEEN, 0.0) * count.lacks(seat, guards)
            for seat in odds.opponents
        )

    def _if_kept(self, card: Card) -> float:
        suit = self._ranking.suit_of(card)
        if suit == TRUMPS:
            higher = self._ranking.trumps[: self._ranking.place(card)]
            wins: float = TRUMP_FADE ** sum(map(self._against, higher))
            own_points = points(card) * (wins - TRUMP_AT_RISK * (1 - wins))
            return BEST_TRUMP * wins + own_points + self._catch_stake * self._for_the_catch(card)
        held = self._ranking.of_suit(self._hand, suit)
        # Each round of a suit is likelier than the last to be trumped.
        rounds_first = sum(self._ranking.beats(other, card) for other in held)
        wins = self._odds_in(suit, 0).stands(card) * 0.5 ** (1 + rounds_first)
        return points(card) * (wins - PLAIN_AT_RISK * (1 - wins))

    def _for_the_catch(self, trump: Card) -> float:
        """The queen is a burden while the shamok is out, the more so with few guards."""
        options = self._board.options
        if options.catch and trump == options.shamok:
            return HUNTING_SHAMOK * self._against(CLUB_QUEEN)
        if options.catch and CLUB_QUEEN in self._trumps:
            danger = self._against(options.shamok) / len(self._trumps)
            return danger * (-HUNTED_QUEEN if trump == CLUB_QUEEN else QUEENS_GUARD)
        return 0.0
