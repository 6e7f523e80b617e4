import random

import pytest

from kozyr.store.engine.sqlite import SqliteFolder
from tests.fair_play.driven import DrivenClub, hold_still


@pytest.fixture
async def driven(tmp_path, monkeypatch):
    hold_still(monkeypatch, random.Random(1))
    database = SqliteFolder(tmp_path).open()
    yield DrivenClub(database)
    await database.close()
