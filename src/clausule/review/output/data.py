"""A review as JSON, for programs."""

from dataclasses import asdict
from typing import Any

from clausule.review.output.reading import fallback, place, severity
from clausule.review.results import Alert, ChecklistItem, Review, ReviewedLine

FORMAT_VERSION = 1


def review_data(review: Review) -> dict[str, Any]:
    """`block` is a line's position in the contract. The `lines` of a checklist item or an alert refer to it."""
    return {
        "format_version": FORMAT_VERSION,
        "name": review.name,
        "playbook": review.playbook,
        "language": review.language,
        "not_reviewed": review.not_reviewed,
        "notices": review.notices,
        "clauses": [_clause(clause, judged=not review.not_reviewed) for clause in review.clauses],
        "missing": [_with_places(review, item) for item in review.missing],
        "checklist": [_with_places(review, item) for item in review.checklist],
        "alerts": [_with_places(review, alert) for alert in review.alerts],
        "dropped": [
            {"text": line.text, "kind": line.kind, "reason": line.dropped_as or line.kind, **_position(line)}
            for line in review.lines
            if line.kind != "clause"
        ],
    }


def _clause(clause: ReviewedLine, judged: bool) -> dict[str, Any]:
    if not judged:
        clause = ReviewedLine(
            clause.text, "clause", clause.block, clause.page, clause.line, clause.number, clause.heading, unsure=True
        )
    return {
        "text": clause.text,
        "heading": clause.heading,
        "number": clause.number,
        "label": clause.label,
        "confidence": round(float(clause.confidence), 4),
        "unsure": bool(clause.unsure),
        "verdict": clause.verdict if judged else "",
        "reason": clause.reason,
        "severity": severity(clause),
        "fallback": fallback(clause),
        "findings": [asdict(finding) for finding in clause.findings],
        "runners_up": [{"label": label, "confidence": round(float(share), 4)} for label, share in clause.runners_up],
        "words": clause.words,
        **_position(clause),
    }


def _position(line: ReviewedLine) -> dict[str, int | None]:
    return {"page": line.page, "line": line.line, "block": line.block}


def _with_places(review: Review, item: ChecklistItem | Alert) -> dict[str, Any]:
    return asdict(item) | {"places": [place(review, position) for position in item.lines]}
