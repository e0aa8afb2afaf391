"""What a model sees of a clause: its text and its surroundings, in one self-contained record."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from clausule.clauses.lines import Line

# Plain punctuation and words, because a token added to a vocabulary has an untrained embedding.
HEADING_BEGIN, HEADING_END = "[", "]"
NUMBER_WORD, BULLET_WORD = "new-article", "summation"
MARKER_WORDS = {"article": NUMBER_WORD, "number": NUMBER_WORD, "letter": BULLET_WORD, "bullet": BULLET_WORD}
LEAD_IN_WORDS = 24
NEIGHBOUR_WORDS = 60


class Preparation(NamedTuple):
    """Which steps turn lines into records. A classifier remembers its own."""

    heading: bool = True
    markers: bool = True
    noise_filter: bool = True
    context: bool = True  # the lead-in and the neighbours

    @classmethod
    def of(cls, steps: Collection[str]) -> "Preparation":
        return cls(*(name in steps for name in cls._fields))

    @property
    def steps(self) -> list[str]:
        return [name for name, is_on in self._asdict().items() if is_on]


ALL_STEPS = Preparation()


class Record(NamedTuple):
    text: str  # without its number or bullet
    marker: str = ""  # the word that stands for the number or bullet
    heading: str = ""
    lead_in: str = ""
    previous: str = ""
    following: str = ""
    has_markers: bool = True

    @classmethod
    def bare(cls, text: str, preparation: Preparation = ALL_STEPS) -> "Record":
        """A clause with no context."""
        return build_records([Line.parse(text)], preparation)[0]

    @property
    def context(self) -> str:
        """What stands in front of the text in a sequence model's input."""
        heading = f"{HEADING_BEGIN} {self.heading} {HEADING_END}" if self.heading and self.has_markers else self.heading
        return " ".join(filter(None, [heading, self.lead_in, self.marker]))

    @property
    def marked(self) -> str:
        return f"{self.context} {self.text}".strip()


def build_records(lines: Sequence[Line], preparation: Preparation = ALL_STEPS) -> list[Record]:
    """A record for every line of one contract, since a label can make a clause of any of them."""
    previous, following = _neighbours(lines), _neighbours(lines[::-1])[::-1]
    return [
        Record(
            text=line.body if preparation.markers else line.text,
            marker=MARKER_WORDS.get(line.marker.style, "") if preparation.markers else "",
            heading=" - ".join(line.headings[-2:]) if preparation.heading else "",
            lead_in=_lead_in(line, lines) if preparation.context else "",
            previous=before if preparation.context else "",
            following=after if preparation.context else "",
            has_markers=preparation.markers,
        )
        for line, before, after in zip(lines, previous, following, strict=True)
    ]


def _lead_in(line: Line, lines: Sequence[Line]) -> str:
    """The end of the lead-in, where it names what the list is of."""
    return "" if line.lead_in is None else " ".join(lines[line.lead_in].body.split()[-LEAD_IN_WORDS:])


def _neighbours(lines: Sequence[Line]) -> list[str]:
    """For each line, the nearest clause before it under the same heading."""
    neighbours, latest = [], ""
    for line in lines:
        neighbours.append(latest)
        if line.kind != "noise":
            latest = " ".join(line.body.split()[:NEIGHBOUR_WORDS]) if line.kind == "clause" else ""
    return neighbours
