"""Setting up a deal of Kozel."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from kozyr.rules.board import Facts
from kozyr.rules.cards import Card, Hand
from kozyr.rules.fields import read_flag, read_seat
from kozyr.rules.game import Game, Preset, UsualTournament
from kozyr.rules.games.kozel.board import KozelBoard
from kozyr.rules.games.kozel.options import KozelOptions
from kozyr.rules.games.kozel.pack import DIAMOND_ACE, QUEENS, pack_of, ranking_for
from kozyr.rules.games.kozel.trump_suit import read_shown, shown_from, suit_of_deal
from kozyr.rules.options import OptionValue
from kozyr.rules.tricks import Ranking

SEATS = 4
_TULA: dict[str, OptionValue] = {
    "trumps": "shown",
    "low_rank": "6",
    "six_for": "no-points",
    "eggs": "double",
}


def _first_leader(fields: Mapping[str, Any], hands: Sequence[Hand] | None) -> int | None:
    if not read_flag(fields, "first_deal"):
        return None
    if hands is None:
        return read_seat(fields, "first_leader", SEATS)
    return next(seat for seat, hand in enumerate(hands) if DIAMOND_ACE in hand)


def _shown(
    options: KozelOptions, seat: int, fields: Mapping[str, Any], hands: Sequence[Hand] | None
) -> Hand:
    if options.trumps != "shown" or read_flag(fields, "first_deal"):
        return ()
    return read_shown(fields, options) if hands is None else shown_from(hands[seat], options)


class Kozel(Game[KozelOptions]):
    name = "kozel"
    title = "Kozel"
    options = KozelOptions
    seat_counts = range(SEATS, SEATS + 1)
    presets = (
        Preset("32", SEATS),
        Preset("24", SEATS, {"cards": 24}),
        Preset("sixes", SEATS, {"cards": 24, "low_rank": "6"}),
        Preset("nizhny", SEATS, {"cards": 36}),
        Preset("tula", SEATS, _TULA),
        Preset("khvalyonka", SEATS, {**_TULA, "cards": 28, "safe_at": 30, "last_trump": False}),
    )
    scores_penalties = True
    feats = ("win", "catch", "lyusya", "eggs")
    tournaments = (
        UsualTournament("day", "19:00"),
        UsualTournament("sunday", "17:00", {"format": "duplicate", "rounds": 2}),
    )
    quick_tables = ((SEATS, {}),)
    rated_targets = range(8, 49)
    round_options = MappingProxyType({"target": 48, "lyusya_reset": False, "first_catch": "four"})
    longest_round = 7
    bye_a_deal = 1.0

    def worth(self, scores: Sequence[int]) -> list[float]:
        return [-penalty for penalty in scores]

    def sides(self, options: KozelOptions) -> int:
        return 2

    def pack(self, options: KozelOptions) -> tuple[Card, ...]:
        return pack_of(options.cards, options.lowest_rank)

    def ladders(self) -> dict[str, Ranking]:
        return {"usual": ranking_for(32, "7"), "hearts": ranking_for(32, "6", "H")}

    def packets(self, options: KozelOptions) -> tuple[int, ...]:
        return (1,) * (options.cards // SEATS)

    def dealt_facts(self, rest: Sequence[Card], carried: Facts | None) -> Facts:
        return {"first_deal": True} if carried is None else carried

    def open_board(
        self,
        options: KozelOptions,
        dealer: int,
        scores: tuple[int, ...],
        fields: Mapping[str, Any],
        hands: Sequence[Hand] | None,
    ) -> KozelBoard:
        left = (dealer + 1) % SEATS
        shown = _shown(options, left, fields, hands)
        suit = suit_of_deal(shown, options)
        board = KozelBoard(
            options=options,
            ranking=ranking_for(options.cards, options.lowest_rank, suit),
            seats=SEATS,
            dealer=dealer,
            scores=scores,
            phase="last_trump",
            turn=left,
            first_leader=_first_leader(fields, hands),
            doubled=read_flag(fields, "doubled"),
            shown=shown,
        )
        if suit is None:
            return board.voided(None)
        for seat, hand in enumerate(hands or ()):
            if all(queen in hand for queen in QUEENS):
                return board.voided(seat)
        return board if options.last_trump else board.opened_for_play()
