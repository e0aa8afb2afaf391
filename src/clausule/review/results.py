"""What a review finds. Texts meant for the reader are in the review's language."""

from dataclasses import dataclass, field
from typing import Literal

from clausule.clauses.lines import Kind

Language = Literal["nl", "en"]
# From best to worst. An unsure clause that would otherwise be ok is "unsure".
Verdict = Literal["ok", "not_assessed", "unsure", "alert", "not_ok"]
VERDICTS: tuple[Verdict, ...] = ("ok", "not_assessed", "unsure", "alert", "not_ok")
Severity = Literal["low", "medium", "high"]


@dataclass(frozen=True)
class Finding:
    """One rule of the playbook that applies to a clause."""

    rule: str
    verdict: Verdict
    severity: Severity | None
    reason: str
    fallback: str = ""  # wording to propose instead
    matched: tuple[str, ...] = ()  # the clause's words that set the rule off


@dataclass
class ReviewedLine:
    """One line of the contract. Only clauses have a label and a verdict."""

    text: str  # with its number or bullet
    kind: Kind
    block: int  # position in `Document.blocks` and in `Review.lines`
    page: int | None = None
    line: int | None = None
    number: str = ""  # how a lawyer would cite it: "11.1", "Bijlage 2"
    heading: str = ""
    lead_in: int | None = None  # position of the line that introduces this item; may be a table header
    dropped_as: str = ""  # why it is noise

    label: str = ""
    confidence: float = 0.0
    unsure: bool = False
    runners_up: list[tuple[str, float]] = field(default_factory=list)  # next likeliest classes, with 1% or more
    words: list[str] = field(default_factory=list)  # those that weighed most

    verdict: Verdict = "not_assessed"
    findings: list[Finding] = field(default_factory=list)  # worst first

    @property
    def reason(self) -> str:
        return " ".join(dict.fromkeys(each.reason for each in self.findings if each.verdict == self.verdict))


@dataclass(frozen=True)
class ChecklistItem:
    """One thing that the contract must contain."""

    id: str
    title: str
    basis: str  # "28(3)(a)", or empty for what is only good practice
    status: Literal["found", "partial", "possibly", "missing"]
    note: str = ""  # what is lacking, or "possibly in 11.1"
    lines: tuple[int, ...] = ()  # positions of the clauses to quote, best first
    fallback: str = ""


@dataclass(frozen=True)
class Alert:
    """A problem of the contract as a whole."""

    kind: Literal["conflict", "placeholder", "missing_annex", "outside_document"]
    message: str
    lines: tuple[int, ...] = ()


@dataclass(frozen=True)
class Review:
    name: str  # the file's name
    playbook: str
    language: Language
    classes: list[str]  # all that the model knows
    lines: list[ReviewedLine]
    checklist: list[ChecklistItem] = field(default_factory=list)
    alerts: list[Alert] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)  # limits of this review: the model's origin, unread pages
    not_reviewed: str = ""  # why there are no verdicts: no DPA, or another language

    @property
    def clauses(self) -> list[ReviewedLine]:
        return [line for line in self.lines if line.kind == "clause"]

    @property
    def missing(self) -> list[ChecklistItem]:
        return [item for item in self.checklist if item.status == "missing"]
