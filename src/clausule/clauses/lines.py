"""A line of a contract, and what it was found to be."""

import re
from dataclasses import dataclass, field
from typing import Literal

from clausule.clauses.cleaning import clean
from clausule.clauses.numbering import Marker, split_marker
from clausule.documents.blocks import CELL_SEPARATOR

Kind = Literal["clause", "heading", "noise"]

_SENTENCE_END = re.compile(r"(?:(?<!\b[A-Za-z])(?<!\bInc)(?<!\bLtd)\.|[;,!]|; (?:en|of|en/of|and|or))[)\"”’]?$")


@dataclass(slots=True)
class Line:
    text: str
    marker: Marker
    body: str  # the text without its marker
    words: int
    kind: Kind = "clause"
    reason: str = ""  # why it is noise
    headings: list[str] = field(default_factory=list)  # outermost first
    number: str = ""  # how a lawyer would cite it
    lead_in: int | None = None  # position of the line that introduces this item or row

    @classmethod
    def parse(cls, raw: str) -> "Line":
        text = clean(raw)
        marker, body = split_marker(text)
        return cls(text, marker, body, len(body.split()))

    @property
    def is_table_row(self) -> bool:
        return CELL_SEPARATOR in self.body

    @property
    def is_lead_in(self) -> bool:
        return self.body.endswith(":")

    @property
    def ends_sentence(self) -> bool:
        return _SENTENCE_END.search(self.body[-12:]) is not None

    def drop(self, reason: str) -> None:
        self.kind, self.reason = "noise", reason
