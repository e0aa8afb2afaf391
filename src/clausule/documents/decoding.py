"""Bytes to text."""

from collections.abc import Iterator
from pathlib import Path

from bs4.dammit import UnicodeDammit

from clausule.errors import ClausuleError

# Tried in this order, after a byte-order mark. Statistical detection misreads short files that are valid UTF-8.
ENCODINGS = ["utf-8", "cp1252"]
SAMPLE_BYTES = 20_000_000


def read_text(path: Path) -> str:
    return _decoded(path, path.read_bytes()).unicode_markup or ""


def encoding_of(path: Path) -> str:
    """By the start of a file that may be too large to hold."""
    with path.open("rb") as file:
        start = file.read(SAMPLE_BYTES)
    if len(start) == SAMPLE_BYTES:
        start = start.rstrip(bytes(range(128, 256)))  # not in the middle of a character
    return _decoded(path, start).original_encoding or ENCODINGS[0]


def read_lines(path: Path, encoding: str) -> Iterator[str]:
    try:
        with path.open(encoding=encoding, newline="") as file:
            yield file.readline().removeprefix("\ufeff")
            yield from file
    except UnicodeError as error:
        raise _no_text(path) from error


def _decoded(path: Path, content: bytes) -> UnicodeDammit:
    decoded = UnicodeDammit(content, user_encodings=ENCODINGS)
    if (text := decoded.unicode_markup or "").count("\x00") > len(text) / 10:
        raise _no_text(path)
    return decoded


def _no_text(path: Path) -> ClausuleError:
    return ClausuleError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
