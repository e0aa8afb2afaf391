"""Join lines and cells into blocks. All formats share these rules, so that they agree."""

import re
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from clausule.documents import limits
from clausule.documents.blocks import CELL_SEPARATOR, Block
from clausule.errors import ClausuleError

FURNITURE = "page furniture"
HIDDEN = "hidden text"
STRUCK_OUT = "struck out"
BULLET = "•"
_BULLETS = "•◦▪■□●○‣·►➢"
NO_ORIGIN = -1
# A wrapped paragraph or a table row takes several lines or cells.
LINES_PER_BLOCK = 10

_MARKER = (
    r"(?:(?:Artikel|ARTIKEL|Article|ARTICLE|Art\.|§) ?\d{1,3}(?:\.\d{1,3}){0,4}[.:]?"
    r"|\d{1,3}(?:\.\d{1,2}){1,5}\.?|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})(?:\.?\)|\.)"
    r"|[•◦▪■□●○‣·►➢✓☐☒*+–\uf000-\uf0ff-])"
)
BARE_MARKER = re.compile(rf"{_MARKER}$")
OPENS_ITEM = re.compile(rf"{_MARKER}(?:\s|$|(?<=[.)•])(?=[A-Z][a-zA-Z]))")
INITIAL = re.compile(r"[A-Z]\.")  # of a name, as easily as the letter of an item
_DANGLING = re.compile(r"\s(?:de|het|een|van|tot|door|bij|binnen|naar|the|to|by|with|within)$")
_ADDRESS = re.compile(r"https?:|www\.|[^\s@]{1,64}@")
_OPENS_WITH_PUNCTUATION = re.compile(r"[,;)]|[.:](?: |$)")
_INVISIBLE = "\x00\xad\u200b\ufeff"
_WORD = re.compile(rf"[^\s{_INVISIBLE}]+")
_ROMAN_DIGITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_MAX_CELL_PARAGRAPHS = 3
_MAX_CELL_CHARACTERS = 500


@dataclass
class Piece:
    """A line, paragraph or row that is not empty, and may yet be joined to its neighbours."""

    text: str
    line: int | None = None
    page: int | None = None
    noise: str = ""
    is_heading: bool = False
    after_break: bool = False  # in the same paragraph as the piece before
    origins: Sequence[int] | None = None  # for each character its place in the file, in formats that are marked


def tidy(raw: str, origins: Sequence[int] | None = None) -> Piece:
    """The text with single spaces and without invisible characters."""
    parts: list[str] = []
    kept, end = array("q"), 0
    for word in _WORD.finditer(raw):
        if parts and raw[end : word.start()].strip(_INVISIBLE):
            parts.append(" ")
            kept.extend(origins[end : end + 1] if origins else ())
        parts.append(word[0])
        kept.extend(origins[word.start() : word.end()] if origins else ())
        end = word.end()
    return Piece("".join(parts), origins=None if origins is None else kept)


def join(pieces: Sequence[Piece], separator: str = " ") -> Piece:
    if len(pieces) == 1:
        return pieces[0]
    origins = None
    if pieces[0].origins is not None:
        origins = array("q", pieces[0].origins)
        for piece in pieces[1:]:
            origins.extend([NO_ORIGIN] * len(separator))
            origins.extend(piece.origins or ())
    return replace(pieces[0], text=separator.join(piece.text for piece in pieces), origins=origins)


def join_row(cells: Sequence[list[Piece]]) -> list[Piece]:
    """One piece for a row of data, and the cells' own paragraphs for a row that only lays out the page."""
    noise = [piece for cell in cells for piece in cell if piece.noise]
    filled = [content for cell in cells if (content := [piece for piece in cell if not piece.noise])]
    if len(filled) > 1 and len(filled[0]) == 1 and BARE_MARKER.match(filled[0][0].text):
        number, (first, *rest) = filled[0][0], filled[1]
        filled[:2] = [[join([number, first]), *rest]]
    items: list[Piece] = []
    if len(filled) > 1:
        filled[-1], items = _list_apart(filled[-1])
    if len(filled) < 2 or any(map(_is_running_text, filled)):
        return [piece for cell in filled for piece in cell] + items + noise
    return [join([join(cell) for cell in filled], CELL_SEPARATOR), *items, *noise]


