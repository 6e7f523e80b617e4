"""The backup that a node makes each day by itself, in its own data folder."""

import shutil
from pathlib import Path
from threading import Lock

from kozyr.store.activity import with_hidden_cards
from kozyr.store.engine.backend import Backend, explained
from kozyr.store.engine.files import make_private_folder
from kozyr.store.engine.sqlite_engine import sqlite_engine
from kozyr.store.errors import StoreError


class DailyBackups:
    """Its methods wait for the disk, so they are for a thread."""

    def __init__(self, backend: Backend, folder: Path) -> None:
        self._backend = backend
        self._folder = folder
        self._working = Lock()

    def kept(self) -> list[Path]:
        """The oldest first."""
        return sorted(self._folder.glob("daily-????-??-??.backup"))

    def free_space(self) -> int:
        return shutil.disk_usage(
            next(each for each in self._folder.absolute().parents if each.exists())
        ).free

    def make(self, date: str, most: int, club_size: int) -> None:
        """Unless that day has one. It never takes the room that the club itself may need."""
        file = self._folder / f"daily-{date}.backup"
        with self._working, explained(f"back up to {file}"):
            if file.exists():
                return
            if self.free_space() < 2 * club_size:
                raise StoreError(f"Cannot back up to {file}: the disk is nearly full.")
            make_private_folder(self._folder)
            self._backend.back_up_to(file)
            for old in self.kept()[:-most]:
                old.unlink(missing_ok=True)

    @staticmethod
    def exposed_by(file: Path) -> set[str]:
        """The people whose cards, or cards to come, are in it."""
        with explained(f"read {file}"), sqlite_engine(file).connect() as backup:
            return with_hidden_cards(backup)
