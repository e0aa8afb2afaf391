"""Review files and folders. One bad file does not stop the others."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from clausule.documents.folders import files_in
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
    outcome, files = Outcome(), _contracts(paths, out)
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


def _contracts(paths: Sequence[Path], out: Path) -> list[Path]:
    """Each file once, and not the output of an earlier review."""
    files: dict[Path, Path] = {}
    for path in paths:
        if not path.is_dir():
            files.setdefault(path.resolve(), path)
            continue
        if path.resolve() == out.resolve():
            raise ClausuleError(f"The reviews cannot go into {path}, among the contracts. Choose another --out.")
        holds_output = out.resolve().is_relative_to(path.resolve())
        found = [file for file in files_in(path) if not (holds_output and file.resolve().is_relative_to(out.resolve()))]
        if not found:
            raise ClausuleError(f"{path} holds no files. Give a contract, or a folder of contracts.")
        files |= {file.resolve(): file for file in found}
    return list(files.values())


def output_stems(files: Sequence[Path]) -> list[str]:
    """A file's own stem. Files that share one get their suffix too, and then a number."""
    sharing = Counter(file.stem.casefold() for file in files)
    taken = {stem for stem, count in sharing.items() if count == 1}
    stems = []
    for file in files:
        stem = file.stem
        if sharing[stem.casefold()] > 1:
            stem = wanted = f"{file.stem}-{file.suffix[1:].lower()}"
            number = 1
            while stem.casefold() in taken:
                number += 1
                stem = f"{wanted}-{number}"
            taken.add(stem.casefold())
        stems.append(stem)
    return stems
