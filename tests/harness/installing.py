from kozyr.club.club import Installation
from kozyr.club.host.backups import DailyBackups
from kozyr.club.settings import Layers
from kozyr.store.engine.sqlite import SqliteFolder


def bare_installation(folder):
    """For a club that a test puts together itself. It has no calendar."""
    backups = DailyBackups(SqliteFolder(folder), folder / "backups")
    return Installation(Layers({}, None, {"tournaments": []}), backups, {})
