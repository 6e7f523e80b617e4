"""The expert of release 0.1.0, as a program that speaks the `kozyr bot` protocol.

It runs that commit's own code and weights, taken from git, so nothing here imports today's.
"""

import json
import subprocess
import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

COMMIT = "8a2e1e5"
# It refuses the options that came later, though they are at their defaults.
_LATER_OPTIONS = ("eggs_dealer", "six_for", "first_catch", "trumps")


def _source() -> Path:
    """Kept in one place, since its compiled kernels are found by their path."""
    folder = Path(__file__).with_name(".released")
    if not folder.exists():
        root = Path(__file__).parents[2]
        archive = subprocess.check_output(
            ["git", "archive", "--format=zip", COMMIT, "src"], cwd=root
        )
        with TemporaryDirectory(dir=folder.parent) as fresh, ZipFile(BytesIO(archive)) as files:
            files.extractall(fresh)
            if not folder.exists():  # Another process may have been quicker.
                Path(fresh, "src").rename(folder)
    return folder


def main() -> None:
    sys.path.insert(0, str(_source()))
    bot = import_module("kozyr").Bot("expert")
    for line in sys.stdin:
        view = json.loads(line)
        view["options"] = {k: v for k, v in view["options"].items() if k not in _LATER_OPTIONS}
        print(json.dumps({"action": bot.choose(view)}), flush=True)


if __name__ == "__main__":
    main()
