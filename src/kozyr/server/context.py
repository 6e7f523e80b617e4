"""What every route needs: the club, and who is calling."""

import hmac
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from kozyr.club.club import Club
from kozyr.club.refusal import Refusal
from kozyr.club.settings import ClubSettings
from kozyr.server.addresses import Addresses, household_of
from kozyr.server.limits import WRITES_FOR_A_TABLE, RateLimits
from kozyr.server.proxies import Proxies
from kozyr.store.people import Person

COOKIE_LIFE = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.


@dataclass(frozen=True)
class Context:
    club: Club
    addresses: Addresses
    proxies: Proxies
    limits: RateLimits
    client: Path
    release: str
    """Names the client that this server ships, so that an older open page can reload."""

    @property
    def settings(self) -> ClubSettings:
        return self.club.settings.current

    @property
    def cookie(self) -> str:
        """Cookies ignore ports, so two clubs on one host need two names. Nodes share theirs."""
        return f"kozyr-{self.club.id}"

    def token_in_cookie(self, caller: HTTPConnection) -> str | None:
        return caller.cookies.get(self.cookie)

    def check_origin(self, caller: HTTPConnection) -> None:
        if not self.addresses.is_own_page(caller):
            raise Refusal(
                "wrong_origin",
                "This call must come from the club's own pages. "
                "Behind a proxy or tunnel, start the club with --public-url.",
            )

    async def identify(self, caller: HTTPConnection) -> Person | None:
        """A program by its token, or a browser by its cookie. None is a stranger."""
        if (token := bearer_token(caller)) is not None:
            if person := await self._holder(caller, token):
                return person
            raise Refusal("unauthorized", "The token is not known here.")
        cookie = self.token_in_cookie(caller)
        if cookie is None:
            return None
        # A same-origin GET has no Origin, and no other site can read its answer.
        if caller.scope.get("method") != "GET" or "origin" in caller.headers:
            self.check_origin(caller)
        return await self._holder(caller, cookie)

    async def viewer(self, caller: HTTPConnection) -> str | None:
        """The caller's id, for a route that strangers may use too."""
        person = await self.identify(caller)
        return person.id if person else None

    async def _holder(self, caller: HTTPConnection, token: str) -> Person | None:
        if person := await self.club.guests.holding(token):
            caller.state.token = token
            if caller.scope.get("method") != "GET" and (address := self.own_address(caller)):
                await self.club.guests.note_address(person, address)
        return person

    def own_address(self, caller: HTTPConnection) -> str | None:
        """As it is stored, for quotas and penalties. None where those would fall on everybody."""
        if not (self.limits.enabled and self.proxies.tells_apart(caller)):
            return None
        return self.keyed_hash(f"address {address_of(caller)}")[:24]

    def keyed_hash(self, text: str) -> str:
        return hmac.digest(self.club.secret.encode(), text.encode(), "sha256").hex()

    def count_writes(self, person: str | None, address: str | None, amount: int = 1) -> None:
        """The day's allowance of the club's disk. The address is the caller's `own_address`."""
        if person:
            self.limits.count("writes", person, amount)
        if address:
            self.limits.count("writes from an address", address, amount)

    async def admit_guest(self, caller: HTTPConnection, name: str) -> tuple[Person, str]:
        self.limits.count("guests", address_of(caller))
        self.count_writes(None, address := self.own_address(caller))
        return await self.club.guests.admit(name, address)

    def count_table(self, caller: HTTPConnection, host: Person) -> None:
        """By address too, since guests cost nothing."""
        self.limits.count("tables", host.id)
        self.limits.count("tables from an address", address_of(caller))
        self.count_writes(host.id, self.own_address(caller), WRITES_FOR_A_TABLE)

    def set_cookie(self, request: Request, response: Response, value: str, name: str = "") -> None:
        """The token's cookie, unless another is named."""
        secure = self.addresses.is_secure(request)
        response.set_cookie(
            name or self.cookie, value, COOKIE_LIFE, httponly=True, secure=secure, samesite="lax"
        )

    def clear_cookie(self, response: Response) -> None:
        response.delete_cookie(self.cookie)


def bearer_token(caller: HTTPConnection) -> str | None:
    """Any other scheme is meant for a proxy in front of the club."""
    scheme, _, token = caller.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def token_of(caller: HTTPConnection) -> str:
    """The one by which `Context.identify` knew the caller, or "" if it did not."""
    return str(getattr(caller.state, "token", ""))


def address_of(caller: HTTPConnection) -> str:
    return household_of(caller.client.host) if caller.client else ""


async def _context(caller: HTTPConnection) -> Context:
    context: Context = caller.app.state.context
    return context


TheContext = Annotated[Context, Depends(_context)]


class _Bearer(HTTPBearer):
    """One dependency, since each costs a call. It is an `HTTPBearer` for the API's description."""

    async def __call__(self, request: Request) -> Person:  # type: ignore[override]
        context = await _context(request)
        person = await context.identify(request)
        if person is None:
            raise Refusal(
                "unauthorized", "Send Authorization: Bearer TOKEN. POST /api/guests gives one."
            )
        if request.method != "GET":
            context.count_writes(person.id, context.own_address(request))
        return person


Caller = Annotated[Person, Depends(_Bearer(scheme_name="HTTPBearer"))]
