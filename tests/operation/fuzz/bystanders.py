"""A match that the fuzzing knows nothing of, and must not disturb."""

from contextlib import ExitStack

from tests.harness.programs import is_over, table_for_two
from tests.harness.records import check_shuffle


class Bystanders:
    def __init__(self, club):
        self._club = club
        self.turns = 0

    def __enter__(self):
        self._table, *self._people = table_for_two(self._club, options={"target": 999})
        self._open = ExitStack()
        self._sockets = [
            self._open.enter_context(each.connect(self._table)) for each in self._people
        ]
        self._by_seat = {socket.state["you"]["seat"]: socket for socket in self._sockets}
        self._state = self._sockets[0].state
        return self

    def take_turn(self):
        """The action is stored straight after the last, so nothing else has touched the table."""
        version = self._state["version"]
        mover = self._by_seat[self._state["view"]["to_act"]]
        mover.until(lambda state: state["version"] >= version)
        ack = mover.act(mover.state["view"]["legal"][0])
        assert ack.get("version") == version + 1, ack
        self._state = mover.until(
            lambda state: state["version"] > version and state["view"]["to_act"] is not None
        )
        self.turns += 1

    def __exit__(self, failure, *_):
        with self._open:
            if not failure:
                for person in self._people:
                    person.web(self._table, "leave").raise_for_status()
                commitment = self._sockets[0].until(is_over)["commitment"]
                check_shuffle(self._people[0].record(self._table), commitment)
