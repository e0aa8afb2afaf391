"""Pages of words to blocks in reading order."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from clausule.documents.blocks import Block
from clausule.documents.joining import FURNITURE, NO_ORIGIN, STRUCK_OUT, Piece, join_row, tidy, to_blocks
from clausule.documents.pdf.columns import columns_of
from clausule.documents.pdf.margins import split_footnotes, take_furniture, without_references
from clausule.documents.pdf.page import Box, Line, Page, Spot, Word, usual_size
from clausule.documents.pdf.paragraphs import Habits, continues, paragraphs_of
from clausule.documents.pdf.tables import Row, ruled_rows, with_unruled_rows
from clausule.documents.pdf.wording import Joiner


@dataclass
class _Draft:
    """A block in the making. A paragraph has one cell."""

    cells: list[list[Line]]
    noise: str = ""

    @property
    def is_row(self) -> bool:
        return len(self.cells) > 1


@dataclass
class _Frame:
    """One column of one page."""

    page: Page
    place: str
    lines: list[Line]
    rows: dict[Word, Row]  # ruled rows, by the word that holds their place among the lines
    asides: list[_Draft] = field(default_factory=list)
    left: float = 0.0
    right: float = 0.0

    @property
    def text_lines(self) -> list[Line]:
        return [line for line in self.lines if line.words[0] not in self.rows]


def blocks_of(pages: list[Page]) -> list[Block]:
    furniture = take_furniture(pages)
    body_size = usual_size(word for page in pages for word in page.words)
    frames = [frame for page in pages for frame in _frames(page, furniture[page.number], body_size)]
    _set_margins(frames)
    habits = Habits.of((frame.text_lines, frame.right) for frame in frames)
    drafts = _flow(frames, habits)
    joiner = Joiner([cell for draft in drafts for cell in draft.cells])
    spots: list[Spot | None] = []

    def piece(lines: list[Line], noise: str) -> Piece:
        text, places = joiner.join(lines)
        spots.extend(places)
        return Piece(text, page=lines[0].page, noise=noise, origins=range(len(spots) - len(text), len(spots)))

    pieces = []
    for draft in drafts:
        cells = [paragraphs_of(cell, habits) for cell in draft.cells] if draft.is_row else [draft.cells]
        pieces += join_row([[piece(lines, draft.noise) for lines in cell] for cell in cells])
    return [part for block in to_blocks(pieces) for part in _located(block, spots)]


def _located(block: Block, spots: list[Spot | None]) -> list[Block]:
    """The block with the spot of each character, and after it any text of it that is struck out."""
    own = [None if origin == NO_ORIGIN else spots[origin] for origin in block.source]
    if not any(spot and spot.struck for spot in own):
        return [replace(block, source=own)]
    parts = []
    for struck, noise in ((False, block.noise), (True, STRUCK_OUT)):
        kept = [position for position, spot in enumerate(own) if spot is None or spot.struck == struck]
        part = tidy("".join(block.text[position] for position in kept), kept)
        if any(source := [own[position] for position in part.origins or ()]):
            parts.append(replace(block, text=part.text, noise=noise, source=source))
    return parts


def _frames(page: Page, furniture: list[Line], body_size: float) -> list[_Frame]:
    rows = {_stand_in(box, row, body_size): row for box, row in ruled_rows(page.words, page.rules)}
    in_rows = {word for row in rows.values() for line in row.lines for word in line.words}
    columns = columns_of([*(word for word in page.words if word not in in_rows), *rows])
    frames = [_Frame(page, column.place, column.lines, rows) for column in columns] or [_Frame(page, "", [], rows)]
    signs = set()
    for frame in frames:
        frame.lines, notes = split_footnotes(frame.lines, page.rules, body_size)
        frame.asides = [_Draft([note]) for note in notes]
        signs |= {note[0].words[0].text for note in notes}
    for frame in frames:
        frame.lines = [part for line in frame.lines for part in _apart_from_rows(line, rows)]
        if signs:
            frame.lines = [without_references(line, signs) for line in frame.lines]
    frames[-1].asides += [_Draft([[line]]) for line in page.turned]
    frames[-1].asides += [_Draft([[line]], FURNITURE) for line in furniture + page.stamps]
    return frames


def _stand_in(box: Box, row: Row, size: float) -> Word:
    first = row.lines[0].words[0]
    return Word("|", first.spots[:1], box.x0 + size / 2, box.x1 - size / 2, first.baseline, size)


def _apart_from_rows(line: Line, rows: dict[Word, Row]) -> list[Line]:
    parts = [[word] for word in line.words if word in rows] + [[word for word in line.words if word not in rows]]
    return [Line(words) for words in parts if words]


def _set_margins(frames: list[_Frame]) -> None:
    """One page may have no full line, so columns in the same place on pages of one size share their margins."""
    alike: dict[tuple[str, int], list[_Frame]] = defaultdict(list)
    for frame in frames:
        alike[frame.place, round((frame.page.box.x1 - frame.page.box.x0) / 20)].append(frame)
    for (place, _), group in alike.items():
        lines = [(line, frame.page.box.x0) for frame in group for line in frame.text_lines]
        if not lines:
            continue
        left = sorted(line.x0 - edge for line, edge in lines)[len(lines) // 50]
        ends = sorted((line.x1 - edge for line, edge in lines), reverse=True)
        right = ends[len(ends) // 30]
        for frame in group:
            box = frame.page.box
            frame.left, frame.right = box.x0 + left, box.x0 + right
            own = sorted((line.x1 for line in frame.text_lines), reverse=True)
            if len(own) > 5 and own[1] - own[5] < 1 and abs(own[1] - frame.right) < 60:  # justified, perhaps mirrored
                frame.right = own[1]
            elif not place and right < 0.6 * (box.x1 - box.x0) and sum(end > right - 20 for end in ends) < 4:
                frame.right = max(frame.right, box.x1 - left)  # nothing wraps


def _flow(frames: list[_Frame], habits: Habits) -> list[_Draft]:
    drafts: list[_Draft] = []
    last: tuple[_Draft, _Frame] | None = None  # asides come after it, and do not close it
    header = ""
    for frame in frames:
        for item in _items(frame, habits):
            cells = item.cells if isinstance(item, Row) else [[item]]
            draft, before = last or (_Draft([]), frame)
            if (
                isinstance(item, Line)
                and draft.is_row
                and (wrapped := _cell_above(item, draft, frame.left - before.left))
            ):
                cells, joins = [[item] if cell is wrapped else [] for cell in draft.cells], True
            elif len(cells) != len(draft.cells):
                header, joins = item.text, False
            elif isinstance(item, Line):
                shift = None if before is frame else frame.left - before.left
                joins = continues(draft.cells[0], item, before.right, shift, habits)
            elif before is not frame and item.text == header:
                drafts.append(_Draft(cells, FURNITURE))
                continue
            else:
                joins = before is not frame and _is_rest_of_row(draft.cells, cells)
            if joins:
                for cell, rest in zip(draft.cells, cells, strict=True):
                    cell += rest
            else:
                drafts.append(draft := _Draft(cells))
            last = draft, frame
        drafts += frame.asides
    return drafts


def _items(frame: _Frame, habits: Habits) -> list[Line | Row]:
    items: list[Line | Row] = []
    run: list[Line] = []
    for line in frame.lines:
        if row := frame.rows.get(line.words[0]):
            items += [*with_unruled_rows(run, frame.page.rules, habits.pitch), row]
            run = []
        else:
            run.append(line)
    return items + with_unruled_rows(run, frame.page.rules, habits.pitch)


def _cell_above(line: Line, row: _Draft, shift: float) -> list[Line] | None:
    """The cell whose last lines stand alone, as at the top of a page."""
    if line.marker_words or not line.text[0].islower():
        return None
    return next((cell for cell in row.cells[1:] if cell and abs(cell[-1].x0 + shift - line.x0) < 2), None)


def _is_rest_of_row(above: list[list[Line]], cells: list[list[Line]]) -> bool:
    if not cells[0]:
        return True
    # A cell that goes on in lower case, in a column that opens with a capital.
    return any(
        before and cell and before[0].text[0].isupper() and cell[0].text[0].islower() and before[-1].text[-1] != "."
        for before, cell in zip(above, cells, strict=True)
    ) and (cells[0][0].text[0].islower() or not all(cells))
