"""Read a DOCX as Word shows it with all tracked changes accepted."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from clausule.documents.blocks import Block, Document
from clausule.documents.docx.numbering import Numbering
from clausule.documents.docx.package import Element, Package, find, is_on, name, open_package, value
from clausule.documents.docx.pages import pages_of_text
from clausule.documents.docx.styles import Styles, inherited
from clausule.documents.joining import (
    FURNITURE,
    HIDDEN,
    NO_ORIGIN,
    STRUCK_OUT,
    Piece,
    join,
    join_row,
    refuse_too_many,
    tidy,
    to_blocks,
)
from clausule.errors import ClausuleError

_REMOVED = {"del", "moveFrom"}
_SIGNS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SYMBOLS = {"F0A8": "☐", "F06F": "☐", "F0FE": "☒", "F0FD": "☒", "F078": "☒", "F0FC": "✓"}
_LINE = re.compile(r"[^\n]+")
_NAMED_NUMBER = re.compile(r"[A-Za-z]{3,20}\.? \w")
_HEADING_STYLE = re.compile(r"heading \d|title")
_CONTENTS_STYLE = re.compile(r"toc \d")
# Some contracts set whole clauses in a heading style, for its numbers.
_MAX_HEADING_WORDS = 15


def read_docx(path: Path) -> Document:
    with open_package(path) as package:
        reader = Reader(package)
        return Document(path, "docx", reader.read(), page_changes=reader.page_changes())


@dataclass
class _Text:
    """Characters, each with its place among all characters of the file."""

    parts: list[str] = field(default_factory=list)
    origins: list[int] = field(default_factory=list)

    def add(self, text: str, start: int = NO_ORIGIN) -> None:
        self.parts.append(text)
        self.origins.extend([NO_ORIGIN] * len(text) if start == NO_ORIGIN else range(start, start + len(text)))

    def lines(self) -> list[Piece]:
        lines = _LINE.finditer("".join(self.parts))
        return [piece for line in lines if (piece := tidy(line[0], self.origins[line.start() : line.end()])).text]


@dataclass
class _Paragraph:
    texts: dict[str, _Text] = field(default_factory=lambda: defaultdict(_Text))  # by the reason why it is noise
    boxes: list[Element] = field(default_factory=list)


class Reader:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._styles = Styles(package)
        self._numbering = Numbering(package, self._styles)
        self._elements: list[Element] = []
        self._starts = [0]
        self._paragraphs = 0
        self._cited: list[tuple[str, str | None]] = []  # footnotes and endnotes
        self._fields: list[bool] = []  # for each open field, whether its result has begun

    def read(self) -> list[Block]:
        """The headers, the body, its notes and the footers. A block's source is the place of each character."""
        document, path = self._package.document, self._package.path
        refuse_too_many(path, sum(1 for _ in document.iter("{*}p")))
        if next(document.iter("{*}altChunk"), None) is not None:
            raise ClausuleError(f"{path} holds text in an embedded file. Open it in Word and save it again as .docx.")
        body = to_blocks(self._flow(document))
        notes = self._notes()
        return [*self._furniture("header"), *body, *notes, *self._furniture("footer")]

    def locate(self, origin: int) -> tuple[Element, int]:
        """The element of a run that holds a character, and the character's offset in it."""
        position = bisect_right(self._starts, origin) - 1
        return self._elements[position], origin - self._starts[position]

    def page_changes(self) -> list[tuple[int, int | None]]:
        """After `read`. Notes, headers and text boxes are on no known page."""
        pages = pages_of_text(self._package.document)
        texts = [
            (start, pages.get(each)) for start, each in zip(self._starts, self._elements, strict=False) if each.text
        ]
        return [next(run) for _, run in groupby(texts, key=lambda text: text[1])] if pages else []

    def _notes(self) -> list[Block]:
        notes = {
            (kind, value(note, attribute="id")): note
            for kind in ("footnote", "endnote")
            for part in self._package.related(f"{kind}s")
            for note in part.iterchildren(f"{{*}}{kind}")
        }
        cited = [notes[key] for key in dict.fromkeys(self._cited) if key in notes]
        return [block for note in cited for block in to_blocks(self._flow(note))]

    def _furniture(self, kind: str) -> list[Block]:
        pieces = {piece.text: piece for part in self._package.related(kind) for piece in self._flow(part)}
        return [Block(text, noise=FURNITURE, source=piece.origins) for text, piece in pieces.items()]

    def _flow(self, container: Element) -> list[Piece]:
        pieces: list[Piece] = []
        paragraph = _Paragraph()
        children = list(_children(container, "p", "tbl"))
        for child, following in zip(children, [*children[1:], None], strict=False):
            if name(child) == "tbl":
                pieces.extend(self._table(child))
                continue
            self._paragraphs += 1
            self._collect(child, paragraph)
            mark = find(child, "pPr", "rPr")
            is_removed = any(find(mark, change) is not None for change in _REMOVED)
            if is_removed and following is not None and name(following) == "p":
                continue  # without its mark, a paragraph runs on into the next
            if not is_removed or paragraph.texts:
                pieces.extend(self._pieces(child, paragraph))
            pieces.extend(piece for box in paragraph.boxes for piece in self._flow(box))
            paragraph = _Paragraph()
        return pieces

    def _table(self, table: Element) -> Iterator[Piece]:
        for row in _children(table, "tr"):
            if find(row, "trPr", "del") is None:
                cells = [self._flow(cell) for cell in _children(row, "tc") if find(cell, "tcPr", "cellDel") is None]
                yield from join_row(cells)

    def _pieces(self, element: Element, paragraph: _Paragraph) -> Iterator[Piece]:
        style = self._styles.name_of(element)
        label = tidy(label_text := self._numbering.label(element), [NO_ORIGIN] * len(label_text))
        lines = paragraph.texts.pop("", _Text()).lines()
        if label.text and lines:
            lines[0] = join([label, lines[0]])
        elif not paragraph.texts and _stands_alone(label.text, element):
            lines = [label]
        for position, line in enumerate(lines):
            yield replace(
                line,
                line=self._paragraphs,
                noise="contents" if _CONTENTS_STYLE.fullmatch(style) else "",
                is_heading=bool(_HEADING_STYLE.fullmatch(style)) and line.text.count(" ") < _MAX_HEADING_WORDS,
                after_break=position > 0,
            )
        for reason, text in paragraph.texts.items():
            if unseen := text.lines():
                yield replace(join(unseen), line=self._paragraphs, noise=reason)

    def _collect(self, element: Element, paragraph: _Paragraph) -> None:
        styles = self._styles.of_paragraph(element)
        usual = _noise(styles)
        for run in _children(element, "r"):
            noise = usual
            if next(run.iter("{*}rStyle", "{*}vanish", "{*}strike", "{*}dstrike"), None) is not None:
                noise = _noise([run, *self._styles.chain(value(run, "rPr", "rStyle")), *styles])
            for child in run:
                if text := self._text(child, paragraph):
                    paragraph.texts[noise].add(text, self._starts[-1])
                    self._elements.append(child)
                    self._starts.append(self._starts[-1] + len(text))
            if not noise and find(run, "t") is not None:
                for reason in paragraph.texts.keys() - {""}:
                    paragraph.texts[reason].add(" ")
        if not all(self._fields):
            self._fields.clear()  # a field that is never closed must not hide the rest

    def _text(self, element: Element, paragraph: _Paragraph) -> str:
        kind = name(element)
        if kind == "t":
            return (element.text or "").replace("\n", " ") if all(self._fields) else ""
        if kind == "fldChar":
            return self._field(element)
        if kind == "sym":
            return _symbol((value(element, attribute="char") or "").upper())
        if kind in ("footnoteReference", "endnoteReference"):
            self._cited.append((kind.removesuffix("Reference"), value(element, attribute="id")))
        elif kind in ("drawing", "pict", "object", "AlternateContent"):
            paragraph.boxes.extend(_children(element, "txbxContent"))
        return _SIGNS.get(kind, "")

    def _field(self, element: Element) -> str:
        """Follow a field's code and result. Boxes to tick and lists to choose from have no result to read."""
        kind = value(element, attribute="fldCharType")
        if kind == "begin":
            self._fields.append(False)
        elif self._fields:
            self._fields[-1:] = [True] if kind == "separate" else []
        if (box := find(element, "ffData", "checkBox")) is not None:
            state = find(box, "checked")
            return "☒" if is_on(find(box, "default") if state is None else state) else "☐"
        if (choices := find(element, "ffData", "ddList")) is not None:
            entries = {str(at): value(entry) for at, entry in enumerate(choices.iterchildren("{*}listEntry"))}
            return entries.get(value(choices, "result") or value(choices, "default") or "0") or ""
        return ""


