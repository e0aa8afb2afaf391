"""A document as blocks of text that remember where they came from."""

from bisect import bisect_right
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

CELL_SEPARATOR = " | "

Format = Literal["docx", "pdf", "html", "markdown", "text"]
Colour = Literal["red", "orange", "yellow", "green", "blue"]


@dataclass(frozen=True)
class Block:
    """One paragraph, heading, list item or table row, on one line, with its number or bullet in front."""

    text: str
    page: int | None = None  # from 1, in formats that have pages
    line: int | None = None  # from 1: the line of a text file, or the paragraph of a DOCX
    noise: str = ""  # set where the file itself shows that this is no content, such as "page furniture"
    source: Any = field(default=None, repr=False, compare=False)  # what the format's marker needs to find it again


@dataclass(frozen=True)
class Document:
    path: Path
    format: Format
    blocks: list[Block]
    unread_pages: list[int] = field(default_factory=list)  # pages with content that gave no text
    scanned_pages: list[int] = field(default_factory=list)  # pages read by OCR
    # Of a DOCX: the places in a block's source at which the page changes, and the page from there on.
    page_changes: list[tuple[int, int | None]] = field(default_factory=list, repr=False)

    def page_at(self, block: int, offset: int) -> int | None:
        """The page of one character, which in a long paragraph may be later than that of its block."""
        own = self.blocks[block]
        places = (own.source[at] for at in range(offset, len(own.source or ())))
        if self.format == "pdf":
            return next((spot.page for spot in places if spot), own.page)
        if not self.page_changes:
            return own.page
        change = bisect_right(self.page_changes, next((at for at in places if at >= 0), -1), key=lambda each: each[0])
        return self.page_changes[change - 1][1] if change else None


@dataclass(frozen=True)
class Mark:
    """Characters `start` to `end` of one block's text, to highlight or comment on in a copy of the file."""

    block: int
    start: int
    end: int
    colour: Colour | None = None
    note: str = ""
