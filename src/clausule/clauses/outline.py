"""Give each line of a contract its kind, its headings, its number and its lead-in."""

from collections.abc import Iterable, Mapping

from clausule.clauses.headings import mark_headings
from clausule.clauses.lines import Line
from clausule.clauses.noise import ANNEX, drop_noise


def outline(
    texts: Iterable[str], *, known_noise: Mapping[int, str] | None = None, filter_noise: bool = True
) -> list[Line]:
    """One line for each text, in order. Labels play no part.

    `known_noise` gives a reason, by position, for lines that the file itself shows to be no content.
    """
    lines = [Line.parse(text) for text in texts]
    if filter_noise:
        for position, reason in (known_noise or {}).items():
            lines[position].drop(reason)
        drop_noise(lines)
    mark_headings(lines)
    _attach_headings(lines)
    _attach_lead_ins(lines)
    _attach_numbers(lines)
    return lines


def _attach_headings(lines: list[Line]) -> None:
    open_headings: list[tuple[int, Line]] = []
    uses_articles = any(line.kind == "heading" and line.marker.style == "article" for line in lines)
    for line in lines:
        if line.kind == "heading":
            level = _level(line, uses_articles, in_annex=bool(open_headings) and open_headings[0][0] == 0)
            open_headings = [(outer, heading) for outer, heading in open_headings if outer < level]
            if line.marker.style == "article" and line.marker.depth == 1:
                open_headings = []
            line.headings = [_title(heading) for _, heading in open_headings if heading.body]
            open_headings.append((level, line))
            continue
        if line.marker.depth > 1 and len(open_headings) > 1 and open_headings[-1][1].is_lead_in:
            open_headings.pop()  # "Versleuteling:" heads a few bullets, not the next numbered clause
        line.headings = [_title(heading) for _, heading in open_headings if heading.body]


def _level(heading: Line, uses_articles: bool, in_annex: bool) -> int:
    if ANNEX.match(heading.body):
        return 0
    if heading.marker.style == "article":
        return heading.marker.depth
    if heading.marker.style == "number":
        return heading.marker.depth + (uses_articles or in_annex)
    return 2 if heading.marker.style == "letter" else 9 + heading.is_lead_in


def _title(heading: Line) -> str:
    return heading.body.rstrip(":. ")


def _attach_lead_ins(lines: list[Line]) -> None:
    # Each open list: the position of its lead-in, and its latest item.
    lists: list[tuple[int, Line | None]] = []
    for position, line in enumerate(lines):
        if line.kind == "heading" and not line.is_lead_in:
            lists = []
        if line.kind != "clause" and line.reason != "table header":
            continue
        while lists and not _continues(line, lines[lists[-1][0]], lists[-1][1]):
            lists.pop()
        if lists:
            line.lead_in = lists[-1][0]
            lists[-1] = (line.lead_in, line)
        if line.is_lead_in or line.reason == "table header" or _may_have_items(line):
            lists.append((position, None))


def _may_have_items(line: Line) -> bool:
    """Authors often end the sentence that introduces a list with a full stop."""
    return line.kind == "clause" and line.marker.style not in ("bullet", "letter") and not line.is_table_row


def _continues(line: Line, lead_in: Line, item: Line | None) -> bool:
    if lead_in.reason == "table header":
        return line.is_table_row and line.kind == "clause"
    if item is not None:
        if line.marker.style == "none":
            return item.marker.style == "none" and _is_bare_item(line)
        if line.marker.style == "bullet":
            return line.marker.value == item.marker.value
        return line.marker.follows(item.marker)
    if line.marker.style == "bullet":
        return line.marker.value != lead_in.marker.value or lead_in.is_lead_in
    if not lead_in.is_lead_in:
        return line.is_table_row or (line.marker.style == "letter" and line.marker.opens_list)
    if line.marker.style == "none":
        return not line.is_lead_in
    return line.marker.opens_list or line.marker.value.startswith(f"{lead_in.marker.value}.")


def _is_bare_item(line: Line) -> bool:
    if line.is_lead_in:
        return False
    return line.is_table_row or line.body[:1].islower() or line.words <= 6 or not line.body.endswith(".")


def _attach_numbers(lines: list[Line]) -> None:
    annex = section = paragraph = ""
    for line in lines:
        marker = line.marker
        if line.kind == "heading":
            if match := ANNEX.match(line.body):
                annex, section = match[0].strip(":—–- "), ""
            elif marker.value:
                annex, section = "" if marker.style == "article" else annex, marker.value
            line.number = paragraph = " ".join(filter(None, [annex, section]))
        elif line.lead_in is not None and marker.depth < 2:
            parent = lines[line.lead_in].number
            line.number = f"{parent}({marker.value})" if marker.style in ("letter", "number") else parent
        elif marker.depth:
            own = marker.value if marker.depth > 1 or not section else f"{section}.{marker.value}"
            line.number = paragraph = " ".join(filter(None, [annex, own]))
        else:
            line.number = f"{paragraph}({marker.value})" if marker.style == "letter" else paragraph
