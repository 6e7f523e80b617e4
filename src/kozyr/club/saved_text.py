"""Text files as editors and shells save them."""

import codecs


def decode_saved(saved: bytes) -> str:
    """UTF-8, or the UTF-16 of Notepad and PowerShell. Raises ValueError with the cause."""
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in saved[:2]:
        encoding = "utf-16-le" if saved[0] else "utf-16-be"
    else:
        encoding = "utf-8-sig"
    try:
        return saved.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = saved[: error.start].count(b"\n") + 1
        raise ValueError(f"line {line} is not UTF-8. Save it with the encoding UTF-8") from None