def _list_apart(cell: list[Piece]) -> tuple[list[Piece], list[Piece]]:
    """A cell that introduces a list stays in its row, and the items follow as blocks of their own."""
    starts = [position for position, piece in enumerate(cell) if piece.text[0] in _BULLETS]
    return (cell, []) if len(starts) < 2 or starts[0] == 0 else (cell[: starts[0]], cell[starts[0] :])


def _is_running_text(cell: list[Piece]) -> bool:
    if len(cell) < 2:
        return False
    sentences = sum(piece.text.endswith((".", ";")) and piece.text.count(" ") > 4 for piece in cell)
    return (
        sentences > _MAX_CELL_PARAGRAPHS
        or (sentences > 1 and any(piece.text[0].isdigit() and OPENS_ITEM.match(piece.text) for piece in cell))
        or sum(len(piece.text) for piece in cell) > _MAX_CELL_CHARACTERS
        or any(piece.is_heading or CELL_SEPARATOR in piece.text for piece in cell)
    )


def in_letters(number: int) -> str:
    """As Word counts: a to z, then aa, bb."""
    return chr(ord("a") + (number - 1) % 26) * ((number + 25) // 26) if 0 < number <= 780 else str(number)


def in_roman(number: int) -> str:
    if not 0 < number < 4000:
        return str(number)
    places = zip(f"{number:04}", ("m  ", "cdm", "xlc", "ivx"), strict=True)
    return "".join(_ROMAN_DIGITS[int(digit)].translate(str.maketrans("ivx", signs)) for digit, signs in places)


def refuse_too_many(path: Path, lines: int) -> None:
    """Stop before the slow work on a file that cannot fit the limit."""
    if lines > limits.MAX_BLOCKS * LINES_PER_BLOCK:
        raise ClausuleError(f"{path} has more lines than fit the limit of {limits.MAX_BLOCKS:,} paragraphs. Split it.")


def to_blocks(pieces: Sequence[Piece]) -> list[Block]:
    """Put loose numbers, terms and scraps of a sentence back with their paragraph."""
    definitions = _definitions(pieces)
    groups: list[list[Piece]] = []
    for position, piece in enumerate(pieces):
        if groups and (position in definitions or _continues(groups[-1], piece)):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return [Block(each.text, each.page, each.line, each.noise, each.origins) for each in map(join, groups)]


def _continues(group: list[Piece], piece: Piece) -> bool:
    last, text = group[-1], piece.text
    if last.noise != piece.noise or OPENS_ITEM.match(text):
        return False
    if len(group) == 1 and BARE_MARKER.match(last.text):
        return not piece.is_heading or last.is_heading or last.text[0].isalnum()
    if last.text.isdigit() and len(last.text) <= 2 and piece.is_heading:
        return True
    if last.is_heading or piece.is_heading or CELL_SEPARATOR in last.text or CELL_SEPARATOR in text:
        return False
    if _OPENS_WITH_PUNCTUATION.match(text):
        return True
    if last.text.endswith((".", ":", ";", "!", "?")):
        return False
    if _DANGLING.search(last.text[-10:]):
        return True
    if len(group) > 1 and text.startswith("["):
        return True  # the fields of a form, each on a line of its own
    if not _opens_in_lower_case(text):
        return False
    return len(group) > 1 or (piece.after_break and not last.text[0].islower())


def _opens_in_lower_case(text: str) -> bool:
    return text[0].islower() and not _ADDRESS.match(text)


def _definitions(pieces: Sequence[Piece]) -> set[int]:
    """Where a term on a line of its own is followed by its meaning.

    Only a lower-case start tells this from a heading with its clause, so the others in such a list go along.
    """
    runs: list[list[int]] = []
    for position, (term, meaning) in enumerate(pairwise(pieces), start=1):
        if _may_define(term, meaning):
            if not runs or runs[-1][-1] != position - 2:
                runs.append([])
            runs[-1].append(position)
    found: set[int] = set()
    for run in runs:
        certain = [position for position in run if _opens_in_lower_case(pieces[position].text)]
        found.update(run if len(certain) >= max(2, len(run) / 3) else certain)
    return found


def _may_define(term: Piece, meaning: Piece) -> bool:
    if any(p.is_heading or p.noise or OPENS_ITEM.match(p.text) or CELL_SEPARATOR in p.text for p in (term, meaning)):
        return False
    is_term = term.text.count(" ") < 7 and term.text.lstrip("\"'“‘")[:1].isupper() and term.text[-1] not in ".:;,!?"
    return is_term and meaning.text.endswith((".", ";"))
