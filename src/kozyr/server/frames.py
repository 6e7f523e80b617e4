"""The commonest WebSocket frames, by RFC 6455, section 5.2. The library reads all others."""

from struct import pack

try:
    from websockets.speedups import apply_mask
except ImportError:  # It was installed without a wheel, and without a compiler.
    from websockets.utils import apply_mask

_WHOLE_TEXT = 0x81
_LAST, _MASKED, _HEAD, _LONG = 0x80, 0x80, 6, 126


def text_frame(text: bytes) -> bytes:
    """A server's frames are not masked."""
    size = len(text)
    if size < _LONG:
        return pack("!BB", _WHOLE_TEXT, size) + text
    if size < 2**16:
        return pack("!BBH", _WHOLE_TEXT, _LONG, size) + text
    return pack("!BBQ", _WHOLE_TEXT, _LONG + 1, size) + text


def is_one_short_frame(data: bytes) -> bool:
    """A client's, whole, and with no other to follow in its message."""
    size = len(data) - _HEAD
    return 0 <= size < _LONG and data[0] >= _LAST and data[1] == _MASKED + size


def plain_text_in(short_frame: bytes) -> str:
    """Empty, unless it is a text in ASCII."""
    if short_frame[0] != _WHOLE_TEXT:
        return ""
    text = apply_mask(short_frame[_HEAD:], short_frame[2:_HEAD])
    return text.decode() if text.isascii() else ""
