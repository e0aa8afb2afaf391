"""What stands around the text: running headers and footers, page and line numbers, and footnotes."""

import re
from collections import defaultdict
from itertools import chain, pairwise

from clausule.documents.pdf.page import DIVISION, Box, Line, Page, Word, lines_of, usual_size

_EDGE_LINES = 5
_MARGIN = 60  # points from the edge, where body text seldom comes
_PAGE_COUNT = re.compile(r"(?i)\b(?:pagina|page|blad) \d{1,4} (?:van|of) \d|\s\d{1,3}/\d{1,3}$")
_NUMBER = re.compile(r"\d{1,9}")
_PAGE_NUMBER = re.compile(
    r"(?i)[-–—] ?\d{1,4} ?[-–—]|(?:(?:pagina|page|blad|bladzijde|blz\.?|pag\.?|p\.) ?)?"
    r"\d{1,4}(?: ?(?:van|of|/|\|) ?\d{1,4})?"
)
_NOTE_SIGN = re.compile(r"\d{1,3}|[*†‡]{1,3}")


def take_furniture(pages: list[Page]) -> dict[int, list[Line]]:
    """Remove the headers, footers and line numbers from the pages, and return them by page number."""
    lines = {page.number: lines_of(page.words) for page in pages}
    edges = [(page, edge) for page in pages for edge in _edges(page, lines[page.number])]
    alike: dict[str, list[tuple[float, Line]]] = defaultdict(list)
    for _, edge in edges:
        for distance, line in edge:
            alike[_shape(line)].append((distance, line))
    found: dict[int, list[Line]] = {page.number: [] for page in pages}
    for page, edge in edges:
        running = [_runs(line, distance, alike[_shape(line)], len(pages)) for distance, line in edge]
        count = running.index(False) if False in running else len(running)
        while count and not _stands_apart(*edge[count - 1], lines[page.number]):
            count -= 1
        found[page.number] += [line for _, line in edge[:count]]
    for line in _strays(pages, lines):
        if line not in found[line.page]:
            found[line.page].append(line)
    bodies = {number: [line for line in own if line not in found[number]] for number, own in lines.items()}
    # The first page of a bill has too many lines without a number to tell by itself.
    numbered = any(_line_numbers(body, expected=False) for body in bodies.values())
    for page in pages:
        if numbers := _line_numbers(bodies[page.number], expected=numbered):
            found[page.number].append(Line(numbers))
        taken = {word for line in found[page.number] for word in line.words}
        page.words = [word for word in page.words if word not in taken]
    return found


def _strays(pages: list[Page], lines: dict[int, list[Line]]) -> list[Line]:
    """Footers that a conversion left in the running text: small print that most pages have, at any height."""
    small = 0.9 * usual_size(word for page in pages for word in page.words)
    alike: dict[str, list[Line]] = defaultdict(list)
    for line in chain.from_iterable(lines.values()):
        if line.size < small and len(line.words) > 5 and line.text[-1].isdigit():
            alike[_shape(line)].append(line)
    needed = max(4, len(pages) / 2)
    return [line for shape, same in alike.items() if shape and len({s.page for s in same}) >= needed for line in same]


def _edges(page: Page, lines: list[Line]) -> list[list[tuple[float, Line]]]:
    """The outermost lines at the top and at the bottom, with their distance from that edge."""
    reach = 0.2 * (page.box.y1 - page.box.y0)
    top = [(line.baseline - page.box.y0, line) for line in lines[:_EDGE_LINES]]
    bottom = [(line.baseline - page.box.y1, line) for line in lines[::-1][:_EDGE_LINES]]
    return [[(distance, line) for distance, line in edge if abs(distance) < reach] for edge in (top, bottom)]


def _shape(line: Line) -> str:
    # Sorted, because facing pages mirror their headers.
    return "".join(sorted(letter for letter in line.text.lower() if letter.isalpha()))


