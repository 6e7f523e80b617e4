"""What nodes tell each other about a table: only that it is worth reading again.

No card crosses the bus, and a lost, late or repeated hint can do no harm.
"""

PRESENCE = b"presence"


def channel_of(table_id: str) -> str:
    return f"table:{table_id}"


def version_hint(version: int) -> bytes:
    return b"%d" % version


def is_newer(hint: bytes, version: int) -> bool:
    return hint.isdigit() and int(hint) > version
