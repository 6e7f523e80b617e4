"""A recorded match in words, for a terminal."""

from collections.abc import Sequence

from kozyr.club.records.writing import RecordPlayer
from kozyr.rules.actions import PLAY, Action, cards_of, verb_of
from kozyr.rules.cards import show_card
from kozyr.rules.deal import Deal
from kozyr.rules.games import GAMES


def names_of(players: Sequence[RecordPlayer]) -> list[str]:
    """Each with its seat, since two bots or two guests may share a name."""
    plain = (
        each["name"] or (f"{each['bot']} bot" if each["bot"] else "Player") for each in players
    )
    return [f"{name} ({seat})" for seat, name in enumerate(plain)]


def shown(action: Action) -> str:
    cards, verb = map(show_card, cards_of(action)), verb_of(action)
    return " ".join(cards if verb == PLAY else (verb, *cards))


def side_names(deal: Deal, names: Sequence[str]) -> list[str]:
    game = GAMES[deal.game]
    sides = game.sides(game.read_options(deal.position()["options"]))
    return [" and ".join(names[side::sides]) for side in range(sides)]


def ending(deals: Sequence[Deal], names: Sequence[str]) -> str:
    result = deals[-1].result
    if result is None or result.match_winner is None:
        return "The record ends with no winner."
    return f"The match is won by {side_names(deals[-1], names)[result.match_winner]}."
