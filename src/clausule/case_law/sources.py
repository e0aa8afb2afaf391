"""Rulings from a table, or from a folder of tables, Open Data XML and documents, one at a time."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from clausule.case_law.open_data import read_ruling_xml
from clausule.documents import tables
from clausule.documents.folders import files_in
from clausule.documents.reading import read_document
from clausule.errors import ClausuleError


class Ruling(NamedTuple):
    id: str
    text: str
    source: str


class Skipped(NamedTuple):
    source: str
    reason: str


def rulings_in(path: Path) -> Iterator[Ruling | Skipped]:
    """What cannot be read is skipped, unless it is the one file asked for. Of two with one id, the first stays."""
    files = files_in(path)
    names = [file.relative_to(path if path.is_dir() else path.parent) for file in files]
    stems = Counter(name.with_suffix("") for name in names)
    source_of: dict[str, str] = {}
    for file, name in zip(files, names, strict=True):
        document_id = name if stems[name.with_suffix("")] > 1 else name.with_suffix("")
        try:
            for ruling in _read(file, _writable(document_id.as_posix())):
                if reason := _fault(ruling, source_of):
                    yield Skipped(_writable(ruling.source), _writable(reason))
                else:
                    source_of[ruling.id] = ruling.source
                    yield ruling
        except (ClausuleError, OSError) as error:
            if file == path:
                raise ClausuleError(str(error)) from error
            yield Skipped(_writable(file), _writable(error))


def _read(file: Path, document_id: str) -> Iterator[Ruling]:
    suffix = file.suffix.lower()
    if suffix in tables.SUFFIXES:
        yield from (Ruling(row["id"], row["text"], row.place) for row in tables.stream_table(file, ["id", "text"]))
    elif suffix == ".xml":
        yield Ruling(*read_ruling_xml(file), str(file))
    else:
        text = "\n".join(block.text for block in read_document(file).blocks if not block.noise)
        yield Ruling(document_id, _writable(text), str(file))


def _writable(text: object) -> str:
    """A file name in another encoding holds characters that UTF-8 cannot store."""
    return str(text).encode(errors="replace").decode()


def _fault(ruling: Ruling, source_of: dict[str, str]) -> str:
    if not ruling.id:
        return "It has no id."
    if not any(map(str.isalnum, ruling.text)):
        return f"'{ruling.id}' has no text."
    if ruling.id in source_of:
        return f"The id '{ruling.id}' was already read from {source_of[ruling.id]}."
    return ""
