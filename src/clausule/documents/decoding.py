"""Bytes to text."""

from pathlib import Path

from bs4.dammit import UnicodeDammit

from clausule.errors import ClausuleError

# Tried in this order, after a byte-order mark. Statistical detection misreads short files that are valid UTF-8.
ENCODINGS = ["utf-8", "cp1252"]


def read_text(path: Path) -> str:
    text = UnicodeDammit(path.read_bytes(), user_encodings=ENCODINGS).unicode_markup or ""
    if text.count("\x00") > len(text) / 10:
        raise ClausuleError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return text
