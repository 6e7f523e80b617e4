"""Text files as editors and shells save them."""

import codecs


class NotUtf8(ValueError):
    def __init__(self, line: int) -> None:
        super().__init__(f"line {line} is not UTF-8. Save it with the encoding UTF-8")
        self.line = line


def decode_saved(saved: bytes, errors: str = "strict") -> str:
    """UTF-8, or the UTF-16 of Notepad and PowerShell."""
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in saved[:2]:
        encoding = "utf-16-le" if saved[0] else "utf-16-be"
    else:
        encoding = "utf-8-sig"
    try:
        return saved.decode(encoding, errors).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        raise NotUtf8(len(error.object[: error.start + 1].splitlines())) from None
