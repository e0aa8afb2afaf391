"""Bytes to text."""

import codecs
from collections.abc import Iterator
from pathlib import Path

from bs4.dammit import EncodingDetector, UnicodeDammit

from clausule.documents import limits
from clausule.errors import ClausuleError

# Tried in this order, after a byte-order mark. Statistical detection misreads short files that are valid UTF-8.
ENCODINGS = ["utf-8", "cp1252"]
CHUNK = 2**20

_EMPTY = (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def read_text(path: Path) -> str:
    if (content := path.read_bytes()) in _EMPTY:
        return ""
    text = UnicodeDammit(content, user_encodings=ENCODINGS).unicode_markup or ""
    if _is_binary(text):
        raise _no_text(path)
    return text


def encoding_of(path: Path) -> str:
    """Of a file that may be too large to hold. Its only accent can be on the last line."""
    with path.open("rb") as file:
        marked = EncodingDetector.strip_byte_order_mark(file.read(4))[1]
    for encoding in [marked] if marked else ENCODINGS:
        try:
            with path.open(encoding=encoding, newline="") as file:
                if not _is_binary(file.read(CHUNK)):
                    while file.read(CHUNK):
                        pass
                    return encoding
        except UnicodeError:
            continue
    raise _no_text(path)


def read_lines(path: Path, encoding: str) -> Iterator[str]:
    limit = limits.MAX_CELL_CHARACTERS
    with path.open(encoding=encoding, newline="") as file:
        for number, line in enumerate(iter(lambda: file.readline(limit + 1), ""), start=1):
            if len(line) > limit:
                raise ClausuleError(f"{path}, line {number} is over the limit of {limit:,} characters. Split it.")
            yield line.removeprefix("\ufeff")


def _is_binary(text: str) -> bool:
    return text.count("\x00") > len(text) / 10


def _no_text(path: Path) -> ClausuleError:
    return ClausuleError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
