"""`kozyr verify`: check the shuffles of a match."""

import json
from typing import Annotated

import typer

from kozyr.cli.record_files import RecordFile, load
from kozyr.cli.storage import in_plain_words
from kozyr.club.reading_records import BadRecord
from kozyr.club.verifying import Unsound, Verified, verify_record


def verify(
    record: RecordFile,
    commitment: Annotated[
        str | None, typer.Option(metavar="HEX", help="The commitment that you saw before joining.")
    ] = None,
    entropy: Annotated[
        str | None, typer.Option(metavar="HEX", help="The entropy that you sent on joining.")
    ] = None,
) -> None:
    """Deal a recorded match again from its secret, and fail if any deal differs."""
    with in_plain_words(BadRecord):
        verified = verify_record(load(record))
        if commitment is not None and commitment.strip().lower() != verified.commitment:
            raise Unsound("The record's commitment is not the one that you saw.")
        if entropy is not None and entropy.strip().lower() not in filter(None, verified.entropy):
            raise Unsound("Your entropy is not in the record.")
    print(_verdict(verified, is_own=bool(commitment and entropy)))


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
