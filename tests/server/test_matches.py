import pytest

import kozyr
from tests.harness.programs import Program


@pytest.mark.parametrize(("game", "target"), [("kozel", 12), ("penki-kirciai", 9)])
def test_a_program_plays_a_whole_match_against_bots(club, game, target):
    ona = Program(club)
    seats = ["me", "bot:easy", "bot:normal", "bot:normal"]
    table = ona.create(game, seats, options={"target": target})
    with ona.connect(table) as socket:
        last = socket.play_out()

    record = ona.get(f"/api/tables/{table}/record").json()
    deals = [kozyr.read_position(position) for position in record["deals"]]
    assert last["status"] == "finished"
    assert len(deals) == last["deal_number"]
    assert list(deals[-1].result.scores) == last["previous_deal"]["result"]["scores"]
    assert max(deals[-1].result.scores) >= target
