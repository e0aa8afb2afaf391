"""A review as one offline page."""

import re
from functools import partial
from typing import Any

from clausule.reports.keeping import PAGE_SIGNATURE
from clausule.reports.pages import render
from clausule.review.output import reading
from clausule.review.output.wording import words_in
from clausule.review.results import Language, Review, ReviewedLine

# Verdicts differ in shape too, for those who see no colour and for black-and-white print.
SYMBOLS = {"not_ok": "✕", "alert": "!", "unsure": "?", "not_assessed": "○", "ok": "✓"}


def render_page(template: str, language: Language, **values: Any) -> str:
    shared = {"words": words_in(language), "symbols": SYMBOLS, "signature": PAGE_SIGNATURE, "reading": reading}
    return render(template, "clausule.review.output", language=language, **shared, **values)


def review_page(review: Review) -> str:
    return render_page(
        "review.html",
        review.language,
        review=review,
        place=partial(reading.place, review),
        filters=_filters(review),
        pieces=_pieces,
    )


def _filters(review: Review) -> list[set[str]]:
    """For each line, the filters that show it. A clause brings its lead-ins and its headings along."""
    filters: list[set[str]] = [set() for _ in review.lines]
    for clause in reading.judged(review):
        filters[clause.block] = {clause.verdict, "flagged"} if clause.verdict in reading.FLAGGED else {clause.verdict}
    below: set[str] = set()
    heading_follows = False
    for line in reversed(review.lines):
        if line.lead_in is not None:
            filters[line.lead_in] |= filters[line.block]
        if line.kind == "heading":
            filters[line.block] |= below
            heading_follows = True
        elif line.kind == "clause":
            below = filters[line.block] | (set() if heading_follows else below)
            heading_follows = False
    return filters


def _pieces(clause: ReviewedLine) -> list[str]:
    """The text, split so that every second piece is wording that a rule objects to."""
    matched = {phrase for finding in clause.findings if finding.verdict != "ok" for phrase in finding.matched if phrase}
    if not matched:
        return [clause.text]
    phrases = "|".join(map(re.escape, sorted(matched, key=len, reverse=True)))
    return re.split(rf"(?<!\w)({phrases})", clause.text, flags=re.IGNORECASE)
