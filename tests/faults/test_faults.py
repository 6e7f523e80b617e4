"""The short run. `python -m tests.faults` is the long one, which also times the tables' pauses."""

import copy
import sys
from dataclasses import replace

import pytest

from tests.faults import faults
from tests.faults.recount import check_ratings, check_standings
from tests.faults.traffic import check_actions

pytestmark = pytest.mark.slow


def survives(rig, fault):
    return faults.suffer(rig, fault, times=1, tables=3, seed=1).counts


@pytest.fixture(scope="module")
def killed_twice(tmp_path_factory):
    with faults.one_node(tmp_path_factory.mktemp("killed")) as rig:
        return faults.suffer(rig, faults.only_node_killed, times=2, tables=2, rated=1, seed=1)


def test_the_only_node_is_killed_amid_rated_matches_and_a_tournament(killed_twice):
    assert all(killed_twice.counts[what] for what in ("repeated", "rated", "tournaments"))


def test_the_recount_notices_a_rated_match_that_is_lost_or_doubled(killed_twice):
    [(profiles, records)] = killed_twice.careers
    for counted in (records[1:], [records[0], *records]):
        with pytest.raises(AssertionError):
            check_ratings(profiles, counted)


def test_the_recount_notices_a_wrong_score_or_trophy(killed_twice):
    held = killed_twice.tournaments.finished[0]
    told = copy.deepcopy(held.told)
    told["standings"][0]["score"] += 1
    with pytest.raises(AssertionError):
        check_standings(told, held.records, held.trophies)
    with pytest.raises(AssertionError):
        check_standings(held.told, held.records, {"nobody": [1]})


@pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux to limit one process's disk.")
def test_the_disk_is_full(tmp_path):
    with faults.one_node_on_a_small_disk(tmp_path) as rig:
        assert survives(rig, faults.disk_filled)["acknowledged"]
        assert "The database has failed" in rig.nodes[0].output


@pytest.fixture(scope="module")
def beside_a_deaf_client(club):
    return faults.suffer(faults.Rig([club]), faults.client_stops_reading, times=1, tables=2, seed=1)


def test_a_client_that_stops_reading_holds_up_no_table(beside_a_deaf_client):
    assert beside_a_deaf_client.counts["matches"] >= 2


def test_the_check_notices_an_action_that_is_lost_or_was_never_acknowledged(beside_a_deaf_client):
    match = max(beside_a_deaf_client.matches[0], key=lambda match: len(match.acknowledged))
    first, *rest = match.acknowledged
    for acknowledged in (rest, [first, first, *rest], [(*first[:2], "nonsense"), *rest]):
        with pytest.raises(AssertionError):
            check_actions(replace(match, acknowledged=acknowledged))


@pytest.fixture(scope="module")
def three_nodes(tmp_path_factory, postgres, redis):
    with faults.three_nodes(tmp_path_factory.mktemp("nodes"), postgres, redis) as rig:
        yield rig


@pytest.mark.parametrize(
    "fault",
    [
        faults.node_killed,
        faults.node_frozen,
        faults.node_killed_before_publishing,
        faults.postgres_restarted,
        faults.bus_restarted,
    ],
)
def test_three_nodes_survive(three_nodes, fault):
    assert survives(three_nodes, fault)["acknowledged"]
