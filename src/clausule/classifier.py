"""The classifier that `clausule.load` gives to notebooks and programs."""

import os
from collections.abc import Iterable
from pathlib import Path

from clausule.clauses.records import Record
from clausule.models.contract import Floats
from clausule.models.ensemble import Ensemble

Clauses = str | Record | Iterable[str | Record]


class Classifier:
    def __init__(self, directory: str | os.PathLike[str]) -> None:
        self.ensemble = Ensemble.load(Path(directory).expanduser())

    @property
    def classes(self) -> list[str]:
        return list(self.ensemble.manifest.classes)

    def predict_proba(self, clauses: Clauses) -> Floats:
        """One row for each clause, one column for each of `classes`. A string is a clause without context."""
        return self.ensemble.predict_proba([_record(each) for each in _listed(clauses)])

    def predict(self, clauses: Clauses) -> list[str]:
        classes = self.classes
        return [classes[best] for best in self.predict_proba(clauses).argmax(axis=1)]


def _listed(clauses: Clauses) -> Iterable[str | Record]:
    return [clauses] if isinstance(clauses, str | Record) else clauses


def _record(clause: str | Record) -> Record:
    if not isinstance(clause, str | Record):
        raise TypeError(f"A clause is a string or a Record, not {type(clause).__name__}. Drop missing values first.")
    return Record.bare(clause) if isinstance(clause, str) else clause
