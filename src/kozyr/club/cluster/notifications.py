"""What nodes tell each other about a table: only that it is worth reading again.

No card crosses the bus, and a lost, late or repeated notification can do no harm.
"""

PRESENCE = b"presence"


def channel_of(table_id: str) -> str:
    return f"table:{table_id}"


def of_version(version: int) -> bytes:
    return b"%d" % version


def is_newer(notification: bytes, version: int) -> bool:
    return notification.isdigit() and int(notification) > version
