import pytest

from scripts.programs import POSTGRES, REDIS
from tests.harness.club import HURRIED_BUT_PATIENT, ClubProcess, altered, free_port
from tests.harness.conditions import keep_a_seed_file, name_the_test
from tests.harness.in_process import ClubInProcess
from tests.harness.needs import need
from tests.harness.services import PostgresServer, RedisServer, nodes_on


@pytest.fixture
def anyio_backend():
    return "asyncio"


def pytest_configure(config):
    config.add_cleanup(keep_a_seed_file().close)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    name_the_test(item.nodeid)


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """For the tests that neither stop it nor need flags of their own."""
    with ClubInProcess(tmp_path_factory.mktemp("club")) as running:
        yield running


@pytest.fixture
def own_club(tmp_path):
    with ClubProcess(tmp_path) as process:
        yield process


# Tests that use the fixtures below must be marked slow: ./check --quick has neither server.


@pytest.fixture(scope="session")
def postgres():
    with PostgresServer(need(POSTGRES)) as server:
        yield server


@pytest.fixture(scope="session")
def redis():
    with RedisServer(need(REDIS)) as server:
        yield server


@pytest.fixture
def two_nodes(tmp_path, postgres, redis):
    """Two `ClubProcess`es that serve one new club, on PostgreSQL and a bus."""
    with nodes_on(tmp_path, postgres.new_database(), redis.url) as nodes:
        yield nodes


@pytest.fixture(scope="session")
def hurried_club(tmp_path_factory):
    """For tables that must be at normal pace, such as rated ones, and need not be slow."""
    folder = tmp_path_factory.mktemp("hurried")
    with ClubProcess(folder, "--no-rate-limits", command=HURRIED_BUT_PATIENT) as process:
        yield process


@pytest.fixture(scope="session")
def restless_club(tmp_path_factory):
    command = altered("in_a_hurry", "quick_to_warn")
    with ClubProcess(tmp_path_factory.mktemp("restless"), command=command) as process:
        yield process


@pytest.fixture(scope="session")
def guarded_club(tmp_path_factory):
    """With small limits, metrics and JSON logs. It takes 127.0.0.1 for its proxy."""
    port = free_port()
    flags = ("--trusted-proxies", "127.0.0.1", "--metrics", str(port), "--json-logs")
    command = altered("small_limits")
    with ClubProcess(tmp_path_factory.mktemp("guarded"), *flags, command=command) as club:
        club.metrics_url = f"http://127.0.0.1:{port}/metrics"
        yield club
