"""A page cut into the columns that are read one after another."""

from collections.abc import Iterator
from dataclasses import dataclass

from clausule.documents.pdf.page import Line, Word, lines_of, usual_size

_MIN_FULL_LINES = 4
_MIN_WIDTH = 12  # in ems


@dataclass
class Column:
    lines: list[Line]
    place: str  # the same for columns that share their margins: "" is the whole width, "rl" the middle of three


def columns_of(words: list[Word], place: str = "") -> list[Column]:
    lines = lines_of(words)
    if not lines:
        return []
    size = usual_size(words)
    left, right = min(line.x0 for line in lines), max(line.x1 for line in lines)
    candidates = [left + (right - left) * percent / 100 for percent in range(28, 60)]
    runs = sorted(((start, end, x) for x in candidates for start, end in _clear_runs(lines, x, size)), key=_length)
    for start, end, x in runs:
        # A line above both columns or under them may be short enough to leave the gutter free.
        first_right = next((i for i in range(start, end) if lines[i].x1 > x), start)
        start = first_right if first_right - start < 4 and start > 0 else start
        inside = [word for line in lines[start:end] for word in line.words]
        sides = [word for word in inside if word.x1 < x], [word for word in inside if word.x0 > x]
        if _are_columns(lines_of(sides[0]), lines_of(sides[1]), size, whole_page=end - start == len(lines)):
            return [
                *columns_of([word for line in lines[:start] for word in line.words], place),
                *columns_of(sides[0], place + "l"),
                *columns_of(sides[1], place + "r"),
                *columns_of([word for line in lines[end:] for word in line.words], place),
            ]
    return [Column(lines, place)]


def _length(run: tuple[int, int, float]) -> int:
    return run[0] - run[1]


def _clear_runs(lines: list[Line], x: float, size: float) -> Iterator[tuple[int, int]]:
    start, low, high = 0, x - 0.25 * size, x + 0.25 * size
    for end in range(len(lines) + 1):
        if end == len(lines) or any(word.x0 < high and word.x1 > low for word in lines[end].words):
            if end - start >= _MIN_FULL_LINES:
                yield start, end
            start = end + 1


def _are_columns(left: list[Line], right: list[Line], size: float, whole_page: bool) -> bool:
    """Columns are equally wide and full of running text, which the cells of a table seldom are."""
    if not left or not right:
        return False
    widths = [max(line.x1 for line in side) - min(line.x0 for line in side) for side in (left, right)]
    ratio = widths[1] / max(widths[0], 1)
    if widths[0] < _MIN_WIDTH * size or len(left) < 0.7 * len(right):
        return False
    even = 0.85 < ratio < 1.15 or 1.95 < ratio < 2.3  # or two more columns on the right
    full = _full_lines(left, widths[0])
    if whole_page and len(left) > 25:
        return full >= (0.2 if even else 0.45) * len(left)
    return even and full >= max(_MIN_FULL_LINES, 0.5 * len(left)) and _full_lines(right, widths[0]) >= 0.4 * len(right)


def _full_lines(lines: list[Line], width: float) -> int:
    return sum(line.x1 - line.x0 > 0.75 * width and len(line.words) > 2 and not _has_hole(line) for line in lines)


def _has_hole(line: Line) -> bool:
    return sum(word.x1 - word.x0 for word in line.words) < 0.65 * (line.x1 - line.x0)
