"""The words and rules that a page draws."""

import math
import unicodedata
from collections import Counter
from collections.abc import Iterator
from ctypes import c_double, c_int, c_uint, create_string_buffer

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from clausule.documents.pdf.page import Box, Line, Page, Spot, Word, lines_of

UNREADABLE = "\ufffd"
_SLANTED = 4  # beside the four quarter turns
_THIN = 3.0
_LINE_HEIGHT = 20.0
_LINE_END_HYPHENS = "\x02\ufffe\xad"  # the first two are how PDFium reports one


def read_text_layer(source: pdfium.PdfPage, number: int) -> Page:
    by_turn: dict[int, list[Word]] = {}
    for turn, word in _words(source.get_textpage(), number):
        by_turn.setdefault(turn, []).append(word)
    counts = Counter({turn: len(words) for turn, words in by_turn.items() if turn != _SLANTED})
    main = counts.most_common(1)[0][0] if counts else 0
    page = Page(number, Box(*source.get_bbox()).upright(main), by_turn.pop(main, []))
    if slanted := by_turn.pop(_SLANTED, None):
        (page.stamps if len(slanted) < 20 else page.turned).append(Line(slanted))
    margin = 0.1 * (page.box.x1 - page.box.x0)
    for words in by_turn.values():
        for line in lines_of(words):
            box = Box.around(spot.box for word in line.words for spot in word.spots).upright(main)
            in_margin = box.x1 < page.box.x0 + margin or box.x0 > page.box.x1 - margin
            (page.stamps if in_margin else page.turned).append(line)
    for shape in drawn_boxes(source, raw.FPDF_PAGEOBJ_PATH):
        box = shape.upright(main)
        if _strike_out(box, page.words, main):
            continue
        page.rules += _edges(box)
        if _is_bullet(box, page.words):
            size = 3 * (box.y1 - box.y0)
            page.words.append(Word("•", [Spot(number, main, shape)], box.x0, box.x1, box.y1 + 0.15 * size, size))
    return page


def drawn_boxes(source: pdfium.PdfPage, kind: int) -> Iterator[Box]:
    """The bounds of the page's paths or images, in PDF space."""
    for item in source.get_objects(filter=[kind]):
        bounds = item.get_bounds()
        if kind == raw.FPDF_PAGEOBJ_PATH and _is_white_background(item, Box(*bounds)):
            continue
        while (item := item.container) is not None:
            bounds = item.get_matrix().on_rect(*bounds)
        yield Box(*bounds)


def _is_white_background(path: pdfium.PdfObject, box: Box) -> bool:
    """Word can paint one behind each line of a paragraph, and their edges would pass for a table."""
    if not 2 * _THIN < min(box.x1 - box.x0, box.y1 - box.y0) < _LINE_HEIGHT:
        return False
    fill, stroked, colour = c_int(), c_int(), [c_uint() for _ in "rgba"]
    raw.FPDFPath_GetDrawMode(path, fill, stroked)
    raw.FPDFPageObj_GetFillColor(path, *colour)
    return not stroked.value and all(part.value == 255 for part in colour[:3])


def _edges(box: Box) -> list[Box]:
    x0, y0, x1, y1 = box
    if x1 - x0 <= _THIN or y1 - y0 <= _THIN:
        return [box] if max(x1 - x0, y1 - y0) > 2 * _THIN else []
    if x1 - x0 < 15 or y1 - y0 < 8:
        return []
    return [Box(x0, y0, x1, y0), Box(x0, y1, x1, y1), Box(x0, y0, x0, y1), Box(x1, y0, x1, y1)]


def _strike_out(box: Box, words: list[Word], turn: int) -> bool:
    """Flag the characters that this line runs through, as in a printed tracked change. Whether there are any."""
    if box.y1 - box.y0 > _THIN or box.x1 - box.x0 < 2:
        return False
    y = (box.y0 + box.y1) / 2
    crossed = [w for w in words if abs(w.middle - y) < 0.14 * w.size and w.x0 < box.x1 and w.x1 > box.x0]
    # A rule that happens to cross some text goes on well beyond it.
    if not (any(w.x0 - 4 * w.size < box.x0 for w in crossed) and any(w.x1 + w.size > box.x1 for w in crossed)):
        return False
    for word in crossed:
        for position, spot in enumerate(word.spots):
            x0, _, x1, _ = spot.box.upright(turn)
            if box.x0 < (x0 + x1) / 2 < box.x1:
                word.spots[position] = spot._replace(struck=True)
    return True


