"""What the commands on records share: the file that they take, and printing what it holds."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from kozyr.club.records.reading import LARGEST_FILE, BadRecord

RecordFile = Annotated[
    Path, typer.Argument(metavar="FILE", help="A match's record, or - for standard input.")
]


def load(file: Path) -> bytes:
    """No more than it takes to know that a file is too large."""
    try:
        with nullcontext(sys.stdin.buffer) if str(file) == "-" else file.open("rb") as saved:
            return saved.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadRecord(f"Cannot read {file}: {error.strerror}.") from None


def say(*lines: str) -> None:
    print(*lines, sep="\n")
