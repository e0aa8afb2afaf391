"""The saved classifier: its folder format, and predictions from it without the training libraries."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np

from clausule.clauses.deadlines import notice_deadline
from clausule.clauses.records import Preparation, Record
from clausule.errors import ClausuleError
from clausule.models.combiner import Combiner, DeadlineClasses, Shortcut
from clausule.models.contract import Floats, ServedMember
from clausule.models.linear.served import ServedLinear
from clausule.models.registry import open_served
from clausule.storage import last_complete, read_json, write_json

FORMAT_VERSION = 1
MANIFEST = "classifier.json"
RECORDS_AT_ONCE = 2000


@dataclass(frozen=True)
class Manifest:
    """All that is known of a classifier apart from its weights."""

    classes: list[str]
    leftover_classes: list[str]
    kinds: dict[str, str]  # by member: those of the combiner, and the linear model that explains
    preparation: list[str]  # the steps that made its records
    unsure_below: float
    common_words: list[str]  # the commonest words in training, to recognise its language by
    common_word_share: float
    training: dict[str, Any]


def save_description(directory: Path, manifest: Manifest, combiner: Combiner, shortcut: Shortcut | None = None) -> None:
    content = {"format_version": FORMAT_VERSION, **asdict(manifest)}
    content["combiner"] = _save_combiner(combiner, directory / "combiner.npz")
    content["shortcut"] = shortcut and {
        "combiner": _save_combiner(shortcut.combiner, directory / "shortcut.npz"),
        "from_confidence": shortcut.from_confidence,
    }
    write_json(directory / MANIFEST, content, 1)


def _save_combiner(combiner: Combiner, arrays: Path) -> dict[str, Any]:
    description = asdict(combiner)
    np.savez(arrays, **description.pop("parameters"))
    return description


def _load_combiner(description: dict[str, Any], arrays: Path) -> Combiner:
    if description["deadline_classes"]:
        description["deadline_classes"] = DeadlineClasses(**description["deadline_classes"])
    with np.load(arrays) as parameters:
        return Combiner(parameters=dict(parameters), **description)


class Ensemble:
    def __init__(self, directory: Path, manifest: Manifest, combiner: Combiner, shortcut: Shortcut | None) -> None:
        self.directory, self.manifest, self.combiner, self.shortcut = directory, manifest, combiner, shortcut
        self.preparation = Preparation.of(manifest.preparation)

    @classmethod
    def load(cls, directory: Path) -> Self:
        directory = last_complete(directory)
        if not (directory / MANIFEST).is_file():
            raise ClausuleError(
                f"There is no trained classifier in {directory}. "
                "Make one with `make run` or `clausule run`, or give the folder of one."
            )
        try:
            content = read_json(directory / MANIFEST)
            if (version := content.pop("format_version")) > FORMAT_VERSION:
                raise ClausuleError(
                    f"The classifier in {directory} has format {version}, and this release reads up to "
                    f"{FORMAT_VERSION}. Upgrade clausule."
                )
            combiner = _load_combiner(content.pop("combiner"), directory / "combiner.npz")
            if shortcut := content.pop("shortcut"):
                first = _load_combiner(shortcut["combiner"], directory / "shortcut.npz")
                shortcut = Shortcut(first, shortcut["from_confidence"])
            return cls(directory, Manifest(**content), combiner, shortcut)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise _damaged(directory, error) from error

    @cached_property
    def members(self) -> dict[str, ServedMember]:
        try:
            return {name: open_served(kind, self.directory / name) for name, kind in self.manifest.kinds.items()}
        except Exception as error:  # ONNX Runtime and tokenizers raise plain exceptions
            raise _damaged(self.directory, error) from error

    def predict_proba(self, records: Sequence[Record], *, shortcut: bool = False) -> Floats:
        """The shortcut costs little accuracy, but on unfamiliar contracts more of its sure answers are wrong."""
        distinct = list(dict.fromkeys(records))
        parts = [
            self._predict(distinct[start : start + RECORDS_AT_ONCE], self.shortcut if shortcut else None)
            for start in range(0, len(distinct), RECORDS_AT_ONCE)
        ]
        position = {record: row for row, record in enumerate(distinct)}
        return np.vstack([np.empty((0, len(self.manifest.classes))), *parts])[[position[each] for each in records]]

    def _predict(self, records: Sequence[Record], shortcut: Shortcut | None) -> Floats:
        deadlines = [notice_deadline(record.text) for record in records]
        answers: Floats = np.empty((len(records), len(self.manifest.classes)))
        rows, known = list(range(len(records))), {}
        if shortcut is not None:
            known = {name: self.members[name].predict_folds(records) for name in shortcut.combiner.members}
            answers = shortcut.combiner.combine_folds(known, deadlines)
            rows = np.flatnonzero(answers.max(axis=1) < shortcut.from_confidence).tolist()
        if hard := [records[row] for row in rows]:
            by_member = {
                name: known[name][:, rows] if name in known else self.members[name].predict_folds(hard)
                for name in self.combiner.members
            }
            answers[rows] = self.combiner.combine_folds(by_member, [deadlines[row] for row in rows])
        return answers

    def is_cut(self, records: Sequence[Record]) -> list[bool]:
        """Which records are longer than some member reads."""
        by_member = [self.members[name].is_cut(records) for name in self.combiner.members]
        return [any(flags) for flags in zip(*by_member, strict=True)]

    def weighty_words(self, texts: Sequence[str], targets: Sequence[int]) -> list[list[str]]:
        """The words that argue most for each text's class, by the linear model. None without one."""
        linear = next((each for each in self.members.values() if isinstance(each, ServedLinear)), None)
        return linear.weighty_words(texts, targets) if linear and texts else [[] for _ in texts]


def _damaged(directory: Path, error: Exception) -> ClausuleError:
    return ClausuleError(
        f"The classifier in {directory} is incomplete or damaged ({type(error).__name__}). Copy the whole folder again."
    )