def _is_bullet(box: Box, words: list[Word]) -> bool:
    """Browsers draw their bullets."""
    width, height = box.x1 - box.x0, box.y1 - box.y0
    if not (2 < width < 7 and abs(width - height) < 0.5):
        return False
    middle = (box.y0 + box.y1) / 2
    near = [w for w in words if abs(w.middle - middle) < 0.25 * w.size and w.x1 > box.x0 - w.size]
    return any(w.x0 < box.x1 + 1.5 * w.size for w in near) and all(w.x0 > box.x1 + 2 for w in near)


def _words(text: pdfium.PdfTextPage, number: int) -> Iterator[tuple[int, Word]]:
    handle, rect = text.raw, raw.FS_RECTF()
    word: Word | None = None
    turn, space, height = 0, None, 0.0
    for index, letters in _characters(text):
        if letters.isspace():
            space = index if space is None else space
            continue
        raw.FPDFText_GetLooseCharBox(handle, index, rect)
        box = Box(rect.left, rect.bottom, rect.right, rect.top)
        if word is not None:
            seen = box.upright(turn % 4)
            gap = (seen.x0 - word.x1) / word.size
            if space is not None and not raw.FPDFText_IsGenerated(handle, space):
                # A space that takes no room is none. Origins tell, because italic letters overhang their boxes.
                room = math.dist(_origin(text, space), _origin(text, index)) / word.size
                apart = gap > 0.1 or (room > 0.1 and gap > -0.1) or 0.1 < room < 0.4
            else:
                apart = gap > (0.35 if space is None else 0.1)
            moved = abs(seen.y1 - height) > 0.2 * word.size and _left_baseline(text, index, word, turn)
            if space is not None if turn == _SLANTED else apart or moved or seen.x1 < word.x0:
                yield turn, word
                word = None
        if word is None:
            turn, word = _start_word(text, index, box)
        seen = box.upright(turn % 4)
        word.text += letters
        word.spots += [Spot(number, turn % 4, box)] * len(letters)
        word.x1, height, space = max(word.x1, seen.x1), seen.y1, None
    if word is not None:
        yield turn, word


def _characters(text: pdfium.PdfTextPage) -> Iterator[tuple[int, str]]:
    codes = [raw.FPDFText_GetUnicode(text.raw, index) for index in range(text.count_chars())]
    for index, (code, following) in enumerate(zip(codes, [*codes[1:], 0], strict=False)):
        if 32 <= code < 127:
            yield index, chr(code)
        elif 0xD800 <= code < 0xDC00 <= following < 0xE000:
            yield index, chr(0x10000 + ((code - 0xD800) << 10) + following - 0xDC00)
        elif code <= 0x10FFFF and (letters := _plain(chr(code), ends_line=following in (10, 13))):
            yield index, letters


def _plain(character: str, ends_line: bool) -> str:
    if character in _LINE_END_HYPHENS:
        return "-" if character != "\xad" or ends_line else ""
    if character in "\u2010\u2011":
        return "-"
    if character in "ﬀﬁﬂﬃﬄﬅﬆĳĲ":
        return unicodedata.normalize("NFKC", character)
    category = unicodedata.category(character)
    if category == "Co":  # Word takes its bullets from the private range of Symbol and Wingdings
        return "•" if "\uf020" <= character <= "\uf0ff" else UNREADABLE
    if category in ("Cf", "Cs") or character == "\0":
        return ""
    return UNREADABLE if category == "Cc" and not character.isspace() else character


def _origin(text: pdfium.PdfTextPage, index: int) -> tuple[float, float]:
    x, y = c_double(), c_double()
    raw.FPDFText_GetCharOrigin(text.raw, index, x, y)
    return x.value, y.value


def _baseline(text: pdfium.PdfTextPage, index: int, turn: int) -> float:
    return Box(*_origin(text, index) * 2).upright(turn % 4).y0


def _left_baseline(text: pdfium.PdfTextPage, index: int, word: Word, turn: int) -> bool:
    return abs(_baseline(text, index, turn) - word.baseline) > 0.2 * word.size


def _start_word(text: pdfium.PdfTextPage, index: int, box: Box) -> tuple[int, Word]:
    matrix, font = raw.FS_MATRIX(), create_string_buffer(128)
    raw.FPDFText_GetMatrix(text.raw, index, matrix)
    raw.FPDFText_GetFontInfo(text.raw, index, font, len(font), None)
    quarters = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    turn = round(quarters) % 4 if abs(quarters - round(quarters)) < 0.1 else _SLANTED
    seen = box.upright(turn % 4)
    size = abs(raw.FPDFText_GetFontSize(text.raw, index)) * math.hypot(matrix.c, matrix.d)
    if size < 2:  # Type 3 fonts carry their own scale
        size = max(seen.y1 - seen.y0, 1.0)
    return turn, Word("", [], seen.x0, seen.x1, _baseline(text, index, turn), size, b"bold" in font.value.lower())
