"""The classifier that `clausule.load` gives to notebooks and programs."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from clausule.clauses.records import Preparation, Record
from clausule.errors import ClausuleError
from clausule.models.contract import Floats
from clausule.models.ensemble import Ensemble
from clausule.review.results import Language, Review

if TYPE_CHECKING:
    from clausule.review.reviewer import Reviewer

Clauses = str | Record | Iterable[str | Record]


class Classifier:
    def __init__(self, directory: str | os.PathLike[str]) -> None:
        self.ensemble = Ensemble.load(Path(directory).expanduser())

    @property
    def classes(self) -> list[str]:
        return list(self.ensemble.manifest.classes)

    def predict_proba(self, clauses: Clauses) -> Floats:
        """One row for each clause, one column for each of `classes`. A string is a clause without context."""
        records = [_record(each, self.ensemble.preparation) for each in _listed(clauses)]
        return self.ensemble.predict_proba(records, shortcut=True)

    def predict(self, clauses: Clauses) -> list[str]:
        classes = self.classes
        return [classes[best] for best in self.predict_proba(clauses).argmax(axis=1)]

    def review(
        self,
        contract: str | os.PathLike[str],
        playbook: str | os.PathLike[str] = "controller",
        *,
        language: Language = "nl",
        out: str | os.PathLike[str] | None = None,
        internal_notes: bool = False,
    ) -> Review:
        """Review one file. With `out`, also write what `clausule review` writes."""
        from clausule.documents.reading import read_document
        from clausule.review.output.writing import write_review

        reviewer = self.reviewer(os.fspath(playbook), language)
        document = read_document(Path(contract).expanduser())
        review = reviewer.review(document)
        if out is not None:
            write_review(review, document, Path(out).expanduser(), document.path.stem, internal_notes=internal_notes)
        return review

    def reviewer(self, playbook: str, language: Language) -> "Reviewer":
        from clausule.review.playbook import load_playbook
        from clausule.review.reviewer import Reviewer

        if language not in get_args(Language):
            raise ClausuleError(f"A review cannot be written in '{language}'. Use {' or '.join(get_args(Language))}.")
        return Reviewer(self.ensemble, load_playbook(playbook, self.classes), language)


def _listed(clauses: Clauses) -> Iterable[str | Record]:
    return [clauses] if isinstance(clauses, str | Record) else clauses


def _record(clause: str | Record, preparation: Preparation) -> Record:
    if not isinstance(clause, str | Record):
        raise TypeError(f"A clause is a string or a Record, not {type(clause).__name__}. Drop missing values first.")
    return Record.bare(clause, preparation) if isinstance(clause, str) else clause
