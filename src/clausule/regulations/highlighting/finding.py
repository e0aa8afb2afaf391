"""Find what a compliance expert looks for first."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from clausule.documents.blocks import Document, Mark
from clausule.regulations.chemicals import find_chemicals
from clausule.regulations.dictionary import Dictionary
from clausule.regulations.highlighting.context import Context
from clausule.regulations.highlighting.dates import find_effective_dates
from clausule.regulations.highlighting.passages import RunningText
from clausule.regulations.highlighting.penalties import find_penalties
from clausule.regulations.spans import Span, merged

Kind = Literal["effective_date", "penalty", "keyword", "chemical"]

# A date or a sum means little without its sentence.
_CONTEXT_CHARACTERS: dict[Kind, int] = {"effective_date": 160, "penalty": 160, "keyword": 60, "chemical": 60}


@dataclass(frozen=True)
class Highlight:
    kind: Kind
    text: str
    page: int | None  # where it starts, if the file records its pages
    before: str
    after: str
    marks: tuple[Mark, ...]


def find_highlights(document: Document, dictionary: Dictionary) -> list[Highlight]:
    """In reading order. Highlights of different kinds may overlap."""
    running = RunningText(document)
    context, lines = Context(running.text), list(running.lines())
    spans: dict[Kind, Iterable[Span]] = {
        "effective_date": find_effective_dates(context),
        "penalty": find_penalties(context),
        "keyword": ((at + start, at + end) for at, line in lines for start, end, _ in dictionary.find(line)),
        "chemical": ((at + start, at + end) for at, line in lines for start, end in find_chemicals(line)),
    }
    found = sorted((span, kind) for kind, each in spans.items() for span in merged(each))
    return [_highlight(kind, start, end, running, document) for (start, end), kind in found]


def _highlight(kind: Kind, start: int, end: int, running: RunningText, document: Document) -> Highlight:
    text, reach, marks = running.text, _CONTEXT_CHARACTERS[kind], running.marks(start, end)
    before = text[max(start - reach, 0) : start].rpartition("\n")[2]
    after = text[end : end + reach].partition("\n")[0]
    return Highlight(
        kind,
        text[start:end].replace("\n", " "),
        document.page_at(marks[0].block, marks[0].start),
        before if len(before) < reach else f"… {before.partition(' ')[2]}",
        after if len(after) < reach else f"{after.rpartition(' ')[0]} …",
        marks,
    )
