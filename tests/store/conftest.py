import pytest

from kozyr.store.engine.postgres import Postgres
from kozyr.store.engine.sqlite import SqliteFolder


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def flags(request, tmp_path):
    """What names an empty place on the command line, for each kind of database."""
    if request.param == "sqlite":
        return ["--data", str(tmp_path / "data")]
    return ["--database", request.getfixturevalue("postgres").new_database()]


@pytest.fixture
def place(flags, tmp_path):
    return SqliteFolder(tmp_path / "data") if flags[0] == "--data" else Postgres(flags[1])


@pytest.fixture
async def database(place):
    opened = place.open()
    yield opened
    await opened.close()