def _runs(line: Line, distance: float, alike: list[tuple[float, Line]], pages: int) -> bool:
    if _PAGE_NUMBER.fullmatch(line.text) or (abs(distance) < _MARGIN and _PAGE_COUNT.search(line.text)):
        return True
    if line.marker_words and line.text[-1] in ".;:,":  # contracts repeat whole clauses
        return False
    needed = 2 if abs(distance) < _MARGIN else min(max(2, pages // 3), 4)
    seen = {line.page}
    for other_distance, other in alike:
        if abs(other_distance - distance) < line.size and _same_but_for_page(line, other):
            seen.add(other.page)
            if len(seen) >= needed:
                return True
    return False


def _same_but_for_page(line: Line, other: Line) -> bool:
    own, others = ({int(number) for number in _NUMBER.findall(each.text)} for each in (line, other))
    if own == others:
        return True
    if DIVISION.fullmatch(line.words[0].text) and len(own) == 1:  # annexes of one page each
        return False
    return all(number + other.page - line.page in others for number in own - others)


def _stands_apart(distance: float, line: Line, lines: list[Line]) -> bool:
    """A sentence that happens to open two pages has its neighbour close by."""
    inner = lines.index(line) + (1 if distance > 0 else -1)
    if abs(distance) < _MARGIN or not 0 <= inner < len(lines):
        return True
    return abs(lines[inner].baseline - line.baseline) > 1.6 * line.size


def _line_numbers(lines: list[Line], expected: bool) -> list[Word]:
    """Numbers left of all text that count every line, or every fifth."""
    firsts = [line.words[0] for line in lines if _NUMBER.fullmatch(line.words[0].text)]
    others = set(firsts)
    left = min((word.x0 for line in lines for word in line.words[:2] if word not in others), default=0.0)
    numbers = [word for word in firsts if word.x1 < left - 0.5 * word.size]
    steps = [int(second.text) - int(first.text) for first, second in pairwise(numbers)]
    if steps.count(1) >= max(0.7 * len(steps), 1 if expected else 7) and len(numbers) >= len(lines) * (
        0.3 if expected else 0.7
    ):
        return numbers
    return numbers if len(steps) > 1 and set(steps) == {5} and len(lines) >= 4 * len(numbers) else []


def split_footnotes(lines: list[Line], rules: list[Box], body_size: float) -> tuple[list[Line], list[list[Line]]]:
    """The text of a column, and the lines of each note under it."""
    small = len(lines)
    while small and lines[small - 1].size < 0.96 * body_size:
        small -= 1
    for start in range(max(small, 1), len(lines)):
        if _is_raised(lines[start].words[0], lines[start]) or _has_note_rule(lines[start - 1], lines[start], rules):
            notes: list[list[Line]] = []
            for line in lines[start:]:
                first = line.words[0]
                if not notes or _is_raised(first, line) or (first.text.isdigit() and notes[-1][-1].text[-1] == "."):
                    notes.append([])
                notes[-1].append(line)
            return lines[:start], notes
    return lines, []


def without_references(line: Line, signs: set[str]) -> Line:
    """The line without the raised numbers that point to the page's footnotes."""
    words = [word for word in line.words if not (word.text in signs and _is_raised(word, line))]
    for before, reference in pairwise(line.words):
        if reference not in words:
            before.x1 = reference.x1  # so that the full stop after it still touches its word
    return Line(words) if words else line


def _is_raised(word: Word, line: Line) -> bool:
    return word.baseline < line.baseline - 0.15 * line.size and _NOTE_SIGN.fullmatch(word.text) is not None


def _has_note_rule(above: Line, line: Line, rules: list[Box]) -> bool:
    between = [rule for rule in rules if above.baseline + 0.3 * above.size < rule.y0 <= rule.y1 < line.baseline]
    between = [rule for rule in between if rule.x0 < line.x1 and rule.x1 > line.x0]
    return len(between) == 1 and 30 < between[0].x1 - between[0].x0 < 160
