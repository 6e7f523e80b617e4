"""The verifiable shuffle: the lot and every pack follow from a secret and the players' entropy."""

import hashlib
import hmac
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Self

from kozyr.rules.cards import Card


def _signer(key: bytes, prefix: str) -> Callable[[str], bytes]:
    """HMAC-SHA256 of texts that begin alike. Setting up the key is most of the work."""
    begun = hmac.new(key, prefix.encode(), "sha256")

    def signed(rest: str) -> bytes:
        signing = begun.copy()
        signing.update(rest.encode())
        return signing.digest()

    return signed


def commitment_to(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


@dataclass(frozen=True)
class Shuffle:
    key: bytes = field(repr=False)

    @classmethod
    def of(cls, secret: bytes, entropy: Sequence[str]) -> Self:
        return cls(_signer(secret, "kozyr-shuffle-1|")("|".join(entropy)))

    def first_dealer(self, seats: int) -> int:
        return int(min(map(str, range(seats)), key=_signer(self.key, "dealer|")))

    def pack(self, cards: Iterable[Card], deal_number: int) -> list[Card]:
        """The pack after the cut, top card first."""
        return sorted(cards, key=_signer(self.key, f"{deal_number}|"))
