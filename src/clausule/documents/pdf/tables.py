"""The rows of tables, found by their rules or by the white space between their columns."""

from bisect import bisect
from dataclasses import dataclass
from itertools import pairwise

from clausule.documents.pdf.page import Box, Line, Word, lines_of

Gap = tuple[float, float]
_TOUCH = 2.5  # points between rules that still meet


@dataclass
class Row:
    cells: list[list[Line]]

    @property
    def lines(self) -> list[Line]:
        return [line for cell in self.cells for line in cell]

    @property
    def page(self) -> int:
        return self.lines[0].page

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)


def ruled_rows(words: list[Word], rules: list[Box]) -> list[tuple[Box, Row]]:
    """Each band between two rules that upright rules divide into cells."""
    across = _merged([rule for rule in rules if rule.x1 - rule.x0 > rule.y1 - rule.y0])
    mirrored = _merged([Box(y0, x0, y1, x1) for x0, y0, x1, y1 in rules if x1 - x0 <= y1 - y0])
    down = [Box(y0, x0, y1, x1) for x0, y0, x1, y1 in mirrored]
    rows = []
    free = set(words)
    for grid in _grids(across, down):
        box = Box.around(grid)
        heights = {box.y0, box.y1} | {
            rule.y0
            for rule in across
            if box.y0 < rule.y0 < box.y1
            and sum(rule.x0 - _TOUCH < side.x0 < rule.x1 + _TOUCH for side in grid) > 1
            and rule.x1 - rule.x0 > 0.4 * (box.x1 - box.x0)
        }
        inside = [word for word in words if word in free and box.x0 < word.x0 + 1 < box.x1]
        for top, bottom in pairwise(sorted(heights)):
            band = [word for word in inside if top <= word.middle < bottom]
            if not band:
                continue
            sides = sorted({side.x0 for side in grid if side.y0 < top + _TOUCH and side.y1 > bottom - _TOUCH})
            sides = [x for x in sides if not any(word.x0 + 2 < x < word.x1 - 2 for word in band)]
            inner = [x for before, x in pairwise([box.x0, *sides]) if before + 6 < x < box.x1 - 6]
            if inner:
                rows.append((Box(box.x0, top, box.x1, bottom), _row(band, inner)))
                free.difference_update(band)
    return rows


def _merged(rules: list[Box]) -> list[Box]:
    """Level rules without thickness, with the pieces of each joined."""
    levels: list[tuple[float, list[Box]]] = []
    for rule in sorted(rules, key=lambda rule: rule.y0 + rule.y1):
        y = (rule.y0 + rule.y1) / 2
        if not levels or y - levels[-1][0] > 1.5:
            levels.append((y, []))
        levels[-1][1].append(rule)
    merged: list[Box] = []
    for y, pieces in levels:
        for piece in sorted(pieces):
            if merged and merged[-1].y0 == y and piece.x0 < merged[-1].x1 + _TOUCH:
                merged[-1] = merged[-1]._replace(x1=max(merged[-1].x1, piece.x1))
            else:
                merged.append(Box(piece.x0, y, piece.x1, y))
    return merged


def _grids(across: list[Box], down: list[Box]) -> list[list[Box]]:
    """The upright rules of each table."""
    grids: list[set[Box]] = []
    for rule in across:
        met = {
            side
            for side in down
            if side.y0 - _TOUCH < rule.y0 < side.y1 + _TOUCH and rule.x0 - _TOUCH < side.x0 < rule.x1 + _TOUCH
        }
        if len(met) > 2:
            grids = [grid for grid in grids if not grid & met] + [met.union(*(grid for grid in grids if grid & met))]
    return [sorted(grid) for grid in grids]


def _row(words: list[Word], borders: list[float]) -> Row:
    cells: list[list[Word]] = [[] for _ in range(len(borders) + 1)]
    for word in words:
        cells[bisect(borders, (word.x0 + word.x1) / 2)].append(word)
    return Row([lines_of(cell) for cell in cells])


def with_unruled_rows(lines: list[Line], rules: list[Box], pitch: float) -> list[Line | Row]:
    """The lines, with rows in place of those that stand in columns. `pitch` is the line distance in ems."""
    items: list[Line | Row] = []
    position = done = 0
    while position < len(lines):
        start, end, gutters = _table_at(lines, position, done, pitch)
        if gutters:
            items += [*lines[done:start], *_rows(lines[start:end], gutters, rules, pitch)]
            done = end
        position = max(position + 1, done)
    return [*items, *lines[done:]]


def _wide_gaps(line: Line) -> list[Gap]:
    gaps = [(first.x1, second.x0) for first, second in pairwise(line.words[line.marker_words :])]
    widths = [high - low for low, high in gaps]
    if len(gaps) > 1 and max(widths) < 1.15 * min(widths) and min(widths) < 4 * line.size:  # justified text
        return []
    space = min(widths) if len(gaps) > 1 and min(widths) < line.size else 0
    return [(low, high) for low, high in gaps if high - low > max(0.8 * line.size, 2 * space)]


def _left_open(gaps: list[Gap], line: Line) -> list[Gap]:
    for word in line.words:
        gaps = [part for low, high in gaps for part in ((low, min(high, word.x0)), (max(low, word.x1), high))]
        gaps = [(low, high) for low, high in gaps if high - low > 0.55 * line.size]
    return gaps


