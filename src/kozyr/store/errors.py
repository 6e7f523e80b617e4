from sqlalchemy.exc import SQLAlchemyError


class StoreError(Exception):
    """The database cannot be used. A write that raises just this has not been committed."""


class InDoubt(StoreError):
    """The commit was asked for and not confirmed, so the write may be on disk or may not."""


def cause_of(error: SQLAlchemyError) -> str:
    """The driver's first line. The statement and the details may hold a table's secret."""
    return (str(getattr(error, "orig", None) or "") or type(error).__name__).splitlines()[0]
