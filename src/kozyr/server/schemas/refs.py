"""Naming a reply's shape in the OpenAPI description, for a route that writes its own JSON."""

from typing import Any


def replies_with(shape: type, *, many: bool = False) -> dict[int | str, dict[str, Any]]:
    """For a route's `responses`. description.py must list `shape`, or a shape that holds it."""
    one = {"$ref": f"#/components/schemas/{shape.__name__}"}
    schema = {"type": "array", "items": one} if many else one
    return {200: {"content": {"application/json": {"schema": schema}}}}
