"""A line of a contract, and what it was found to be."""

import re
from dataclasses import dataclass, field
from typing import Literal

from clausule.clauses.cleaning import clean
from clausule.clauses.numbering import Marker, split_marker
from clausule.documents.blocks import CELL_SEPARATOR

Kind = Literal["clause", "heading", "noise"]

_SENTENCE_END = re.compile(r"(?:(?<!\b[A-Za-z])(?<!\bInc)(?<!\bLtd)\.|[;,!]|; (?:en|of|en/of|and|or))[)\"”’]?$")
_PARTY = r"(?:[vb]e(?:r)?werker|\w{0,12}verantwoordelijke|opdracht(?:gever|nemer)|leverancier|klant|partijen|wij|we)"
_AUXILIARY = r"(?:is|zijn|wordt|worden|zal|zullen|mag|mogen|kan|kunnen|moet|moeten|geldt)"
_BINDS = re.compile(
    rf"(?i)\b{_PARTY} (?!(?:met|het|tot|niet|uit|dat|wat|dit|omtrent)\b)(?:[a-z]{{2,20}}t|{_AUXILIARY})\b"
    r"|\b(?:binnen|within) (?:\d{1,3}|[a-zéë]{3,20}) (?:\(|uur|uren|hours|days|[a-z]{0,8}dag)"
    rf"|\b{_AUXILIARY}\b.{{0,80}}\b(?:aansprakelijk|verboden|toegestaan|toestemming|verplicht|uitgesloten|eenzijdig"
    r"|van toepassing|eigendom)\b"
)
QUESTION_WORD = re.compile(r"(?i)(?:wat|wie|waar\w*|hoe\w*|welke|wanneer|als|what|who|where|how)\b")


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

    @property
    def may_bind(self) -> bool:
        """A party acts, or a period or a right is stated. Whatever its form, such a line must be judged."""
        return not QUESTION_WORD.match(self.body) and _BINDS.search(self.body[:500]) is not None

    def drop(self, reason: str) -> None:
        self.kind, self.reason = "noise", reason
