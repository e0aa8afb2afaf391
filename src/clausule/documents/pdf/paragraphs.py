"""Where one paragraph ends and the next begins."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from clausule.documents.pdf.page import BULLETS, DIVISION, Line

_CLOSED = re.compile(r"(?:[.;:!?]|[;,] (?:en|of|en/of|and|or))[)\"”’']?$")
_REFERRING = re.compile(r"(?i)\(?(?:artikel(?:en)?|art\.|lid|leden|sub|onder|punt|bijlage|articles?|clause|paragraph)")
_GLUED_NUMBER = re.compile(r"(?:\d{1,2}\.){1,4}\d{0,2}[A-Z][a-zA-Z]")
_NEVER_LAST = re.compile(r"de|het|een|van|dat|zodat|te|door|the|that|by")


@dataclass(frozen=True)
class Habits:
    """How a document sets its paragraphs."""

    pitch: float  # from one line to the next, in ems
    spaced: bool  # paragraphs have room between them
    justified: bool

    @classmethod
    def of(cls, columns: Iterable[tuple[list[Line], float]]) -> "Habits":
        """From the lines and the right margin of each column."""
        wraps, ends, flush = [], [], []
        for lines, right in columns:
            for above, line in pairwise(lines):
                pitch = (line.baseline - above.baseline) / line.size
                if _had_room(above, line, right):
                    ends += [pitch] if _is_closed(above) else []
                elif line.text[0].islower() and not line.marker_words and pitch > 0.9:
                    wraps.append(pitch)
                    flush.append(abs(above.x1 - right) < 0.2 * above.size)
        usual = median(wraps) if wraps else min([1.5, *(pitch for pitch in ends if pitch > 0.9)])
        spaced = sum(pitch > usual + 0.15 for pitch in ends) > 0.6 * len(ends)
        return cls(usual, spaced, len(flush) > 3 and sum(flush) > 0.8 * len(flush))


def paragraphs_of(cell: list[Line], habits: Habits) -> list[list[Line]]:
    right = max((line.x1 for line in cell), default=0.0)
    paragraphs = [cell[:1]] if cell else []
    for above, line in pairwise(cell):
        shift = None if line.page == above.page else 0.0
        runs_on = line.text[0].islower() and not line.marker_words  # cells are too narrow to tell much else
        if runs_on or above.text.endswith("-") or continues(paragraphs[-1], line, right, shift, habits):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return paragraphs


def continues(paragraph: list[Line], line: Line, right: float, shift: float | None, habits: Habits) -> bool:
    """Whether `line` is the rest of the paragraph, whose last line has its margin at `right`.

    `shift` is how far right the text has moved on a new page or column, and None within a column.
    """
    first, above = paragraph[0], paragraph[-1]
    size, closed = above.size, _is_closed(above)
    full = not _had_room(above, line, right)
    capitals = full and above.text.isupper() and line.text.isupper()
    runs_on = not (closed or line.marker_words) and (
        line.text[0].islower() or capitals or _NEVER_LAST.fullmatch(above.words[-1].text) is not None
    )
    hangs = bool(first.marker_words) and line.x0 > first.x0 + (shift or 0) + size / 2
    long = full or (len(above.words) > 3 and right - above.x1 < 0.3 * (right - above.x0))
    runs_on = runs_on or (hangs and long and not (closed or line.marker_words or above.bold))
    if abs(line.size - size) > (0.3 if runs_on else 0.07) * size:
        return False
    if shift is None:
        unfinished = long and not above.text.endswith(",")
        pitch = (line.baseline - above.baseline) / max(size, line.size)
        own = (above.baseline - paragraph[-2].baseline) / size if len(paragraph) > 1 else 0
        if pitch > max(habits.pitch, own) + 0.17 and not (runs_on and unfinished and pitch < 2.6):
            return False
    x0 = line.x0 - (shift or 0)
    if not full:
        # The paragraph may have a right margin of its own.
        aligned = shift is not None or x0 > above.x0 - 1 or (len(paragraph) == 1 and not first.marker_words)
        return runs_on and aligned and long
    if line.marker_words:
        return above.text.endswith(" art.") or (not closed and _is_reference(above, line))
    if _GLUED_NUMBER.match(line.text):
        return False
    if runs_on:
        return True
    if above.bold != line.bold and (closed or (len(paragraph) < 3 and first.bold)):
        return False
    centred = abs(x0 + line.x1 - (shift or 0) - above.x0 - above.x1) < size and abs(x0 - above.x0) > size
    if len(paragraph) > 1 and shift is None and abs(x0 - above.x0) > size / 2 and not centred:
        return False
    if not closed:
        return True
    if habits.justified:
        return above.x1 > right - 0.2 * size
    if hangs or (habits.spaced and shift is None):
        return True
    if first.marker_words:
        return not _is_tabbed(first) or (len(paragraph) > 1 and abs(x0 - above.x0) < size / 2)
    return False


def _is_closed(line: Line) -> bool:
    return _CLOSED.search(line.text[-10:]) is not None


def _had_room(above: Line, line: Line, right: float) -> bool:
    """Whether the first word of `line` would have fitted on the line above."""
    word = line.words[0]
    width = word.x1 - word.x0
    if word.text in ("€", "§") or DIVISION.fullmatch(word.text):  # often tied to its number by a hard space
        width += 0 if line.marker_words else 2 * word.size
    return above.x1 + width + 0.5 * above.size < right


def _is_tabbed(line: Line) -> bool:
    gaps = [second.x0 - first.x1 for first, second in pairwise(line.words)]
    after = gaps[line.marker_words - 1]
    return after > 1.5 * min(gaps) or after > 1.5 * line.size


def _is_reference(above: Line, line: Line) -> bool:
    """Whether what looks like the line's own number is part of a sentence: "as meant in article / 7.2 of"."""
    if line.text[0] in BULLETS or _is_tabbed(line):
        return False
    if _REFERRING.fullmatch(above.words[-1].text):
        return True
    marker, following = line.words[0].text, line.words[line.marker_words].text
    if above.text.endswith(","):
        return marker[0].isdigit() and marker[-1].isdigit() and following[0].islower()
    if marker[0] == "(" and marker[1].isdigit():  # "thirty / (30) days"
        return following[0].islower()
    in_sentence = above.words[-1].text.islower() and len(above.words[-1].text) < 5
    return in_sentence or (marker[-1].isdigit() and following[0].islower())
