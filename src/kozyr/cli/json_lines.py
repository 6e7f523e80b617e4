"""A JSON value a line in, a JSON reply a line out: the loop of `kozyr referee` and `kozyr bot`.

It works on bytes and file descriptors, so neither the locale nor buffering comes between a line
and its answer.
"""

import codecs
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain
from typing import Any, NoReturn, TypeAlias

from kozyr.rules.errors import BadPosition, IllegalAction

Reply: TypeAlias = Mapping[str, object]
Answer: TypeAlias = Callable[[Any], Reply]

LINE_LIMIT = 1024 * 1024

_STDIN, _STDOUT = 0, 1
_LINE_END = re.compile(rb"[\r\n]")  # Between the two of a CRLF is a blank line, which is skipped.


def answer_lines(answer: Answer) -> None:
    """Answer each line of standard input, until it ends or nobody is listening."""
    chunks = iter(lambda: os.read(_STDIN, 65536), b"")
    with suppress(OSError):
        for line in _lines(_as_utf8(chunks)):
            if len(line) > LINE_LIMIT or line.removeprefix(codecs.BOM_UTF8).strip():
                _write(_reply(line, answer))


def _as_utf8(chunks: Iterator[bytes]) -> Iterable[bytes]:
    """PowerShell writes UTF-16. UTF-8 is left as it is, so that a bad byte spoils only its line."""
    start = b""
    while len(start) < 4 and not _LINE_END.search(start) and (chunk := next(chunks, b"")):
        start += chunk
    # A byte-order mark proves nothing: a broken line may begin with those bytes.
    whole, encoding = chain([start], chunks), json.detect_encoding(start.lstrip(b"\xff\xfe"))
    if encoding.startswith("utf-8"):
        return whole
    return (text.encode() for text in codecs.iterdecode(whole, encoding, "replace"))


def _lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Of an overlong line, only enough is kept to show that it is too long."""
    line = bytearray()
    for chunk in chunks:
        for index, piece in enumerate(_LINE_END.split(chunk)):
            if index:
                yield bytes(line)
                line.clear()
            line += piece[: LINE_LIMIT + 1 - len(line)]
    yield bytes(line)


def _reply(line: bytes, answer: Answer) -> Reply:
    try:
        return answer(_parse(line))
    except IllegalAction as error:
        return {"error": {"code": "illegal_action", "index": error.index, "message": str(error)}}
    except BadPosition as error:
        return {"error": {"code": "bad_position", "message": str(error)}}


def _parse(line: bytes) -> Any:
    if len(line) > LINE_LIMIT:
        raise BadPosition("The line is over 1 MB.")
    try:
        return json.loads(line.decode("utf-8-sig"), parse_int=_integer, parse_constant=_constant)
    except UnicodeDecodeError as error:
        raise BadPosition(f"The line is not UTF-8: see byte {error.start + 1}.") from None
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at character {error.pos + 1}"
        raise BadPosition(f"The line is not JSON: {cause}.") from None
    except RecursionError:
        raise BadPosition("The line's JSON is nested too deeply.") from None


def _integer(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:
        raise BadPosition(f"A number of {len(digits)} digits is too long.") from None


def _constant(name: str) -> NoReturn:
    raise BadPosition(f"The line is not JSON, which has no {name}.")


def _write(reply: Reply) -> None:
    # A person sees the suit symbols. A program gets ASCII, which reads the same in any locale.
    text = json.dumps(reply, ensure_ascii=not os.isatty(_STDOUT))
    unsent = f"{text}\n".encode(errors="backslashreplace")
    while unsent:
        unsent = unsent[os.write(_STDOUT, unsent) :]
