"""Keeping the settings with the club, so that a backup restores the same club anywhere.

`kozyr backup` may see neither the file nor the variables of the nodes, so a node stores what it
was given. A restored club keeps what came with it, under its own file and variables.
"""

import logging
import os
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection

from kozyr.club.settings import (
    BadSettings,
    Layers,
    Written,
    decoded,
    encoded,
    file_in,
    written_in,
    written_in_variables,
)
from kozyr.store.settings import Stored, store_settings, stored_settings

log = logging.getLogger(__name__)


class SettingsSource(NamedTuple):
    """Where a command's flags say that the settings file is."""

    folder: Path
    named: Path | None = None
    is_own_folder: bool = True
    """False for the default folder beside PostgreSQL, which may be another club's."""

    @property
    def file(self) -> Path | None:
        return self.named or file_in(self.folder)

    def adopt(self, db: Connection) -> Layers:
        """The settings of a node that is starting."""
        stored = stored_settings(db)
        file, variables = written_in(self.file), written_in_variables()
        fixed, named = file | variables, self.named and str(self.named.absolute())
        # Or taking a line out of the file would bring back an entry code that had been changed.
        restored, page = (
            {key: fixed.get(key, value) for key, value in decoded(text).items()}
            for text in (stored.restored, stored.page)
        )
        served = encoded({"named": named, "file": file, "variables": variables})
        now = Stored(served, stored.restored and encoded(restored), stored.page and encoded(page))
        if now != stored:
            store_settings(db, now)
        return Layers(restored, page if stored.page else None, fixed)

    def export(self, stored: Stored) -> str | None:
        """What the club was last served with, and whatever has been written for it since."""
        served = decoded(stored.served)
        file = served.get("file", {}) | self._unserved(served)
        variables = served.get("variables", {}) | written_in_variables()
        written = decoded(stored.restored) | decoded(stored.page) | file | variables
        return encoded(written) if written or any(stored) else None

    def _unserved(self, served: Written) -> Written:
        """A slip in the file must not stop the night's backup."""
        try:
            if self.named or not served:
                return written_in(self.file)
            if named := served["named"]:
                return written_in(Path(named)) if os.path.lexists(named) else {}
            return written_in(self.file) if self.is_own_folder else {}
        except BadSettings as error:
            log.warning("The settings file is left out. %s", error)
            return {}
