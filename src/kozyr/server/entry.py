"""The entry code of a closed club. Programs send it in a header; browsers keep a pass."""

import hmac
import unicodedata
from urllib.parse import unquote_to_bytes

from starlette.requests import HTTPConnection

from kozyr.club.refusal import Refusal
from kozyr.server.context import Context, address_of

HEADER = "Kozyr-Entry-Code"


def pass_cookie(context: Context) -> str:
    return f"{context.cookie}-entry"


def pass_for(context: Context, code: str) -> str:
    """Case and spaces do not count, since codes are told aloud and typed on phones."""
    plain = "".join(unicodedata.normalize("NFKC", code).casefold().split())
    return hmac.digest(context.club.id.encode(), plain.encode(), "sha256").hex()


def _check_pass(context: Context, shown: str, guesser: str) -> None:
    context.limits.check("guesses", guesser)
    right = pass_for(context, context.settings.entry_code)
    if not hmac.compare_digest(shown.encode(), right.encode()):
        context.limits.count("guesses", guesser)
        raise Refusal("wrong_entry_code", "That is not this club's entry code.")


def check_code(context: Context, caller: HTTPConnection, code: str) -> None:
    _check_pass(context, pass_for(context, code), f"code {address_of(caller)}")


def check_entry(context: Context, caller: HTTPConnection) -> None:
    if not context.settings.entry_code:
        return
    if header := caller.headers.get(HEADER):
        code = unquote_to_bytes(header.encode("latin-1")).decode(errors="replace")
        check_code(context, caller, code)
    elif shown := caller.cookies.get(pass_cookie(context)):
        # Counted apart, so that one person's typing cannot shut out a household that is in.
        _check_pass(context, shown, f"pass {address_of(caller)}")
    else:
        raise Refusal("entry_code_needed", f"This club is closed. Send its code as {HEADER}.")
