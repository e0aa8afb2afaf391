"""Review files and folders. One bad file does not stop the others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from clausule.documents.folders import input_files, output_stems
from clausule.documents.reading import read_document
from clausule.errors import ClausuleError
from clausule.review.output.overview import write_overview
from clausule.review.output.terminal import printable
from clausule.review.output.writing import write_review
from clausule.review.results import Review
from clausule.review.reviewer import Reviewer


@dataclass
class Outcome:
    reviews: dict[str, Review] = field(default_factory=dict)  # by the stem of their files
    failures: dict[str, str] = field(default_factory=dict)
    overview: Path | None = None


def review_paths(
    paths: Sequence[Path],
    reviewer: Reviewer,
    out: Path,
    *,
    internal_notes: bool = False,
    announce: Callable[[Review, dict[str, Path]], None],
    complain: Callable[[str], None],
) -> Outcome:
    outcome, files = Outcome(), input_files(paths, out)
    for file, stem in zip(files, output_stems(files), strict=True):
        try:
            document = read_document(file)
            review = reviewer.review(document)
            written = write_review(review, document, out, stem, internal_notes=internal_notes)
        except ClausuleError as error:
            outcome.failures[str(file)] = str(error)
            complain(printable(str(error)))
            continue
        outcome.reviews[stem] = review
        announce(review, written)
    if len(files) > 1 or any(path.is_dir() for path in paths):
        outcome.overview = write_overview(outcome.reviews, outcome.failures, out, reviewer.language)
    return outcome
