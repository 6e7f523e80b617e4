"""Penki Kirčiai in the research environments."""

from kozyr.envs.spec import Part, Spec
from kozyr.envs.worlds import Worlds
from kozyr.rules.cards import Card
from kozyr.rules.games.penki_kirciai.board import PenkiBoard


class PenkiWorlds(Worlds):
    _board: PenkiBoard

    def _held_or_discarded(self) -> dict[int, Card]:
        robber = self._board.robber
        return {} if robber is None else {robber: self._board.trump_ace}


SPEC = Spec(
    calls=("pass", "stop", "jink", "rob"),
    calls_with_a_card=("rob",),
    parts=(Part("turn_up", "cards", lambda board, card: card == board.turn_up),),
    best_reward=2.0,
    most_calls=2,
    worlds=PenkiWorlds,
)
