"""The verifiable shuffle: the lot and every pack follow from a secret and the players' entropy."""

import hashlib
import hmac
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Self

from kozyr.rules.cards import Card


def _sign(key: bytes, text: str) -> bytes:
    return hmac.digest(key, text.encode(), "sha256")


def commitment_to(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


@dataclass(frozen=True)
class Shuffle:
    key: bytes = field(repr=False)

    @classmethod
    def of(cls, secret: bytes, entropy: Sequence[str]) -> Self:
        return cls(_sign(secret, "kozyr-shuffle-1|" + "|".join(entropy)))

    def first_dealer(self, seats: int) -> int:
        return min(range(seats), key=lambda seat: _sign(self.key, f"dealer|{seat}"))

    def pack(self, cards: Iterable[Card], deal_number: int) -> list[Card]:
        """The pack after the cut, top card first."""
        begun = hmac.new(self.key, f"{deal_number}|".encode(), "sha256")

        def signed(card: Card) -> bytes:
            signing = begun.copy()  # Setting up the key is most of the work.
            signing.update(card.encode())
            return signing.digest()

        return sorted(cards, key=signed)
