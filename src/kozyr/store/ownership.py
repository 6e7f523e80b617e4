"""The club's owner, and the link by which a club without one gets one."""

from sqlalchemy import Connection, select, update

from kozyr.store.schema import club


def club_owner(db: Connection, *, locked: bool = False) -> str | None:
    """If `locked`, within a write: nobody else can become the owner until it is committed."""
    query = select(club.c.owner_id)
    owner: str | None = db.scalar(query.with_for_update() if locked else query)
    return owner


def set_owner(db: Connection, person_id: str) -> None:
    db.execute(update(club).values(owner_id=person_id, host_code_hash=None))


def keep_host_code(db: Connection, code_hash: str, until: int) -> bool:
    """False if the club has an owner."""
    query = update(club).where(club.c.owner_id.is_(None))
    return db.execute(query.values(host_code_hash=code_hash, host_code_until=until)).rowcount > 0


def is_host_code(db: Connection, code_hash: str, at: int) -> bool:
    query = select(club.c.id).filter_by(host_code_hash=code_hash).where(club.c.host_code_until > at)
    return db.scalar(query) is not None
