"""Positions written the way a player would give them."""

from functools import partial

import pytest

import kozyr
from kozyr.rules.cards import FULL_PACK

NOBODY_OFFERS = "pass pass pass pass "


def cards(text):
    return set(text.split())


def kozel_position(
    hands, actions="", *, dealer=3, scores=(0, 0), first_deal=False, doubled=False, **options
):
    """Hands are parted by "/". Seat 0 leads unless the dealer is changed."""
    hands = [hand.split() for hand in hands.split("/")]
    return {
        "game": "kozel",
        "options": {"cards": 4 * len(hands[0]), **options},
        "dealer": dealer,
        "scores": list(scores),
        "first_deal": first_deal,
        "doubled": doubled,
        "hands": hands,
        "actions": actions.split(),
    }


def kozel(hands, actions="", **rest):
    return kozyr.read_position(kozel_position(hands, actions, **rest))


def kozel_play(hands, actions="", **rest):
    """A deal in which nobody has offered a last trump."""
    return kozel(hands, NOBODY_OFFERS + actions, **rest)


def penki(hands, turn_up, actions="", *, game="penki-kirciai", scores=None, **options):
    """Hands are parted by "/". The last seat deals, so seat 0 leads."""
    hands = [hand.split() for hand in hands.split("/")]
    return kozyr.read_position(
        {
            "game": game,
            "options": options,
            "dealer": len(hands) - 1,
            "scores": scores,
            "hands": hands,
            "turn_up": turn_up,
            "actions": actions.split(),
        }
    )


twenty_five = partial(penki, game="twenty-five")


def penki_trick(trick, trumps, hand=(), **options):
    """A deal in which `trick` has been played, and the next seat, if any, holds `hand`.

    A short hand is filled up with cards that are neither trumps nor of the led suit.
    """
    spare = [card for card in FULL_PACK if card not in (*trick, *hand)]
    turn_up = next(card for card in spare if card[1] == trumps)
    spare.remove(turn_up)
    led = trick[0][1] if trick else None
    idle = [card for card in spare if card[1] not in (trumps, led) and card != "AH"]
    hands = [[card] for card in trick] + ([[*hand, *idle[: 5 - len(hand)]]] if hand else [])
    if len(hands) == 1:
        hands.append([])
    # Whoever did not follow must not be dealt a card that could have, so they are served first.
    for held in sorted(hands, key=lambda held: (len(held) < 5, not set(held) <= set(idle))):
        free = [card for card in (*idle, *spare) if not any(card in each for each in hands)]
        held += list(dict.fromkeys(free))[: 5 - len(held)]
    text = "/".join(" ".join(held) for held in hands)
    return penki(text, turn_up, " ".join(trick), robbing=False, **options)


def played_out(deal):
    """The deal's end, when everyone takes the first legal action."""
    while deal.result is None:
        deal = deal.play(deal.legal[0])
    return deal


def refusal(deal, action):
    with pytest.raises(kozyr.IllegalAction) as caught:
        deal.play(action)
    return str(caught.value)
