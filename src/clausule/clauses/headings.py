"""Tell headings from clauses by their text alone, so that every file format gives the same outline."""

import re

from clausule.clauses.lines import QUESTION_WORD, Line
from clausule.clauses.noise import ANNEX
from clausule.clauses.numbering import Marker

# A line with one of these states something, however short it is.
_STATES_SOMETHING = re.compile(
    r"(?i)\b(?:is|zijn(?! [a-z]+$)|wordt|worden|zal|zullen|mag|mogen|moet|heeft|hebben|geldt|gelden|blijft|kan|hierna"
    r"|noemen|genoemd|shall|will|must|may|are|agrees?)\b|\bbinnen \d|\d (?:uur|dagen|maanden|jaar)"
)
_NAMES_SOMETHING = re.compile(r"\b(?:B\.V\.|N\.V\.|(?:BV|NV|Ltd|Inc|LLC|GmbH|SAS)\b)| = |: ")
_TITLE_START = re.compile(r"(?:[^\w\s\[(<\"“'‘]{1,4} )?[A-ZÀ-Þ]")  # an icon may come first


def mark_headings(lines: list[Line]) -> None:
    kept = [line for line in lines if line.kind != "noise" or line.reason == "table header"]
    last_numbered = Marker()
    for position, line in enumerate(kept):
        before = kept[position - 1] if position else None
        after = kept[position + 1] if position + 1 < len(kept) else None
        if line.kind == "clause" and _is_heading(line, before, after, last_numbered):
            line.kind = "heading"
        if line.kind == "heading" and line.marker.depth == 1:
            last_numbered = line.marker


def _is_heading(line: Line, before: Line | None, after: Line | None, last_numbered: Marker) -> bool:
    if line.is_table_row or line.marker.style == "bullet" or line.words > 18 or line.may_bind:
        return False
    if line.marker.style == "article" and line.marker.depth == 1:
        is_sentence = (line.ends_sentence or line.is_lead_in) and (
            line.words > 7 or _STATES_SOMETHING.search(line.body)
        )
        return line.words <= 16 and not is_sentence
    if ANNEX.match(line.body):
        return not line.ends_sentence and not (line.is_lead_in and line.words > 6)
    if before is None and line.marker.style == "none" and line.words <= 14 and line.body[:1].isupper():
        return not (line.ends_sentence or _STATES_SOMETHING.search(line.body))
    if not _reads_as_title(line) or after is None:
        return False
    if line.body.endswith("?"):
        in_list = before is not None and before.kind == "clause" and before.body.endswith((":", "?"))
        return not in_list and not _is_sibling(after, line)
    if line.body.isupper() and len(line.body) > 4:
        return not _is_sibling(after, line)
    if line.marker.style == "none":
        return _is_bare_heading(line, before, after)
    if _is_sibling(after, line) or (line.marker.style == "letter" and line.marker.value.islower()):
        return False
    # The last item of a list is followed by running text too, but it continues that list's count.
    ends_list = before is not None and before.kind == "clause" and line.marker.follows(before.marker)
    return not ends_list or line.marker.follows(last_numbered)


def _reads_as_title(line: Line) -> bool:
    if not _TITLE_START.match(line.body):
        return False
    if line.body.endswith("?"):
        return line.words <= 14
    if line.is_lead_in:
        is_label = line.words == 1 or (line.words == 3 and " en " in line.body)
        if line.marker.style == "none":
            return is_label or (line.body.isupper() and line.words <= 3)
        is_short = line.words <= 4 and not _STATES_SOMETHING.search(line.body)
        return line.body.isupper() or (line.marker.style == "letter" and line.marker.value.isupper() and is_short)
    if line.ends_sentence:
        return line.marker.depth == 1 and line.words == 1 and line.body.endswith(".")
    if line.body.isupper():
        return line.words <= 14 and not _STATES_SOMETHING.search(line.body)
    if re.search(r": .*[ ,]|\. [A-Z]", line.body):  # "Doel: plannen van werk"
        return False
    return line.words <= 10 and bool(QUESTION_WORD.match(line.body) or not _STATES_SOMETHING.search(line.body))


def _is_bare_heading(line: Line, before: Line | None, after: Line) -> bool:
    """Without a number, only its surroundings tell a heading from a short item."""
    if before is None or (line.is_lead_in and after.marker.style != "none"):
        return True
    if before.kind == "clause" and before.is_lead_in and after.marker.style == "none" and after.words < 12:
        return False
    if after.marker.style != "none" or after.is_table_row or not _reads_as_title(after):
        in_bare_list = before.kind == "clause" and before.marker.style == "none" and _is_fragment(before)
        opens_part = after.marker.style == "article" or ANNEX.match(after.body) or _reads_as_title(after)
        if in_bare_list and (opens_part or line.words > 4):
            return False
        return before.kind == "heading" or not _NAMES_SOMETHING.search(line.body)
    return before.kind == "clause" and before.ends_sentence and not _NAMES_SOMETHING.search(line.body)


def _is_fragment(line: Line) -> bool:
    return line.words <= 12 and not (line.ends_sentence or line.is_lead_in or line.is_table_row)


def _is_sibling(line: Line, previous: Line) -> bool:
    return line.marker.follows(previous.marker) and not previous.marker.value.endswith(".0")
