"""The linear member for long texts, where counting takes ten times as long as fitting."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from scipy.sparse import load_npz, save_npz

from clausule.clauses.records import Record
from clausule.models.contract import Examples, Floats
from clausule.models.linear.features import Counts, count_features
from clausule.models.linear.member import SHARPNESS, LinearMember
from clausule.models.linear.weights import LinearWeights, Vocabulary, design_matrix
from clausule.storage import read_json, write_json


class CountedLinear(LinearMember):
    """The linear member, with the features of all documents counted once. Vocabularies are still fitted per fold."""

    @property
    def blocks(self) -> dict[str, float]:
        weights = {"words": 1.0, "characters": self.settings.character_weight, "heading": self.settings.heading_weight}
        return {name: weight for name, weight in weights.items() if weight}

    def shared_depends_on(self) -> dict[str, Any]:
        return {"blocks": list(self.blocks)}

    def share(self, records: Sequence[Record], directory: Path) -> None:
        write_json(directory / "rows.json", {_key(record): row for row, record in enumerate(records)})
        for name, counts in count_features(records, self.blocks).items():
            np.save(directory / f"{name}_keys.npy", counts.keys)
            save_npz(directory / f"{name}.npz", counts.matrix, compressed=False)

    def fit(self, examples: Examples) -> Self:
        counts = self._counts(examples.records)
        vocabularies = {name: Vocabulary.fit(counts[name], weight, min_rows=2) for name, weight in self.blocks.items()}
        matrix = design_matrix(vocabularies, counts)
        matrix.eliminate_zeros()
        weights = SHARPNESS * self._margins(matrix, examples.targets, np.ones(len(examples.targets)), 2)
        self.weights = LinearWeights(vocabularies, weights[:-1].astype(np.float16), weights[-1].copy())
        return self

    def predict_parts(self, records: Sequence[Record]) -> dict[str, Floats]:
        return {"": self.weights.predict_proba(self._counts(records))}

    def _counts(self, records: Sequence[Record]) -> dict[str, Counts]:
        if self.shared is None:
            return count_features(records, self.blocks)
        row_of = read_json(self.shared / "rows.json")
        rows = [row_of[_key(record)] for record in records]
        return {
            name: Counts(np.load(self.shared / f"{name}_keys.npy"), load_npz(self.shared / f"{name}.npz")[rows])
            for name in self.blocks
        }


def _key(record: Record) -> str:
    return hashlib.sha256(f"{record.heading}\0{record.text}".encode()).hexdigest()
