"""Read a web page as a browser shows it, without running or fetching anything."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from lxml import etree

from clausule.documents.blocks import Block, Document
from clausule.documents.joining import (
    BARE_MARKER,
    BULLET,
    FURNITURE,
    HIDDEN,
    INITIAL,
    OPENS_ITEM,
    STRUCK_OUT,
    Piece,
    in_letters,
    in_roman,
    join_row,
    refuse_too_many,
    tidy,
    to_blocks,
)
from clausule.documents.text import read_source
from clausule.errors import ClausuleError

# Markdown is read through HTML, and passes on what HTML has no place for.
LINE_ATTRIBUTE = "data-clausule-line"
LABEL_ATTRIBUTE = "data-clausule-label"

_DROPPED = {"script", "style", "title", "svg", "del", "iframe", "datalist", "xml"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_LISTS = {"ol", "ul", "menu"}
_BLOCKS = {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "dialog", "div"),
    *("dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header", "hr", "legend", "li", "main"),
    *("nav", "noscript", "p", "pre", "section", "summary", "table", "td", "template", "th", "tr"),
    *_HEADINGS,
    *_LISTS,
}
_ROLES = {"row": "tr", "cell": "td", "gridcell": "td", "columnheader": "td", "rowheader": "td", "heading": "h2"}
_FURNITURE_ROLES = {"navigation", "banner", "contentinfo", "search", "menu", "menubar"}
_FURNITURE_NAMES = re.compile(
    r"(?:site-?|main-)?(?:nav|navbar|navigation|menu|topbar|footer)|site-header|breadcrumbs?|skip-link"
    r"|cookie-?(?:banner|bar|notice|consent)"
)
_WORDS_IN_A_CLAUSE = 16
_LIST_STYLE = re.compile(r"(lower|upper)-(alpha|latin|roman)")
_NUMBER_FORMATS: dict[str, Callable[[int], str]] = {"a": in_letters, "i": in_roman}
# The parser loses what follows these, where a browser shows it.
_END_OF_PAGE = re.compile(r"(?i)</(?:body|html)\s{0,9}>")


def read_html(path: Path) -> Document:
    return Document(path, "html", html_blocks(read_source(path), path))


def html_blocks(markup: str, path: Path) -> list[Block]:
    refuse_too_many(path, markup.count("</"))
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(_END_OF_PAGE.sub("", markup).encode(), parser)
    if root is None:
        return []
    if fatal := parser.error_log.filter_from_fatals():
        raise ClausuleError(f"{path} cannot be read as HTML: {fatal[0].message}. Print it to PDF and use that.")
    return to_blocks(_Page(root).read())


@dataclass
class _List:
    style: str  # as in the `type` attribute; empty for bullets
    number: int
    step: int

    def label(self, item: etree._Element) -> str:
        if not self.style:
            return BULLET
        number = _integer(item.get("value"), self.number)
        self.number = number + self.step
        label = _NUMBER_FORMATS.get(self.style.lower(), str)(number)
        return item.get(LABEL_ATTRIBUTE) or f"{label.upper() if self.style.isupper() else label}."


@dataclass
class _Context:
    """What an element inherits from those around it."""

    pieces: list[Piece]
    cells: list[list[Piece]] | None = None
    items: _List | None = None
    noise: str = ""
    in_content: bool = False
    is_heading: bool = False
    keeps_lines: bool = False


@dataclass
class _Page:
    root: etree._Element
    contexts: list[_Context] = field(default_factory=lambda: [_Context([])])
    chunks: list[tuple[str, str]] = field(default_factory=list)  # the line so far: text, and why it is noise
    label: str = ""  # a number, bullet or term that waits for its text
    line: int | None = None
    after_break: bool = False
    length: int = 0  # of all text on the page

    def read(self) -> list[Piece]:
        self.length = _text_length(self.root)
        walk = etree.iterwalk(self.root, events=("start", "end"))
        for event, element in walk:
            tag = _ROLES.get(element.get("role"), element.tag)
            if event == "end":
                if tag not in _DROPPED:
                    self._close(element, tag)
                self._add(element.tail)
            elif tag in _DROPPED:
                walk.skip_subtree()
            else:
                self._open(element, tag)
                if tag in ("input", "select"):
                    walk.skip_subtree()
                self._add(_shown_text(element))
        self._end_line()
        self._end_label()
        return self.contexts[0].pieces

    def _open(self, element: etree._Element, tag: str) -> None:
        if tag in _BLOCKS or tag == "br":
            self._end_line()
            self.after_break = tag == "br"
        elif self._is_set_apart(element):
            self._add(" ")
        if LINE_ATTRIBUTE in element.attrib:
            self.line = _integer(element.get(LINE_ATTRIBUTE), 1)
        context = replace(self.contexts[-1])
        context.noise = self._noise(element, tag) or context.noise
        context.in_content |= tag in ("main", "article", "section", "blockquote", "li")
        context.is_heading |= tag in _HEADINGS
        context.keeps_lines |= tag == "pre" or "pre-" in element.get("style", "")
        if tag in _LISTS:
            context.items = _list(element)
        elif tag == "li":
            self._end_label()
            self.label = context.items.label(element) if context.items else BULLET
        elif tag in ("tr", "table"):
            context.cells = [] if tag == "tr" else None
        elif tag in ("td", "th") and context.cells is not None:
            context.pieces = []
            context.cells.append(context.pieces)
        self.contexts.append(context)

    def _close(self, element: etree._Element, tag: str) -> None:
        context = self.contexts[-1]
        if tag in _BLOCKS:
            count = len(context.pieces)
            self._end_line()
            self.after_break = False
            if tag in ("li", "dd", "dl", "td", "th"):
                self._end_label()
            elif tag == "tr":
                context.pieces.extend(replace(each, after_break=False) for each in join_row(context.cells or []))
            elif tag == "dt" and len(context.pieces) == count + 1 and _is_term(context.pieces[-1]):
                self.label = context.pieces.pop().text
        self.contexts.pop()

    def _is_set_apart(self, element: etree._Element) -> bool:
        """Style sheets put space between elements that touch in the source."""
        if element.tag == "button" or not self.chunks:
            return True
        before, text, previous = self.chunks[-1][0][-20:], element.text or "", element.getprevious()
        touches = previous is not None and not previous.tail
        return touches and text[:1].isupper() and (before[-1].islower() or before[-1] in ".:)")

    def _noise(self, element: etree._Element, tag: str) -> str:
        if tag in ("s", "strike"):
            return STRUCK_OUT
        if tag == "template":
            return HIDDEN
        names = f"{element.get('class', '')} {element.get('id', '')}".lower().split()
        is_page_edge = tag in ("header", "footer") or any(map(_FURNITURE_NAMES.fullmatch, names))
        is_furniture = (
            tag == "nav"
            or element.get("role") in _FURNITURE_ROLES
            or (tag == "button" and "aria-expanded" not in element.attrib)
            or (is_page_edge and not self.contexts[-1].in_content)
        )
        # A tag that is never closed, or a class on a wrapper, must not take the contract with it.
        is_new = is_furniture and not self.contexts[-1].noise
        return FURNITURE if is_new and _text_length(element) < self.length / 2 else ""

    def _add(self, text: str | None) -> None:
        context = self.contexts[-1]
        for position, line in enumerate((text or "").split("\n") if context.keeps_lines else [text or ""]):
            if position:
                self._end_line()
                self.after_break = True
            if len(self.chunks) == 1 and line[:1].isupper() and _is_number(self.chunks[0][0].strip()):
                line = f" {line}"
            if line.strip() or (line and self.chunks):
                self.chunks.append((line, context.noise))

    def _end_line(self) -> None:
        chunks, self.chunks, context = self.chunks, [], self.contexts[-1]
        if text := tidy("".join(text for text, noise in chunks if noise != STRUCK_OUT)).text:
            reasons = {noise for text, noise in chunks if text.strip() and noise != STRUCK_OUT}
            noise = "" if "" in reasons else min(reasons)
            is_clause = text.count(" ") >= _WORDS_IN_A_CLAUSE and text.endswith((".", ";", ":"))
            if noise == FURNITURE and (is_clause or (context.is_heading and not self._has_title())):
                noise = ""
            if self.label and not (_has_own_number(text) and BARE_MARKER.match(self.label)):
                text = f"{self.label} {text}"
            self.label = ""
            context.pieces.append(Piece(text, self.line, None, noise, context.is_heading, self.after_break))
        if struck := tidy(" ".join(text for text, noise in chunks if noise == STRUCK_OUT)).text:
            self._end_label()
            context.pieces.append(Piece(struck, self.line, noise=STRUCK_OUT))

    def _has_title(self) -> bool:
        """The first heading is the title, even in a page header. Later ones in furniture head lists of links."""
        return any(piece.is_heading and not piece.noise for piece in self.contexts[0].pieces[-200:])

    def _end_label(self) -> None:
        if self.label and not BARE_MARKER.match(self.label):
            self.contexts[-1].pieces.append(Piece(self.label, self.line, noise=self.contexts[-1].noise))
        self.label = ""


def _text_length(element: etree._Element) -> int:
    texts = (f"{'' if each.tag in _DROPPED else each.text or ''}{each.tail or ''}" for each in element.iter())
    return sum(len(text.strip()) for text in texts)


def _shown_text(element: etree._Element) -> str | None:
    if element.tag == "select":
        options = element.xpath(".//option[@selected]") or element.xpath(".//option")
        return options[0].text if options else None
    if element.tag != "input":
        return element.text
    kind = element.get("type", "text").lower()
    if kind in ("checkbox", "radio"):
        return "☒ " if "checked" in element.attrib else "☐ "
    if kind in ("hidden", "password", "submit", "button"):
        return None
    return element.get("value") or f"[{element.get('placeholder') or '…'}]"


def _list(element: etree._Element) -> _List:
    style = element.get("type", "1") if element.tag == "ol" else ""
    if named := _LIST_STYLE.search(f"{element.get('style', '')} {element.get('class', '')}"):
        style = "i" if named[2] == "roman" else "a"
        style = style.upper() if named[1] == "upper" else style
    if "reversed" in element.attrib:
        return _List(style, _integer(element.get("start"), len(element.findall("li"))), -1)
    return _List(style, _integer(element.get("start"), 1), 1)


def _integer(value: str | None, default: int) -> int:
    return int(value) if value and re.fullmatch(r"-?\d{1,9}", value) else default


def _is_number(text: str) -> bool:
    return BARE_MARKER.match(text) is not None or (text.isdigit() and len(text) <= 2)


def _has_own_number(text: str) -> bool:
    """Pages that type their numbers switch those of the list off."""
    return OPENS_ITEM.match(text) is not None and not INITIAL.match(text) and text[0] not in "A§"


def _is_term(piece: Piece) -> bool:
    return not (piece.noise or OPENS_ITEM.match(piece.text) or piece.text.endswith("?"))
