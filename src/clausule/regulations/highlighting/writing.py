"""Write a regulation's marked copy, its summary and its JSON."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from clausule.documents.blocks import Colour, Document, Mark
from clausule.documents.marking import can_mark, write_marked_copy
from clausule.errors import ClausuleError
from clausule.regulations.highlighting.finding import Highlight, Kind
from clausule.reports.keeping import page_signature, write_data, write_keeping_edits, write_page, write_whole
from clausule.reports.pages import render

COLOURS: dict[Kind, Colour] = {"effective_date": "green", "penalty": "red", "keyword": "yellow", "chemical": "blue"}
TITLES: dict[Kind, str] = {
    "effective_date": "Effective dates",
    "penalty": "Penalties",
    "keyword": "Keywords",
    "chemical": "Chemicals",
}


def write_highlights(
    document: Document, highlights: Sequence[Highlight], directory: Path, stem: str
) -> dict[str, Path]:
    """The files written, as `marked`, `summary` and `json`. A marked copy that someone has saved since is kept."""
    summary, data = directory / f"{stem}.html", directory / f"{stem}.json"
    if document.path.resolve() == summary.resolve():
        raise ClausuleError(f"The summary of {document.path} would overwrite it. Choose another folder with --out.")
    name = document.path.name.encode(errors="replace").decode()  # a file's name may be no Unicode
    by_kind = {kind: [each for each in highlights if each.kind == kind] for kind in TITLES}
    page = _render(
        "summary.html",
        name,
        document,
        by_kind=by_kind,
        is_word=bool(document.page_changes),
        signature=page_signature("highlight"),
    )
    write_page(summary, page, "highlight")
    write_data(data, _data(name, document, highlights), "highlights", "highlight")
    marks = _marks(document, highlights)
    if can_mark(document):
        copy = directory / f"{stem}.marked.{document.format}"
        copy = write_keeping_edits(copy, lambda path: write_marked_copy(document, marks, path))
    else:
        html = _render("marked.html", name, document, paragraphs=_painted(document, marks)).encode(errors="replace")
        copy = write_keeping_edits(directory / f"{stem}.marked.html", lambda path: write_whole(path, html))
    return {"marked": copy, "summary": summary, "json": data}


def notices(document: Document) -> list[str]:
    """Why highlights may be missing or wrong."""
    warnings = [
        (document.unread_pages, "These pages could not be read, so nothing on them is highlighted"),
        (document.scanned_pages, "These pages are scans, so check their figures and any struck-out text"),
    ]
    return [f"{warning}: {_ranges(pages)}." for pages, warning in warnings if pages]


def _ranges(pages: list[int]) -> str:
    runs = ([page for _, page in run] for _, run in groupby(enumerate(pages), key=lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _render(template: str, name: str, document: Document, **values: Any) -> str:
    return render(template, __package__, name=name, notices=notices(document), titles=TITLES, colours=COLOURS, **values)


def _data(name: str, document: Document, highlights: Sequence[Highlight]) -> dict[str, Any]:
    return {
        "file": name,
        "highlights": [
            {"kind": each.kind, "text": each.text, "page": each.page, "context": each.before + each.text + each.after}
            for each in highlights
        ],
        "unread_pages": document.unread_pages,
        "scanned_pages": document.scanned_pages,
    }


def _marks(document: Document, highlights: Sequence[Highlight]) -> list[Mark]:
    """In painting order: a short highlight shows on top of a long one, and a keyword on top of the same chemical."""
    # A PDF viewer lists the notes; in Word each would be a comment in the margin.
    return [
        replace(mark, colour=COLOURS[each.kind], note=each.kind.replace("_", " ") if document.format == "pdf" else "")
        for each in sorted(highlights, key=lambda each: (-len(each.text), each.kind))
        for mark in each.marks
    ]


def _painted(document: Document, marks: list[Mark]) -> list[tuple[str, list[tuple[Colour | None, str]]]]:
    """Each block's reason to be noise, and its stretches of one colour."""
    colours: list[list[Colour | None]] = [[None] * len(block.text) for block in document.blocks]
    for mark in marks:
        colours[mark.block][mark.start : mark.end] = [mark.colour] * (mark.end - mark.start)
    paragraphs = []
    for block, own in zip(document.blocks, colours, strict=True):
        stretches = groupby(zip(own, block.text, strict=True), key=lambda pair: pair[0])
        paragraphs.append((block.noise, [(colour, "".join(pair[1] for pair in run)) for colour, run in stretches]))
    return paragraphs
