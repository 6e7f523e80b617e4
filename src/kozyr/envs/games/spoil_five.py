"""What Penki Kirčiai and Twenty-five share in the research environments."""

from kozyr.envs.spec import Part
from kozyr.envs.worlds import Worlds
from kozyr.rules.cards import Card
from kozyr.rules.games.spoil_five.board import SpoilFiveBoard

TURN_UP = Part("turn_up", "cards", lambda board, card: card == board.turn_up)


class SpoilFiveWorlds(Worlds):
    _board: SpoilFiveBoard

    def _held_or_discarded(self) -> dict[int, Card]:
        robber = self._board.robber
        return {} if robber is None else {robber: self._board.trump_ace}
