"""What every output reads from a review in the same way."""

from collections import Counter
from collections.abc import Iterable

from clausule.clauses.numbering import split_marker
from clausule.review.output.wording import words_in
from clausule.review.results import VERDICTS, ChecklistItem, Finding, Review, ReviewedLine, Severity, Verdict

WORST_FIRST = VERDICTS[::-1]
TO_DISCUSS: tuple[Verdict, ...] = ("not_ok", "alert")
FLAGGED: tuple[Verdict, ...] = (*TO_DISCUSS, "unsure")
MAX_QUOTED_LINES = 100
_SEVERITIES: tuple[Severity | None, ...] = ("high", "medium", "low", None)
_GAPS = ("missing", "possibly", "partial")


def judged(review: Review) -> list[ReviewedLine]:
    """The clauses that have a verdict: none in a text that was not reviewed."""
    return [] if review.not_reviewed else review.clauses


def verdict_counts(review: Review) -> dict[Verdict, int]:
    counts = Counter(clause.verdict for clause in judged(review))
    return {verdict: counts[verdict] for verdict in WORST_FIRST}


def objections(clause: ReviewedLine) -> list[Finding]:
    """Worst first, and each reason once."""
    distinct: dict[str, Finding] = {}
    for finding in clause.findings:
        if finding.verdict != "ok":
            distinct.setdefault(finding.reason, finding)
    return list(distinct.values())


def severity(clause: ReviewedLine) -> Severity | None:
    deciding = (finding.severity for finding in clause.findings if finding.verdict == clause.verdict)
    return min(deciding, key=_SEVERITIES.index, default=None)


def reasons(clause: ReviewedLine) -> str:
    """The reason for the verdict, and then those of the lesser objections."""
    lesser = [finding.reason for finding in objections(clause) if finding.verdict != clause.verdict]
    return _joined([clause.reason, *lesser])


def fallback(clause: ReviewedLine) -> str:
    return _joined(finding.fallback for finding in objections(clause))


def _joined(texts: Iterable[str]) -> str:
    return "\n".join(dict.fromkeys(filter(None, texts)))


def worst_first(clauses: Iterable[ReviewedLine]) -> list[ReviewedLine]:
    return sorted(clauses, key=lambda clause: (WORST_FIRST.index(clause.verdict), _SEVERITIES.index(severity(clause))))


def to_discuss(review: Review) -> list[ReviewedLine]:
    """The clauses that are not ok or alert, worst first. A lead-in that only echoes its items is left out."""
    clauses = [clause for clause in judged(review) if clause.verdict in TO_DISCUSS]
    echoes = {(item.lead_in, item.verdict, reason) for item in clauses for reason in (item.reason, "")}
    return worst_first(clause for clause in clauses if (clause.block, clause.verdict, clause.reason) not in echoes)


def gaps(review: Review) -> list[ChecklistItem]:
    """The checklist items that were not found in full, the missing ones first."""
    return [item for status in _GAPS for item in review.checklist if item.status == status]


def quotation(review: Review, position: int) -> str:
    """A line without its number, with the sentence that introduces it and the items that finish it."""
    line = review.lines[position]
    opening = [] if line.lead_in is None else [split_marker(review.lines[line.lead_in].text)[1], "[…]"]
    items = [item.text for item in review.lines[position : position + MAX_QUOTED_LINES] if item.lead_in == position]
    return " ".join([*opening, split_marker(line.text)[1], *items])


def place(review: Review, position: int) -> str:
    """How to cite a line: by its number, or else by where it is in the file."""
    line, words = review.lines[position], words_in(review.language)
    if line.number:
        return line.number
    return words["page"].format(line.page) if line.page else words["line"].format(line.line or position + 1)