def _children(parent: Element, *wanted: str) -> Iterator[Element]:
    """The wanted elements, through wrappers such as content controls, links and tracked insertions."""
    for child in parent:
        kind = name(child)
        if kind in wanted:
            yield child
        elif kind not in _REMOVED and not kind.endswith("Pr"):
            yield from _children(child, *wanted)
        if kind == "Choice":
            return  # the alternatives repeat its content for older programs


def _noise(holders: list[Element]) -> str:
    if is_on(inherited(holders, "rPr", "vanish")):
        return HIDDEN
    return STRUCK_OUT if any(is_on(inherited(holders, "rPr", kind)) for kind in ("strike", "dstrike")) else ""


def _stands_alone(label: str, paragraph: Element) -> bool:
    """Whether an empty paragraph is there for its number: "Artikel 3" above a title, or a column of numbers."""
    parent = paragraph.getparent()
    fills_cell = name(parent) == "tc" and len(parent) <= 2
    return _NAMED_NUMBER.match(label) is not None or (fills_cell and any(map(str.isalnum, label)))


def _symbol(code: str) -> str:
    if code in _SYMBOLS:
        return _SYMBOLS[code]
    return chr(int(code, 16)) if re.fullmatch(r"[0-9A-CEF][0-9A-F]{3}", code) else ""
