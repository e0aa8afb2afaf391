"""Highlight files and folders. One bad file does not stop the others."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from clausule.documents.folders import input_files, output_stems
from clausule.documents.reading import read_document
from clausule.errors import ClausuleError
from clausule.regulations.dictionary import Dictionary, load_dictionary
from clausule.regulations.highlighting.finding import Highlight, find_highlights
from clausule.regulations.highlighting.writing import notices, write_highlights

AnyPath = str | os.PathLike[str]


@dataclass(frozen=True)
class Highlighted:
    path: Path
    highlights: list[Highlight] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    written: dict[str, Path] = field(default_factory=dict)  # as `marked`, `summary` and `json`
    error: str = ""  # why this file of a batch failed


def highlight(path: AnyPath, *, keywords: AnyPath | None = None, out: AnyPath | None = None) -> Highlighted:
    """The highlights of one regulation. With `out`, its marked copy, summary and JSON are written to that folder."""
    return _highlight(Path(path), _dictionary(keywords), None if out is None else Path(out), Path(path).stem)


def highlight_paths(
    paths: Iterable[AnyPath], out: AnyPath, *, keywords: AnyPath | None = None
) -> Iterator[Highlighted]:
    """Each file's result as soon as it is written. A file that fails has an `error`."""
    dictionary, files = _dictionary(keywords), input_files([Path(path) for path in paths], Path(out))
    if keywords is not None:  # the list is often kept beside the regulations
        files = [file for file in files if file.resolve() != Path(keywords).resolve()]
    for file, stem in zip(files, output_stems(files), strict=True):
        try:
            yield _highlight(file, dictionary, Path(out), stem)
        except ClausuleError as error:
            yield Highlighted(file, error=str(error))


def _dictionary(keywords: AnyPath | None) -> Dictionary:
    return load_dictionary(None if keywords is None else Path(keywords))


def _highlight(path: Path, dictionary: Dictionary, out: Path | None, stem: str) -> Highlighted:
    document = read_document(path)
    highlights = find_highlights(document, dictionary)
    written = {} if out is None else write_highlights(document, highlights, out, stem)
    return Highlighted(path, highlights, notices(document), written)
