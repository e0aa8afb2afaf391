"""What is said around a date or an amount: its sentence, the lead-in of its list, and the title of its column."""

import re
from bisect import bisect_right
from itertools import accumulate

from clausule.documents.blocks import CELL_SEPARATOR
from clausule.documents.joining import OPENS_ITEM

REACH = 700  # characters; it keeps the work for each date or amount constant

_ABBREVIATION = r"(?<!\bRs)(?<!\bNo)(?<!\bArt)(?<!\bSec)(?<!\bp)(?<!\betc)(?<!\b[A-Z])(?<!\b\d)(?<!\b\d\d)"
_SENTENCE_END = re.compile(rf"(?i:{_ABBREVIATION})\.[)\]”’\"]? (?=[A-Z(“‘\"])|\.[)\]”’\"]?(?:\n|$)")
_LEADS_IN = (":", "—", "–", "-")


class Context:
    """Of a text with one paragraph or table row on each line."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._lines = text.split("\n")
        self._line_starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        self._sentence_starts = [0, *(end.end() for end in _SENTENCE_END.finditer(text))]
        self._lead_ins = _lead_ins(self._lines)
        self._titles = _column_titles(self._lines)

    def before(self, position: int) -> str:
        """The sentence up to here, on one line. In a list it starts with the lead-in."""
        start, line = self._sentence_starts[self._sentence(position)], self._line(position)
        lead_in = self._lead_ins[line] if position - start > REACH or start == self._line_starts[line] else ""
        return f"{lead_in} {self.text[max(start, position - REACH) : position]}".replace("\n", " ").lstrip()

    def after(self, position: int) -> str:
        """The rest of the sentence, on one line."""
        following = self._sentence(position) + 1
        end = self._sentence_starts[following] if following < len(self._sentence_starts) else len(self.text)
        return self.text[position : min(end, position + REACH)].replace("\n", " ")

    def previous_sentence(self, position: int) -> str:
        sentence = self._sentence(position)
        start, end = self._sentence_starts[max(sentence - 1, 0)], self._sentence_starts[sentence]
        return self.text[max(start, end - REACH) : end]

    def column_title(self, position: int) -> str:
        """Counted from the right, because rows leave out their empty cells and those are mostly on the left."""
        line = self._line(position)
        end = min(self._line_starts[line + 1], position + REACH)
        from_right = self.text.count(CELL_SEPARATOR, position, end)
        titles = self._titles[line]
        return titles[max(len(titles) - 1 - from_right, 0)] if titles else ""

    def _sentence(self, position: int) -> int:
        return bisect_right(self._sentence_starts, position) - 1

    def _line(self, position: int) -> int:
        return bisect_right(self._line_starts, position) - 1


def _lead_ins(lines: list[str]) -> list[str]:
    """A lead-in holds for the items that are numbered like its first one."""
    found, lead_in, style = [], "", None
    for line in lines:
        own = _numbering_style(line)
        style = own if style is None else style
        if not own or own != style:
            lead_in = ""
        found.append(lead_in)
        if line.endswith(_LEADS_IN):
            lead_in, style = _SENTENCE_END.split(line[-REACH:])[-1], None
    return found


def _numbering_style(line: str) -> str:
    marker = OPENS_ITEM.match(line)
    return re.sub(r"[A-Z]+", "A", re.sub(r"[a-z]+", "a", re.sub(r"\d+", "1", marker[0]))) if marker else ""


def _column_titles(lines: list[str]) -> list[list[str]]:
    """A table's titles are in its last row without figures, of those at its top."""
    found: list[list[str]] = []
    titles: list[str] = []
    at_top = True
    for line in lines:
        is_row = CELL_SEPARATOR in line
        if not is_row:
            titles, at_top = [], True
        found.append(titles)
        if is_row and at_top:
            at_top = re.search(r"(?i)(?<!column )\d", line) is None
            if at_top:
                titles = [title[:REACH] for title in line.split(CELL_SEPARATOR)]
    return found
