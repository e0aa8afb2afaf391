"""Words and lines with their places, whether they come from a text layer or from a scan."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

BULLETS = "•◦▪▫■□●○‣⁃·►▶➢➤→✓✔☐☑☒"
_MARKER = re.compile(
    rf"[{BULLETS}*+o–—-]|(?:\d{{1,2}}|[A-Z]|[IVX]{{2,4}})(?:\.\d{{1,2}}){{1,4}}(?:\.?[a-z])?[.)]?"
    r"|\(?(?:[A-Z]?\d{1,3}[a-z°]?|[a-zA-Z]|aa|bb|cc|dd|[ivx]{2,5}|[IVX]{2,5})(?:\.?\)|\.)"
)
DIVISION = re.compile(r"(?i:artikel|article|art\.|section|clause|hoofdstuk|chapter|bijlage|annex|appendix|schedule|§)")


class Box(NamedTuple):
    x0: float
    y0: float
    x1: float
    y1: float

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        x0, y0, x1, y1 = zip(*boxes, strict=True)
        return cls(min(x0), min(y0), max(x1), max(y1))

    def upright(self, turn: int) -> "Box":
        """From PDF space to reading space, where y grows downwards, for text turned anticlockwise by quarters."""
        x0, y0, x1, y1 = self
        return Box(*((x0, -y1, x1, -y0), (y0, x0, y1, x1), (-x1, y0, -x0, y1), (-y1, -x1, -y0, -x0))[turn])


class Spot(NamedTuple):
    """Where one character is, in PDF space."""

    page: int
    turn: int
    box: Box
    struck: bool = False


@dataclass(slots=True, eq=False)
class Word:
    """Its measures are in reading space. It has one spot for each character."""

    text: str
    spots: list[Spot]
    x0: float
    x1: float
    baseline: float
    size: float
    bold: bool = False

    @property
    def middle(self) -> float:
        return self.baseline - 0.3 * self.size


@dataclass(eq=False)
class Line:
    words: list[Word]

    @property
    def x0(self) -> float:
        return self.words[0].x0

    @property
    def x1(self) -> float:
        return self.words[-1].x1

    @property
    def page(self) -> int:
        return self.words[0].spots[0].page

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def size(self) -> float:
        # In small capitals, most letters are under the size of the type.
        return max(word.size for word in self.words) if self.text.isupper() else usual_size(self.words)

    @cached_property
    def baseline(self) -> float:
        return max(self.words, key=lambda word: len(word.text) * word.size).baseline

    @property
    def bold(self) -> bool:
        return all(word.bold for word in self.words[self.marker_words :])

    @cached_property
    def marker_words(self) -> int:
        """How many words the number or bullet in front takes."""
        first, *rest = self.words
        if not rest:
            return 0
        if (
            DIVISION.fullmatch(first.text)
            and not first.text.islower()
            and len(rest) > 1
            and rest[0].text[0] in "0123456789IVX"
        ):
            return 2 if not rest[1].text[0].islower() else 0
        tabbed_number = first.text.isdigit() and len(first.text) < 4 and rest[0].x0 - first.x1 > 0.7 * first.size
        if not (tabbed_number or _MARKER.fullmatch(first.text)):
            return 0
        return 2 if len(rest) > 1 and rest[0].text[-1] in ".)" and _MARKER.fullmatch(rest[0].text) else 1


@dataclass
class Page:
    number: int
    box: Box  # this and the rules are in reading space
    words: list[Word]
    rules: list[Box] = field(default_factory=list)  # drawn lines and the edges of shaded areas
    turned: list[Line] = field(default_factory=list)  # text at a right angle to the rest
    stamps: list[Line] = field(default_factory=list)  # watermarks, and turned text in the margin


def usual_size(words: Iterable[Word]) -> float:
    sizes: Counter[float] = Counter()
    for word in words:
        sizes[round(word.size, 1)] += len(word.text)
    return max(sizes, key=sizes.__getitem__, default=1.0) or 1.0


def lines_of(words: Iterable[Word]) -> list[Line]:
    """Words on one height, from top to bottom."""
    groups: list[list[Word]] = []
    anchor = None
    for word in sorted(words, key=lambda word: word.middle):
        if anchor is None or word.middle - anchor.middle > 0.45 * max(word.size, anchor.size):
            groups.append([])
            anchor = word
        elif word.size > 1.15 * anchor.size:  # a raised note number does not set the height
            anchor = word
        groups[-1].append(word)
    return [Line(sorted(group, key=lambda word: word.x0)) for group in groups]
