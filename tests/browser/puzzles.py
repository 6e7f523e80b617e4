"""Answering a puzzle at the table."""

from kozyr.puzzles.shipped import puzzles_of
from kozyr.rules.actions import cards_of
from tests.browser.burkozel import button_for


def puzzle_on_show(player, game):
    player["[data-card]"].first.wait_for()
    return puzzles_of(game)[player["[data-puzzle]"].get_attribute("data-puzzle")]


def give(player, action):
    """On a touch screen."""
    cards = cards_of(action)
    for card in cards:
        player.press(f"[data-card='{card}'][aria-disabled=false]")
    if player[".of-sets"].count():
        player.press(button_for(action))
        if player["[data-action=throw-anyway]"].count():
            player.call("throw-anyway")
    else:
        player.call("confirm" if cards else action)
