"""A document as blocks of text that remember where they came from."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

CELL_SEPARATOR = " | "

Format = Literal["docx", "pdf", "html", "markdown", "text"]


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


@dataclass(frozen=True)
class Mark:
    """Characters `start` to `end` of one block's text, to highlight or comment on in a copy of the file."""

    block: int
    start: int
    end: int
    colour: Literal["red", "orange", "yellow", "green", "blue"] | None = None
    note: str = ""
