"""`kozyr verify`: check the shuffles of a match."""

import json
from typing import Annotated

import typer

from kozyr.cli.record_files import RecordFile, load
from kozyr.cli.storage import in_plain_words
from kozyr.club.records.reading import BadRecord
from kozyr.club.records.verifying import Unsound, Verified, verify_record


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


def _ending(verified: Verified) -> str:
    if verified.has_winner:
        return "The match has a winner."
    claim = (
        "The record says that it is a tournament's round, which may end before the target."
        if verified.finished
        else "The match is NOT finished in this record."
    )
    return f"{claim}\nNot established: who won, and whether later deals or moves were cut off."


def _fairness(verified: Verified, is_own: bool) -> str:
    if verified.first_board is not None:
        return (
            f"The record says that these are a duplicate's deals, from number "
            f"{verified.first_board}. Not established: that the round began there, or that the "
            "club did not choose the cards. If you saw this commitment before the tournament, "
            "they were fixed by then."
        )
    if not any(verified.entropy):
        return "No player added entropy. Not established: that the club did not choose the cards."
    proof = (
        "It has the commitment that you saw and your entropy, so"
        if is_own
        else "If you saw this commitment before joining, and your entropy is in this list, then"
    )
    return f"{proof} the club did not choose the cards."


def _verdict(verified: Verified, is_own: bool) -> str:
    if not verified.deals:
        return "The secret fits the commitment. The record holds no deal, so that is all it shows."
    return (
        f"Every deal follows from the secret. Deals: {verified.deals}. {_ending(verified)}\n"
        f"Commitment: {verified.commitment}\n"
        f"Entropy: {json.dumps(verified.entropy)}\n"
        f"{_fairness(verified, is_own)}\n"
        "This does not show that the cards were hidden from the club's operator. A record is not "
        "signed, so it would also pass with other names, another target or other legal moves."
    )
