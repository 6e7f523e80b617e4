"""The messages on a table's socket, besides the state."""

from typing import Any, Literal, NotRequired, TypedDict

import msgspec

from kozyr.club.refusal import Refusal
from kozyr.club.table.playing import Act
from kozyr.rules.errors import Reason

LONGEST_ID = 64


class ActMessage(TypedDict):
    type: Literal["act"]
    id: str
    version: int
    action: str


class AckMessage(TypedDict):
    type: Literal["ack"]
    id: str
    version: int


class ErrorMessage(TypedDict):
    type: Literal["error"]
    id: str | None
    code: str
    message: str
    reason: NotRequired[Reason]


def read_frame(text: str) -> dict[str, Any]:
    """A frame's fields; none at all if it is not a JSON object."""
    try:
        fields = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def id_of(fields: dict[str, Any]) -> str | None:
    given = fields.get("id")
    return given if isinstance(given, str) else None


def read_act(fields: dict[str, Any]) -> Act:
    if fields.get("type") != "act":
        raise Refusal("bad_message", 'A message must be a JSON object with "type": "act".')
    try:
        message = msgspec.convert(fields, ActMessage)
    except msgspec.ValidationError as error:
        raise Refusal("bad_message", f"{error}.") from None
    if not 0 < len(message["id"]) <= LONGEST_ID:
        raise Refusal("bad_message", f'"id" needs 1 to {LONGEST_ID} characters.')
    return Act(message["id"], message["version"], message["action"])


def error_message(message_id: str | None, refusal: Refusal) -> ErrorMessage:
    error: ErrorMessage = {
        "type": "error",
        "id": message_id,
        "code": refusal.code,
        "message": refusal.message,
    }
    if refusal.reason:
        error["reason"] = refusal.reason
    return error
