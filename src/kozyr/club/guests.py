"""Guests, who need only a name."""

import hashlib
import secrets
import unicodedata

from kozyr.club.clock import now
from kozyr.club.refusal import Refusal
from kozyr.store.people import People, Person

LONGEST_NAME = 32
_JOINERS = "\u200c\u200d"  # Some scripts and many emoji need these.


def clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    kinds = [unicodedata.category(letter) for letter in name if letter not in _JOINERS]
    if any(kind in ("Cc", "Cf", "Cs") for kind in kinds):
        raise Refusal("bad_name", "A name may not hold invisible or control characters.")
    if len(name) > LONGEST_NAME or not any(kind[0] in "LNSP" for kind in kinds):
        raise Refusal("bad_name", f"A name needs 1 to {LONGEST_NAME} characters.")
    return name


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Guests:
    def __init__(self, people: People) -> None:
        self._people = people

    async def admit(self, name: str) -> tuple[Person, str]:
        """A new guest and their token, of which only a hash is kept."""
        person, token = Person(secrets.token_hex(8), clean_name(name)), secrets.token_urlsafe(32)
        await self._people.add(person, _hashed(token), now())
        return person, token

    async def rename(self, person: Person, name: str) -> Person:
        renamed = Person(person.id, clean_name(name))
        if renamed != person:
            await self._people.rename(renamed)
        return renamed

    async def holding(self, token: str) -> Person | None:
        return await self._people.holding(_hashed(token))
