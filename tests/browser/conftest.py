from pathlib import Path

import pytest

from scripts.programs import CHROMIUM
from tests.browser.chromium import chromium
from tests.browser.player import Player
from tests.browser.prepared import prepare
from tests.harness.club import ClubProcess
from tests.harness.needs import need
from tests.harness.programs import Program


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="package")
def browser():
    with chromium(need(CHROMIUM)) as launched:
        yield launched


@pytest.fixture(scope="session")
def club(tmp_path_factory):
    """One process for them all, so that its experts are started once."""
    with ClubProcess(tmp_path_factory.mktemp("club"), "--no-rate-limits") as process:
        yield process


@pytest.fixture
def player(browser, club):
    """Opens browsers that share nothing. Any error in one of their pages fails the test."""
    opened = []

    def open_browser(*args, at=club, **options):
        opened.append(Player(browser, at, *args, **options))
        return opened[-1]

    yield open_browser
    for each in opened:
        each.context.close()
    assert [fault for each in opened for fault in each.faults] == []


@pytest.fixture
def seated(player, club):
    """Ona's browser at seat 0 of a prepared deal, with bots in the other seats."""

    def sit(deal, *screen, pace="instant", turn_seconds=None, script="", **options):
        ona = player(*screen, **options)
        ona.page.add_init_script(script)
        ona.program = Program(club, "Ona")
        seats = [ona.program, *["normal"] * (len(deal.hands) - 1)]
        ona.table = prepare(club, deal, seats, pace, turn_seconds)
        return ona.become(ona.program).sit_at(ona.table)

    return sit
