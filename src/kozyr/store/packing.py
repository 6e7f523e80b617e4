"""Packing the logs of tables that are over.

The opening stays a row, for lists of matches, and so does each entry that holds a name, which may
have to be erased. What is logged after the packing, such as a rematch, is a row too.
"""

import zlib
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import TypeAlias

import msgspec
from sqlalchemy import Connection, delete, insert, select, update

from kozyr.store.schema import entries, packed_logs, tables

Entry: TypeAlias = tuple[int, int, str]
"""Its version, time and event."""

IS_UNPACKED = tables.c.packed_at.is_(None)


_Columns: TypeAlias = tuple[list[int], list[int], list[str]]


def _steps(numbers: Sequence[int]) -> list[int]:
    return [later - earlier for earlier, later in pairwise([0, *numbers])]


def _packed(logged: Sequence[Entry]) -> bytes:
    """By columns, with each number as a step from the last, which compresses a fifth better."""
    versions, times, events = zip(*logged, strict=True)
    return zlib.compress(msgspec.msgpack.encode((_steps(versions), _steps(times), events)), 9)


def unpack(data: bytes) -> list[Entry]:
    """Nothing, if it is damaged: its table then finds that entries are missing."""
    try:
        versions, times, events = msgspec.msgpack.decode(zlib.decompress(data), type=_Columns)
    except (zlib.error, msgspec.DecodeError):
        return []
    return list(zip(accumulate(versions), accumulate(times), events, strict=True))


def ready_to_pack(db: Connection, most: int) -> list[str]:
    is_over = tables.c.status.in_(("finished", "abandoned"))
    query = select(tables.c.id).where(IS_UNPACKED, is_over)
    return list(db.scalars(query.limit(most)))


def pack(db: Connection, table: str, at: int) -> None:
    """In one transaction, so that a kill leaves the rows or the pack."""
    claim = update(tables).where(tables.c.id == table, IS_UNPACKED).values(packed_at=at)
    if not db.execute(claim).rowcount:
        return  # Another node has done it.
    plain = entries.c.table_id == table, entries.c.version > 1, entries.c.named.is_(None)
    query = select(*entries.c["version", "at", "event"]).where(*plain).order_by(entries.c.version)
    if logged := [(version, when, event) for version, when, event in db.execute(query)]:
        last = logged[-1][0]
        db.execute(insert(packed_logs).values(table_id=table, version=last, data=_packed(logged)))
        db.execute(delete(entries).where(*plain, entries.c.version <= last))
