"""Which suit is trumps in a deal, below the permanent trumps."""

from collections.abc import Mapping
from typing import Any

from kozyr.rules.cards import Hand, Suit
from kozyr.rules.errors import BadPosition
from kozyr.rules.fields import check_from_pack, read_card, read_list, required
from kozyr.rules.games.kozel.options import KozelOptions
from kozyr.rules.games.kozel.pack import pack_of, permanent_trumps

MOST_SHOWN = 3


def shown_from(dealt: Hand, options: KozelOptions) -> Hand:
    """The cards that are dealt face up: as far as the first that is not a permanent trump."""
    permanent = permanent_trumps(options.lowest_rank)
    last = next((at for at, card in enumerate(dealt) if card not in permanent), MOST_SHOWN)
    return dealt[: min(last + 1, MOST_SHOWN)]


def read_shown(view: Mapping[str, Any], options: KozelOptions) -> Hand:
    listed = read_list(required(view, "shown"), '"shown"')
    shown = tuple(read_card(card, '"shown"') for card in listed)
    check_from_pack(shown, pack_of(options.cards, options.lowest_rank))
    is_whole = len(shown) == MOST_SHOWN or (shown and suit_of_deal(shown, options))
    if not is_whole or shown != shown_from(shown, options):
        raise BadPosition(
            f'"shown" must have up to {MOST_SHOWN} cards, and end with the first that is not a '
            "permanent trump."
        )
    return shown


def suit_of_deal(shown: Hand, options: KozelOptions) -> Suit | None:
    """None if only permanent trumps were shown. Nothing is shown in a first deal."""
    if options.trumps == "clubs":
        return "C"
    if not shown:
        return "D"
    return None if shown[-1] in permanent_trumps(options.lowest_rank) else shown[-1][1]
