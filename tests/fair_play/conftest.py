import random

import pytest

from tests.fair_play.driven import DrivenClub, hold_still


@pytest.fixture
async def driven(tmp_path, monkeypatch):
    hold_still(monkeypatch, luck := random.Random(1))
    club = DrivenClub(tmp_path, luck)
    yield club
    await club.database.close()
