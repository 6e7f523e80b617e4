"""Tokens, passwords and recovery codes. Only their hashes are kept."""

import asyncio
import hashlib
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from kozyr.club.refusal import Refusal

SHORTEST_PASSWORD = 8

_argon2 = PasswordHasher()
# A hash takes 64 MB and much of a core, so callers take turns.
_hashing = ThreadPoolExecutor(1, "kozyr-password")


def hashed(token: str) -> str:
    """For what the club drew at random, which is too long to guess."""
    return hashlib.sha256(token.encode()).hexdigest()


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_recovery_code() -> str:
    """Digits, which every keyboard has and which can be read out over the phone."""
    return "-".join(f"{secrets.randbelow(10_000):04}" for _ in range(6))


def hashed_code(typed: str) -> str:
    return hashed("".join(sign for sign in typed if sign.isdigit()))


def _as_meant(password: str) -> str:
    """Keyboards compose letters differently, and a phone's adds a space after a word."""
    return unicodedata.normalize("NFKC", password).strip()


async def hash_password(password: str) -> str:
    if len(_as_meant(password)) < SHORTEST_PASSWORD:
        raise Refusal("bad_password", f"A password needs {SHORTEST_PASSWORD} characters or more.")
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_hashing, _argon2.hash, _as_meant(password))


async def is_password(password: str, password_hash: str) -> bool:
    loop = asyncio.get_running_loop()
    try:
        return bool(password_hash) and await loop.run_in_executor(
            _hashing, _argon2.verify, password_hash, _as_meant(password)
        )
    except VerificationError:
        return False
