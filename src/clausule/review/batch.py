"""Review files and folders. One bad file does not stop the others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from clausule.documents.folders import input_files, output_stems
from clausule.documents.reading import read_document
from clausule.errors import ClausuleError
from clausule.reports.terminal import printable
from clausule.review.output.overview import write_overview
from clausule.review.output.writing import write_review
from clausule.review.results import Language, Review
from clausule.review.reviewer import Reviewer


@dataclass
class Outcome:
    reviews: dict[str, Review] = field(default_factory=dict)  # by the stem of their files
    failures: dict[str, str] = field(default_factory=dict)
    wants_overview: bool = False


def review_paths(
    paths: Sequence[Path],
    reviewer: Reviewer,
    out: Path,
    *,
    internal_notes: bool = False,
    batch: int = 0,
    batches: int = 1,
    announce: Callable[[Review, dict[str, Path]], None],
    complain: Callable[[str], None],
) -> Outcome:
    """With `batches`, only one share of the files. The outcomes of all shares make the overview."""
    files = input_files(paths, out)
    outcome = Outcome(wants_overview=len(files) > 1 or any(path.is_dir() for path in paths))
    share = slice(batch * len(files) // batches, (batch + 1) * len(files) // batches)
    for file, stem in zip(files[share], output_stems(files)[share], strict=True):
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
    return outcome


def finish(outcomes: Sequence[Outcome], out: Path, language: Language) -> Path | None:
    """Write the overview, unless a single file was asked for."""
    if not any(each.wants_overview for each in outcomes):
        return None
    reviews = {stem: review for each in outcomes for stem, review in each.reviews.items()}
    failures = {file: message for each in outcomes for file, message in each.failures.items()}
    return write_overview(reviews, failures, out, language)
