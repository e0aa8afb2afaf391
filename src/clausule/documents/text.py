"""Read plain text, with one paragraph on each line or wrapped at a fixed width."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from clausule.documents.blocks import CELL_SEPARATOR, Document
from clausule.documents.decoding import read_text
from clausule.documents.joining import (
    BARE_MARKER,
    FURNITURE,
    INITIAL,
    OPENS_ITEM,
    Piece,
    join_row,
    refuse_too_many,
    tidy,
    to_blocks,
)
from clausule.errors import ClausuleError

_WIDEST_WRAP = 200
_NARROWEST_WRAP = 30
_LINE_END = re.compile(r"\r{0,2}\n|[\r\v\x85\u2028\u2029]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_RULE = re.compile(r"[-=_*~+|: ]{3,}$")
_PAGE_NUMBER = re.compile(r"(?i)[- ]{0,2}(?:pagina |page )?\d{1,4}(?: (?:van|of|/) \d{1,4})?[- ]{0,2}$")
_REFERENCE = re.compile(r"(?i)\b(?:artikel(?:en)?|art\.|lid|leden|sub|onder|bijlage|article|clause|section|in|van)$")
_CONJUNCTION = re.compile(r"(?:en|of|en/of|noch|tot|als|dan wel|and|or)\b(?!-)")
_WORD = re.compile(r"\w+(?:-\w+)*")
_FIELD = re.compile(r"[A-Z][\w/-]{1,30}(?: [\w/()-]{1,20}){0,2}:(?: |$)")


@dataclass
class _Line:
    piece: Piece
    width: int  # with its indent
    after_gap: bool


def read_plain_text(path: Path) -> Document:
    content = read_source(path)
    rows = _LINE_END.split(content)
    refuse_too_many(path, len(rows))
    lines = _lines(rows, has_pages="\f" in content)
    width = _wrap_width([line for line in lines if not line.piece.noise])
    pieces = _unwrap(lines, width, vocabulary(content)) if width else [line.piece for line in lines]
    return Document(path, "text", to_blocks(pieces))


def read_source(path: Path) -> str:
    """The content of a text, Markdown or HTML file, unless it is another kind of file under that name."""
    content = read_text(path)
    if content.startswith(("%PDF-", "PK\x03\x04", "{\\rtf")) or len(_CONTROL.findall(content[:1000])) > 50:
        raise ClausuleError(f"{path} is not text, whatever its name says. Give it its real suffix, or save it as DOCX.")
    return content


def _lines(rows: list[str], has_pages: bool) -> list[_Line]:
    lines: list[_Line] = []
    page, after_gap = 1, True
    for number, row in enumerate(rows, start=1):
        for position, raw in enumerate(row.split("\f")):
            if position:
                page, after_gap = page + 1, False
                if lines and _PAGE_NUMBER.match(lines[-1].piece.text):
                    lines[-1].piece.noise = FURNITURE
            if text := _line_text(raw):
                lines.append(_Line(Piece(text, number, page if has_pages else None), len(raw.rstrip()), after_gap))
                after_gap = False
            elif "\f" not in row:
                after_gap = True
    return lines


def _line_text(raw: str) -> str:
    raw = raw.strip()
    is_piped = raw.startswith("|") and raw.endswith("|")
    cells = [cell for cell in map(tidy, raw.split("|" if is_piped else "\t")) if cell.text]
    if len(cells) == 2 and not is_piped and (cells[0].text.endswith(":") or cells[0].text.isdigit()):
        return f"{cells[0].text} {cells[1].text}"
    return join_row([[cell] for cell in cells])[0].text if cells else ""


def _wrap_width(lines: list[_Line]) -> int | None:
    """The width at which the file is wrapped: many lines stop just short of it, in the middle of a sentence."""
    widths = sorted(line.width for line in lines if _is_prose(line.piece.text))
    if not widths or not _NARROWEST_WRAP <= (width := widths[len(widths) * 19 // 20]) <= _WIDEST_WRAP:
        return None
    full = [(line, after) for line, after in pairwise(lines) if line.width > 0.75 * width]
    broken = sum(
        line.piece.text[-1] not in ".:;!?"
        and after.piece.text[0].islower()
        and not OPENS_ITEM.match(after.piece.text)
        and not after.after_gap
        for line, after in full
    )
    return width if broken >= max(1, len(full) / 4) else None


def _is_prose(text: str) -> bool:
    return CELL_SEPARATOR not in text and not _RULE.match(text)


def _unwrap(lines: list[_Line], width: int, words: Counter[str]) -> list[Piece]:
    gaps_part_paragraphs = sum(line.after_gap for line in lines[1:]) >= len(lines) / 12
    paragraphs: list[list[Piece]] = []
    paragraph: list[Piece] = []
    last = None
    for line in lines:
        if line.piece.noise:
            paragraphs.append([line.piece])
        elif last and _wraps(last, line, width, gaps_part_paragraphs):
            paragraph.append(line.piece)
        else:
            paragraphs.append(paragraph := [line.piece])
        last = last if line.piece.noise else line
    return [replace(each[0], text=join_wrapped([piece.text for piece in each], words)) for each in paragraphs]


def _wraps(last: _Line, line: _Line, width: int, gaps_part_paragraphs: bool) -> bool:
    before, text = last.piece.text, line.piece.text
    if line.after_gap and last.piece.page == line.piece.page:
        return False
    if not (_is_prose(before) and _is_prose(text)) or opens_paragraph(before, text):
        return False
    needed = last.width + 1 + len(text.partition(" ")[0])
    if before.endswith((".", ":", ";", "!", "?")):
        is_certain = gaps_part_paragraphs or text[0].islower()
        return needed > (0.85 * width if is_certain else width)
    return needed > (0.6 if text[0].islower() else 0.85) * width


def opens_paragraph(before: str, text: str) -> bool:
    """Whether a line starts with a number, bullet or field name of its own, and not by an accident of wrapping."""
    if _REFERENCE.search(before[-12:]) and text[0] not in "•*-":
        return False
    if INITIAL.match(text) and before.endswith((" door", " by", " heer", " mevrouw", " mr.", " dhr.")):
        return False
    if item := OPENS_ITEM.match(text):
        is_in_sentence = before[-1].isalpha() and text[item.end() :][:1].islower()
        is_ambiguous = text[0] in "–A§" or (text[0].isdigit() and item[0].strip()[-1].isdigit())
        return not (is_in_sentence and is_ambiguous) and not BARE_MARKER.match(before)
    ends_open = before.endswith(",") or (before[-1].isalpha() and before.rpartition(" ")[2].islower())
    return _FIELD.match(text) is not None and not (ends_open and not _FIELD.match(before))


def vocabulary(content: str) -> Counter[str]:
    return Counter(word[0] for word in _WORD.finditer(content.casefold()))


def join_wrapped(lines: Sequence[str], words: Counter[str]) -> str:
    """Join the lines of a paragraph. The file's own spelling decides if a hyphen at a line's end is in the word."""
    parts = []
    for line, after in pairwise(lines):
        if not (line.endswith("-") and line[-2:-1].isalnum()) or _CONJUNCTION.match(after):
            parts.append(f"{line} ")
        else:
            parts.append(line[:-1] if _is_split_word(line, after, words) else line)
    return "".join([*parts, lines[-1]])


def _is_split_word(line: str, after: str, words: Counter[str]) -> bool:
    head, tail = _WORD.findall(line[-80:])[-1], _WORD.match(after)
    if tail is None:
        return False
    whole, hyphenated = words[f"{head}{tail[0]}".casefold()], words[f"{head}-{tail[0]}".casefold()]
    if whole != hyphenated:
        return whole > hyphenated
    return len(head) > 1 and head[-1].islower() and after[0].islower() and head.casefold() not in ("niet", "non")
