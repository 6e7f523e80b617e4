"""The entry code of a closed club. Programs send it in a header; browsers keep a pass."""

import hmac
import unicodedata
from urllib.parse import unquote_to_bytes

from starlette.requests import HTTPConnection

from kozyr.club.refusal import Refusal
from kozyr.server.context import Context
from kozyr.server.guessing import guess_code

HEADER = "Kozyr-Entry-Code"


def pass_cookie(context: Context) -> str:
    return f"{context.cookie}-entry"


def _plain(code: str) -> str:
    """Case and spaces do not count, since codes are told aloud and typed on phones."""
    return "".join(unicodedata.normalize("NFKC", code).casefold().split())


def right_pass(context: Context) -> str:
    """Nobody can work one out from a guess at the code, so showing it needs no limit."""
    return context.keyed_hash(f"pass {_plain(context.settings.entry_code)}")


def _check_guess(
    context: Context, caller: HTTPConnection, form: str, shown: str, right: str
) -> None:
    """The forms are counted apart, so that passes gone stale cannot keep a new code out."""
    is_right = hmac.compare_digest(shown.encode(), right.encode())
    guess_code(context, caller, form, is_right=is_right)
    if not is_right:
        raise Refusal("wrong_entry_code", "That is not this club's entry code.")


def check_code(context: Context, caller: HTTPConnection, code: str) -> None:
    _check_guess(context, caller, "code", _plain(code), _plain(context.settings.entry_code))


def _check_pass(context: Context, caller: HTTPConnection, shown: str) -> None:
    """A pass stored by 0.1.0 could be worked out, so it counts as a guess until it is renewed."""
    if not hmac.compare_digest(shown.encode(), right_pass(context).encode()):
        code = _plain(context.settings.entry_code).encode()
        stored_earlier = hmac.digest(context.club.id.encode(), code, "sha256").hex()
        _check_guess(context, caller, "pass", shown, stored_earlier)


def check_entry(context: Context, caller: HTTPConnection) -> None:
    if not context.settings.entry_code:
        return
    if header := caller.headers.get(HEADER):
        code = unquote_to_bytes(header.encode("latin-1")).decode(errors="replace")
        check_code(context, caller, code)
    elif shown := caller.cookies.get(pass_cookie(context)):
        _check_pass(context, caller, shown)
    else:
        raise Refusal("entry_code_needed", f"This club is closed. Send its code as {HEADER}.")
