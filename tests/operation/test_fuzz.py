"""The short run. `python -m tests.operation.fuzz` is the long one."""

import pytest

from tests.harness.club import ClubProcess
from tests.operation.fuzz.bystanders import Bystanders
from tests.operation.fuzz.scenes import SCENES
from tests.operation.fuzz.sockets import fuzz_sockets

pytestmark = pytest.mark.slow


def test_no_call_gets_a_5xx_or_disturbs_another_table(tmp_path):
    from tests.operation.fuzz.calls import fuzz_calls  # Schemathesis is slow to import.

    with ClubProcess(tmp_path, "--no-rate-limits") as club, Bystanders(club) as bystanders:
        statuses, failures = fuzz_calls(
            club, bystanders, seed=1, cases=1, spoilt=10, invalid_too=False
        )
    assert failures == []
    reached = [route for route, seen in statuses.items() if min(seen) < 300]
    assert len(reached) > len(statuses) / 2, "Most calls stop at the door."
    assert set(SCENES) - set(reached) == set()


def test_every_socket_message_gets_one_answer_and_disturbs_no_other_table(club):
    with Bystanders(club) as bystanders:
        answers = fuzz_sockets(club, bystanders, seed=1, cases=150)
    assert answers.keys() >= {"ack", "bad_message", "not_your_turn"}