def _table_at(lines: list[Line], position: int, floor: int, pitch: float) -> tuple[int, int, list[Gap]]:
    gaps = _wide_gaps(lines[position])
    start, end = position, position + 1
    if not gaps:
        return start, end, []
    while end < len(lines) and lines[end].baseline - lines[end - 1].baseline < 4 * lines[end].size:
        narrowed = _left_open(gaps, lines[end])
        if _leaves_table(lines[end], gaps, narrowed):
            break
        gaps, end = narrowed, end + 1
    while start > floor and _belongs_above(lines[start - 1], lines[start], gaps):
        start -= 1
    while end - 1 > position and _is_text_below(lines[end - 2], lines[end - 1], gaps[0], pitch):
        end -= 1
    run = lines[start:end]
    gutters = [(min(line.x0 for line in run), max(line.x1 for line in run))]
    for line in run:
        gutters = _left_open(gutters, line)
    after_marker = lines[position].words[lines[position].marker_words].x0
    gutters = [gap for gap in gutters if gap[0] > after_marker or (len(gutters) > 2 and len(run) > 2)]
    if len(run) == 1:  # a tab in a paragraph, unless the gap is wide and the text ends here
        wraps = end < len(lines) and _is_wrapped(run[0], lines[end])
        gutters = [(low, high) for low, high in gutters if high - low > 2.5 * run[0].size and not wraps]
    elif not any(_is_aligned(run, gutter) for gutter in gutters):
        gutters = []
    return start, end, gutters


def _leaves_table(line: Line, gaps: list[Gap], narrowed: list[Gap]) -> bool:
    low, high = gaps[0]
    if not any(low <= start and end <= high for start, end in narrowed):
        return True
    if _wide_gaps(line) or line.x0 >= low:
        return False
    crosses = line.x1 > high and not any(abs(word.x0 - high) < 2 for word in line.words)
    return crosses or len(narrowed) < len(gaps)


def _belongs_above(above: Line, line: Line, gaps: list[Gap]) -> bool:
    """A row with narrow gaps of its own, or the top of a cell that is centred in its row."""
    if len(_left_open(gaps, above)) < len(gaps) or line.baseline - above.baseline > 4 * line.size:
        return False
    return _interleaved(above, line) or above.x0 < gaps[0][0] < gaps[0][1] < above.x1


def _is_text_below(above: Line, line: Line, gap: Gap, pitch: float) -> bool:
    """Whether a line that stays in the first column is no longer part of the table."""
    if line.x1 > gap[1] or _is_wrapped(above, line):
        return False
    end = max((word.x1 for word in above.words if word.x1 < gap[1]), default=above.x0)
    had_room = end + line.words[0].x1 - line.x0 + line.size < gap[1]
    return had_room or bool(line.marker_words) or line.baseline - above.baseline > (pitch + 0.1) * line.size


def _is_aligned(lines: list[Line], gutter: Gap) -> bool:
    low, high = gutter
    return high - low > 2.5 * lines[0].size or sum(any(abs(w.x0 - high) < 2 for w in line.words) for line in lines) > 1


def _interleaved(above: Line, line: Line) -> bool:
    return line.baseline - above.baseline < 0.95 * line.size


def _is_wrapped(above: Line, line: Line) -> bool:
    near = line.baseline - above.baseline < 1.7 * line.size
    return near and not line.marker_words and (not line.text[0].isupper() or _interleaved(above, line))


def _rows(lines: list[Line], gutters: list[Gap], rules: list[Box], pitch: float) -> list[Row]:
    borders = [(low + high) / 2 for low, high in gutters]
    rights = [low for low, _ in gutters] + [max(line.x1 for line in lines)]
    level = [rule.y0 for rule in rules if rule.x0 < gutters[0][0] and rule.x1 > gutters[0][1]]
    ruled = [any(a.baseline < y < b.baseline for y in level) for a, b in pairwise(lines)]
    spaced = [b.baseline - a.baseline > (pitch + 0.12) * b.size for a, b in pairwise(lines)]
    groups = [list(lines[0].words)]
    for index, (above, line) in enumerate(pairwise(lines)):
        cells = _row(line.words, borders).cells
        if sum(ruled) > 1:
            new = ruled[index]
        elif any(spaced):
            centred = any(_interleaved(line, below) for below in lines[index + 2 : index + 3])
            new = spaced[index] and (bool(cells[0]) or centred or len([cell for cell in cells if cell]) > 1)
        else:
            new = not _interleaved(above, line) and _opens_row(_row(above.words, borders).cells, cells, rights)
        if new:
            groups.append([])
        groups[-1] += line.words
    return [_row(group, borders) for group in groups]


def _opens_row(above: list[list[Line]], cells: list[list[Line]], rights: list[float]) -> bool:
    """Where rows have no room between them: whether some cell cannot be the rest of the one above it."""
    if not cells[0]:
        return False
    for before, cell, right in zip(above, cells, rights, strict=True):
        if cell and (not before or before[-1].x1 + cell[0].words[0].x1 - cell[0].x0 + cell[0].size / 2 < right):
            return True
    return all(cells) and not cells[0][0].text[0].islower()
