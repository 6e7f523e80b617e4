import pytest

from tests.harness.club import ClubProcess


@pytest.fixture(scope="session")
def club(tmp_path_factory):
    """One server for the tests that neither stop it nor need flags of their own."""
    with ClubProcess(tmp_path_factory.mktemp("club"), "--no-rate-limits") as process:
        yield process


@pytest.fixture
def own_club(tmp_path):
    with ClubProcess(tmp_path) as process:
        yield process
