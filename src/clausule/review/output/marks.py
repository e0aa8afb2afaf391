"""What to mark in the copy of a contract."""

from typing import Literal

from clausule.documents.blocks import Document, Mark
from clausule.review.output.reading import TO_DISCUSS, fallback, judged, reasons, severity
from clausule.review.output.wording import words_in
from clausule.review.results import Review, ReviewedLine, Verdict

_COLOURS: dict[Verdict, Literal["red", "orange", "blue"]] = {"not_ok": "red", "alert": "orange", "unsure": "blue"}


def neutral_marks(review: Review, document: Document) -> list[Mark]:
    """For the other party, who must not learn why a clause is marked, or how much it matters."""
    note = words_in(review.language)["please_discuss"]
    return [
        Mark(clause.block, 0, len(document.blocks[clause.block].text), "yellow", note)
        for clause in judged(review)
        if clause.verdict in TO_DISCUSS
    ]


def internal_marks(review: Review, document: Document) -> list[Mark]:
    words = words_in(review.language)
    return [
        Mark(clause.block, 0, len(document.blocks[clause.block].text), _COLOURS[clause.verdict], _note(clause, words))
        for clause in judged(review)
        if clause.verdict in _COLOURS
    ]


def _note(clause: ReviewedLine, words: dict[str, str]) -> str:
    level, wording = severity(clause), fallback(clause)
    parts = [words[clause.verdict] + (f" ({words[level]})" if level else ""), reasons(clause)]
    if wording:
        parts.append(f"{words['fallback']}: {wording}")
    if clause.unsure:
        classes = [(clause.label, clause.confidence), *clause.runners_up]
        parts.append(f"{words['unsure']}: {', '.join(f'{label} {share:.0%}' for label, share in classes)}")
    return "\n".join(filter(None, parts))
