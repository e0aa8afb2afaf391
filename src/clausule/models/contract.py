"""What every classifier takes and gives."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from clausule.clauses.records import Record

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]


@dataclass(frozen=True)
class LabelSet:
    """The classes, in the order of the probability columns."""

    classes: list[str]
    topics: list[int]  # for each class, the group of siblings that it shares evidence with
    loss_weights: list[float]

    @classmethod
    def of(cls, classes: Sequence[str], separator: str = "-", weights: dict[str, float] | None = None) -> Self:
        names = [topic_of(name, separator) for name in classes]
        topics = np.unique(names, return_inverse=True)[1].tolist()
        return cls(list(classes), topics, [(weights or {}).get(name, 1.0) for name in classes])

    @property
    def has_siblings(self) -> bool:
        return 1 < len(set(self.topics)) < len(self.classes)


def topic_of(name: str, separator: str = "-") -> str:
    return name.split(separator)[0] if separator else name


@dataclass(frozen=True)
class Examples:
    records: list[Record]
    targets: Integers  # positions in `labels.classes`
    documents: list[str]
    labels: LabelSet

    def at(self, rows: Sequence[int]) -> "Examples":
        records, documents = [self.records[row] for row in rows], [self.documents[row] for row in rows]
        return Examples(records, self.targets[list(rows)], documents, self.labels)

    def inner_split(self, share: float, seed: int) -> tuple[Integers, Integers]:
        """Rows to learn from and rows to watch for early stopping: whole contracts, if one is small enough."""
        random = np.random.default_rng(seed)
        documents = np.unique(self.documents, return_inverse=True)[1]
        wanted = max(1, round(share * len(documents)))
        watched = np.zeros(len(documents), dtype=bool)
        sizes, taken = np.bincount(documents), 0
        for document in random.permutation(len(sizes)):
            if taken < wanted and taken + sizes[document] <= 1.5 * wanted:
                watched |= documents == document
                taken += sizes[document]
        if not taken:
            watched[random.permutation(len(documents))[:wanted]] = True
        return np.flatnonzero(~watched), np.flatnonzero(watched)


class Member(ABC):
    """A level-1 model. An instance is fitted once, from fresh weights."""

    def __init__(self, settings: Any, *, seed: int = 0, shared: Path | None = None, name: str = "") -> None:
        self.settings = settings
        self.seed = seed
        self.shared = shared
        self.name = name

    def share(self, records: Sequence[Record], directory: Path) -> None:  # noqa: B027
        """Do the work that depends on no label or fold. Instances get the folder as `shared`."""

    def shared_depends_on(self) -> dict[str, Any]:
        """The settings that change what `share` writes. Empty if it writes nothing."""
        return {}

    @abstractmethod
    def fit(self, examples: Examples) -> Self: ...

    @abstractmethod
    def predict_parts(self, records: Sequence[Record]) -> dict[str, Floats]:
        """Probabilities from each network of the member. Most have one, named ""."""

    def predict_proba(self, records: Sequence[Record]) -> Floats:
        return np.mean(list(self.predict_parts(records).values()), axis=0)

    def is_cut(self, records: Sequence[Record]) -> list[bool]:
        """Which records are longer than the model reads."""
        return [False] * len(records)

    @abstractmethod
    def save(self, directory: Path) -> None: ...

    @abstractmethod
    def load(self, directory: Path) -> Self: ...

    def merge(self, folds: Sequence[Path]) -> Self:
        """Become one model that stands for the saved folds. Without a common start, that is the first of them."""
        return self.load(folds[0])

    @abstractmethod
    def export(self, folds: Sequence[Path], directory: Path) -> None:
        """Turn saved folds into the files that this kind's `ServedMember` opens."""


class ServedMember(Protocol):
    """All folds of one member, ready for use without the training libraries."""

    def predict_folds(self, records: Sequence[Record]) -> Floats:
        """Probabilities by fold, record and class."""
        ...

    def is_cut(self, records: Sequence[Record]) -> list[bool]: ...
