"""Prepared deals of Burkozel, and how a person makes an action of several cards."""

import kozyr
from kozyr.rules.actions import PLAY, cards_of, verb_of
from kozyr.rules.games.burkozel.pack import PACK

# Hearts are trumps. Seat 0 can cover four spades, and the others can cover them in turn.
FOUR_SETS = "AS 7H 8H 9C / 6S 7S 8S 9S / TS JS QS KS / 6D 7D 8D AC"
ALL_BEAT = "AH TH KH QH / 6S 7S 8S 9S / TS JS QS KS / AS 7H 8H 9H"


def burkozel_deal(hands, actions="", leader=1, scores=None, doubled=False, **options):
    """The 6♥ is turned up, and the stock is the rest of the pack in order."""
    dealt = [hand.split() for hand in hands.split("/")]
    stock = [card for card in PACK if card not in (*hands.split(), "6H")]
    return kozyr.read_position(
        {
            "game": "burkozel",
            "options": options,
            "dealer": (leader - 1) % len(dealt),
            "hands": dealt,
            "turn_up": "6H",
            "stock": stock,
            "doubled": doubled,
            "actions": actions.split(),
            **({"scores": scores} if scores else {}),
        }
    )


def button_for(action):
    return f"[data-action={'confirm' if verb_of(action) == PLAY else verb_of(action)}]"


def pick(player, *cards):
    for card in cards:
        player.press(f"[data-card='{card}'][aria-disabled=false]")


def picked(player):
    pressed = player["[data-card][aria-pressed=true]"]
    return sorted(pressed.evaluate_all("all => all.map(card => card.dataset.card)"))


def make(player, action):
    pick(player, *cards_of(action))
    with player.until_the_hand_changes():
        player.press(button_for(action))
        if player["[data-action=throw-anyway]"].count():
            player.call("throw-anyway")
