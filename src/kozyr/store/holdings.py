"""How much of a shared thing is held by one person, their present address, and the whole club."""

from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Column, ColumnElement, Connection, Select, func, literal, select

from kozyr.store.engine.database import take_turn
from kozyr.store.schema import people

Holding: TypeAlias = Select[Any, Any, Any]
"""Rows of a person's id, the address from which they took something, and its amount."""


class Held(NamedTuple):
    person: int
    address: int
    club: int


def rows_of(holder: Column[Any], *conditions: ColumnElement[bool]) -> Holding:
    """Each row counts as one."""
    return select(holder, holder.table.c.address, literal(1)).where(*conditions)


def held(db: Connection, holding: Holding, person_id: str, *, by_club: bool) -> Held:
    """Within a write. No other node can count until it commits, so two cannot both find room."""
    take_turn(db, "holdings")
    holder, taken_from, amount = holding.subquery().c

    def total(*conditions: ColumnElement[bool]) -> int:
        return int(db.scalar(select(func.sum(amount)).where(*conditions)) or 0)

    address = db.scalar(select(people.c.address).filter_by(id=person_id))
    return Held(
        total(holder == person_id),
        total(taken_from == address) if address else 0,
        total() if by_club else 0,
    )
