"""`kozyr verify`: check the shuffles of a match."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from kozyr.cli.storage import in_plain_words
from kozyr.club.saved_text import decode_saved
from kozyr.club.verifying import Unsound, Verified, verify_record


def verify(
    record: Annotated[Path, typer.Argument(help="A match's record, or - for standard input.")],
    commitment: Annotated[
        str | None, typer.Option(metavar="HEX", help="The commitment that you saw before joining.")
    ] = None,
    entropy: Annotated[
        str | None, typer.Option(metavar="HEX", help="The entropy that you sent on joining.")
    ] = None,
) -> None:
    """Deal a recorded match again from its secret, and fail if any deal differs."""
    with in_plain_words(Unsound):
        verified = verify_record(_load(record))
        if commitment is not None and commitment.strip().lower() != verified.commitment:
            raise Unsound("The record's commitment is not the one that you saw.")
        if entropy is not None and entropy.strip().lower() not in filter(None, verified.entropy):
            raise Unsound("Your entropy is not in the record.")
    print(_verdict(verified, is_own=bool(commitment and entropy)))


def _load(file: Path) -> object:
    try:
        saved = sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes()
        return json.loads(decode_saved(saved))
    except OSError as error:
        raise Unsound(f"Cannot read {file}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise Unsound(f"{file} is not a record in JSON: {error}.") from None


def _verdict(verified: Verified, is_own: bool) -> str:
    ending = "The match has a winner." if verified.finished else "The match was NOT finished."
    proof = (
        "It has the commitment that you saw and your entropy, so"
        if is_own
        else "If you saw this commitment before joining, and your entropy is in this list, then"
    )
    return (
        f"Every deal follows from the secret. Deals: {verified.deals}. {ending}\n"
        f"Commitment: {verified.commitment}\n"
        f"Entropy: {json.dumps(verified.entropy)}\n"
        f"{proof} the club did not choose the cards.\n"
        "This does not show that the cards were hidden from the club's operator."
    )
