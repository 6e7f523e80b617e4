"""Each fault, as a function that causes it under live traffic and then mends it."""

import random
import signal
import time
from contextlib import contextmanager
from dataclasses import dataclass

from tests.faults.deaf_client import deaf_client
from tests.faults.disks import disk_full, on_small_disk
from tests.faults.traffic import Traffic
from tests.harness.club import ClubProcess, altered, http
from tests.harness.services import PostgresServer, RedisServer, nodes_on

HURRIED = ("in_a_hurry", "barely_postpones")


@dataclass
class Rig:
    nodes: list
    postgres: PostgresServer | None = None
    redis: RedisServer | None = None


@contextmanager
def one_node(folder):
    with ClubProcess(folder, "--no-rate-limits", command=altered(*HURRIED)) as node:
        yield Rig([node])


@contextmanager
def one_node_on_a_small_disk(folder):
    command = on_small_disk(folder / "data", altered(*HURRIED))
    with ClubProcess(folder, "--no-rate-limits", command=command) as node:
        yield Rig([node])


@contextmanager
def three_nodes(folder, postgres, redis):
    commands = [altered(*HURRIED, "dies_before_publishing")] * 3
    with nodes_on(folder, postgres.new_database(), redis.url, commands) as nodes:
        yield Rig(nodes, postgres, redis)


def _busiest(traffic):
    traffic.wait_for(lambda: any(traffic.connected[node] for node in traffic.nodes), "a player")
    return max(traffic.nodes, key=traffic.connected.__getitem__)


def only_node_killed(rig, traffic):
    [node] = rig.nodes
    node.kill()
    node.start()


def node_killed(rig, traffic):
    node = _busiest(traffic)
    node.kill()
    traffic.wait_until_every_table_moves()
    node.start()


def node_frozen(rig, traffic):
    node = _busiest(traffic)
    node.freeze()
    traffic.wait_until_every_table_moves()
    node.signal(signal.SIGCONT)
    node.wait_until_healthy()


def node_killed_before_publishing(rig, traffic):
    node = _busiest(traffic)
    node.signal(signal.SIGUSR2)
    assert node.wait_until_ended() == -signal.SIGKILL
    traffic.wait_until_every_table_moves()
    node.start()


def _wait_until_unhealthy(node, traffic):
    traffic.wait_for(lambda: http.get(f"{node.url}/healthz").status_code == 503, "the node to know")
    assert http.get(f"{node.url}/livez").is_success


def postgres_restarted(rig, traffic):
    rig.postgres.crash()
    try:
        _wait_until_unhealthy(rig.nodes[0], traffic)
    finally:
        rig.postgres.start()


def bus_restarted(rig, traffic):
    def times_back():
        return [node.output.count("The bus is back") for node in rig.nodes]

    expected = [times + 1 for times in times_back()]
    rig.redis.crash()
    try:
        traffic.wait_until_every_table_moves()
    finally:
        rig.redis.start()
    traffic.wait_for(lambda: all(map(int.__ge__, times_back(), expected)), "nodes to find the bus")


def disk_filled(rig, traffic):
    [node] = rig.nodes
    with disk_full(node):
        _wait_until_unhealthy(node, traffic)


def client_stops_reading(rig, traffic):
    """It is a second socket of somebody who is playing."""
    match, player = traffic.matches[0][-1], traffic.companies[0][0]
    with deaf_client(_busiest(traffic), match.id, player.headers):
        traffic.wait_until_every_table_moves()


def suffer(rig, fault, *, times, tables, seed, rated=0):
    """The finished traffic. Raises if anything was lost or doubled, or if a table stuck."""
    whim = random.Random(seed)
    with Traffic(rig.nodes, whim, tables, rated) as traffic:
        if rated:
            traffic.wait_until_a_tournament_is_in_play()
        for _ in range(times):
            traffic.wait_until_every_table_moves()
            time.sleep(whim.uniform(0, 0.2))  # So that the fault falls at any point of a turn.
            fault(rig, traffic)
        traffic.wait_until_every_table_moves()
    return traffic
