"""Bytes to text."""

from pathlib import Path

from charset_normalizer import from_bytes

from clausule.errors import ClausuleError

# Left open, the library mistakes short Western European files for Central European ones.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_text(path: Path) -> str:
    # A high threshold: signature lines and leader dots are no sign of a wrong encoding.
    match = from_bytes(
        path.read_bytes(), cp_isolation=ENCODINGS, threshold=10, language_threshold=2, preemptive_behaviour=False
    ).best()
    if match is None:
        raise ClausuleError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return str(match)
