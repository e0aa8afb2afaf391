"""Put highlights and Word comments in a copy of a DOCX, and leave all else as it is."""

import re
from bisect import bisect_left
from collections import defaultdict
from copy import deepcopy
from pathlib import Path

from lxml import etree

from clausule.documents.blocks import Document, Mark
from clausule.documents.docx.package import Element, Package, find, name, open_package, qualified, value
from clausule.documents.docx.reader import Reader
from clausule.documents.joining import NO_ORIGIN
from clausule.errors import ClausuleError

AUTHOR = "clausule"

# Word's highlighter has no orange, so that one is shading. Its blue is too dark to read through.
_HIGHLIGHTS = {"red": "red", "yellow": "yellow", "green": "green", "blue": "cyan"}
_ORANGE = "FFC000"
# Word refuses a run whose properties are out of order.
_AFTER_SHADING = {"fitText", "vertAlign", "rtl", "cs", "em", "lang", "eastAsianLayout", "specVanish", "oMath"}
_AFTER_HIGHLIGHT = {"u", "effect", "bdr", "shd", *_AFTER_SHADING}
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_KEEP_SPACES = "{http://www.w3.org/XML/1998/namespace}space"

_Span = tuple[Element, int, int]  # characters of one element of a run


def mark_docx(document: Document, marks: list[Mark], target: Path) -> None:
    with open_package(document.path) as package:
        reader = Reader(package)
        blocks = reader.read()
        if blocks != document.blocks:
            raise ClausuleError(f"{document.path} has changed since it was read. Run the command again.")
        marks = [mark for mark in marks if mark.colour or mark.note]
        spans = [_spans(reader, blocks[mark.block].source, mark) for mark in marks]
        runs = _split_runs([span for each in spans for span in each])
        comments = _Comments(package)
        for mark, each in zip(marks, spans, strict=True):
            marked = [run for element, start, end in each for run in _runs_between(runs[element], start, end)]
            for run in marked if mark.colour else []:
                _colour(run, mark.colour or "")
            if mark.note:
                comments.add(mark.note, marked)
            if marked:
                package.touch(marked[0])
        package.save(target)


def _spans(reader: Reader, origins: list[int], mark: Mark) -> list[_Span]:
    places = [origin for origin in origins[mark.start : mark.end] if origin != NO_ORIGIN]
    if not places and mark.note:
        # An automatic number has no characters in the file: its note goes on the text next to it.
        places = [origin for origin in origins if origin != NO_ORIGIN]
    spans: dict[Element, _Span] = {}
    for element, offset in map(reader.locate, places):
        spans[element] = (element, spans[element][1] if element in spans else offset, offset + 1)
    return [span if name(element) == "t" else (element, 0, 1) for element, span in spans.items()]


def _split_runs(spans: list[_Span]) -> dict[Element, list[tuple[int, Element]]]:
    """Cut runs at the ends of the spans. Gives each element's runs, with their offsets in its text."""
    cuts: dict[Element, set[int]] = defaultdict(set)
    for element, start, end in spans:
        cuts[element].update((start, end))
    for run in {element.getparent() for element in cuts}:
        for child in reversed([child for child in run if name(child) != "rPr"][1:]):
            _run_after(run).append(child)
    runs = {}
    for element, offsets in cuts.items():
        run, text = element.getparent(), element.text or ""
        runs[element] = [(0, run)]
        for offset in sorted((offset for offset in offsets if 0 < offset < len(text)), reverse=True):
            rest = _run_after(run)
            _set_text(_add(rest, "t"), text[offset:])
            _set_text(element, text := text[:offset])
            runs[element].insert(1, (offset, rest))
    return runs


def _runs_between(runs: list[tuple[int, Element]], start: int, end: int) -> list[Element]:
    first, last = (bisect_left(runs, offset, key=lambda run: run[0]) for offset in (start, end))
    return [run for _, run in runs[first:last]]


def _run_after(run: Element) -> Element:
    twin = run.makeelement(run.tag, run.attrib)
    run.addnext(twin)
    if (properties := find(run, "rPr")) is not None:
        twin.append(deepcopy(properties))
    return twin


def _set_text(element: Element, text: str) -> None:
    element.text = text
    element.set(_KEEP_SPACES, "preserve")


def _add(parent: Element, tag: str, **attributes: str) -> Element:
    named = {qualified(parent, key): content for key, content in attributes.items()}
    return etree.SubElement(parent, qualified(parent, tag), named)


def _colour(run: Element, colour: str) -> None:
    if (properties := find(run, "rPr")) is None:
        run.insert(0, properties := _add(run, "rPr"))
    is_shading = colour not in _HIGHLIGHTS
    for old in list(properties):
        if name(old) == "highlight" or (is_shading and name(old) == "shd"):
            properties.remove(old)
    if is_shading:
        new, later = _add(properties, "shd", val="clear", color="auto", fill=_ORANGE), _AFTER_SHADING
    else:
        new, later = _add(properties, "highlight", val=_HIGHLIGHTS[colour]), _AFTER_HIGHLIGHT
    for other in properties:
        if name(other) in later or name(other) == "rPrChange" or other.prefix != properties.prefix:
            other.addprevious(new)
            break


class _Comments:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._root: Element | None = None
        self._last_id = -1

    def add(self, note: str, runs: list[Element]) -> None:
        if self._root is None:
            self._root = self._package.comments()
            self._package.touch(self._root)
            ids = (value(each, attribute="id") or "" for each in self._root.iterchildren("{*}comment"))
            self._last_id = max((int(each) for each in ids if each.isdecimal()), default=-1)
        self._last_id += 1
        number = str(self._last_id)
        comment = _add(self._root, "comment", id=number, author=AUTHOR, initials=AUTHOR[0])
        for line in _NOT_IN_XML.sub(" ", note).splitlines():
            _set_text(_add(_add(_add(comment, "p"), "r"), "t"), line)
        first, last = self._anchors(runs)
        self._package.touch(first)
        first.addprevious(_add(first, "commentRangeStart", id=number))
        reference = _add(last, "r")
        _add(reference, "commentReference", id=number)
        last.addnext(reference)
        last.addnext(_add(last, "commentRangeEnd", id=number))

    def _anchors(self, runs: list[Element]) -> tuple[Element, Element]:
        """Word shows no comments inside text boxes, headers and footers: these go on the nearest text of the body."""
        ends = [[run, *run.iterancestors("{*}r")][-1] for run in runs[:1] + runs[-1:]]
        if ends and name(ends[0].getroottree().getroot()) not in ("hdr", "ftr"):
            return ends[0], ends[1]
        paragraph = next(self._package.document.iter("{*}p"))
        run = _add(paragraph, "r")
        return run, run
