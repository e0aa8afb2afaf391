"""One page with the contracts of a folder, by topic."""

import os
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from clausule.reports.keeping import write_page
from clausule.review.output.page import render_page
from clausule.review.output.reading import judged, worst_first
from clausule.review.results import Language, Review, ReviewedLine


def write_overview(
    reviews: Mapping[str, Review], failures: Mapping[str, str], directory: Path, language: Language | None = None
) -> Path:
    """`reviews` is keyed by the stem of their pages, `failures` by file name. The language defaults to the reviews'."""
    worst = {stem: _worst_by_topic(review) for stem, review in reviews.items() if not review.not_reviewed}
    html = render_page(
        "overview.html",
        language or next((review.language for review in reviews.values()), "nl"),
        reviews=reviews,
        namesakes=Counter(review.name for review in reviews.values()),
        failures=failures,
        worst=worst,
        topics=sorted({topic for topics in worst.values() for topic in topics}, key=str.casefold),
        shared_notices=_shared_notices([reviews[stem] for stem in worst]),
        links={stem: quote(os.fsencode(f"{stem}.html")) for stem in reviews},
    )
    name, taken = "overview", {stem.casefold() for stem in reviews}
    while name in taken:
        name += "-all"
    return write_page(directory / f"{name}.html", html)


def _worst_by_topic(review: Review) -> dict[str, ReviewedLine]:
    worst: dict[str, ReviewedLine] = {}
    for clause in worst_first(judged(review)):
        worst.setdefault(clause.label.partition("-")[0], clause)
    return worst


def _shared_notices(reviews: list[Review]) -> list[str]:
    """Those that every review has, such as the model's origin, are given once."""
    first = reviews[0].notices if reviews else []
    return [notice for notice in first if all(notice in review.notices for review in reviews)]
