"""Keeping guesses at passwords and codes slow, without letting a guesser lock others out."""

from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection

from kozyr.server.context import Context, address_of
from kozyr.store.people import Person


def count_password(context: Context, caller: HTTPConnection) -> None:
    """For each one hashed, right or wrong, since they queue for one thread."""
    if not context.proxies.tells_apart(caller):
        context.limits.count("passwords through a proxy", address_of(caller))
    if guesser := context.proxies.likeliest_address(caller):
        context.limits.count("passwords", guesser)


def _limits(
    context: Context, caller: HTTPConnection, secret: str, *, is_trusted: bool
) -> list[tuple[str, str]]:
    """Behind an unnamed proxy the address is only a claim, which a wider limit has to back up."""
    guesser = context.proxies.likeliest_address(caller)
    own = [("guesses", f"{secret} {guesser}")] if guesser else []
    return own if is_trusted else [*own, ("guesses from everywhere", secret)]


@contextmanager
def guessing_password(
    context: Context, caller: HTTPConnection, member: Person, purpose: str
) -> Iterator[None]:
    """Counted first, so that guesses sent at once count. Their last address has its own tries."""
    count_password(context, caller)
    is_at_home = member.address is not None and member.address == context.own_address(caller)
    limits = _limits(context, caller, f"{purpose} {member.id}", is_trusted=is_at_home)
    for what, client in limits:
        context.limits.count(what, client)
    yield
    for what, client in limits:
        context.limits.forgive(what, client)


def guess_code(context: Context, caller: HTTPConnection, form: str, *, is_right: bool) -> None:
    """Only wrong ones count, but past the limit a right one is refused like them."""
    limits = _limits(context, caller, form, is_trusted=context.proxies.tells_apart(caller))
    for what, client in limits:
        context.limits.count(what, client, 0 if is_right else 1)
