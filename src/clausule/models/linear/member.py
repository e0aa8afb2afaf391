"""Train the linear model: a class-balanced SVM for the classes, plus one for their topics."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np
from scipy.sparse import csr_array
from sklearn.svm import LinearSVC

from clausule.clauses.records import Record
from clausule.models.contract import Examples, Floats, Integers, Member
from clausule.models.linear.features import count_features
from clausule.models.linear.weights import CONTEXT, LinearWeights, Vocabulary, design_matrix
from clausule.models.settings import LinearSettings

# Turns margins into rough probabilities. Level 2 fits the exact temperature.
SHARPNESS = 4.0
UNSEEN_MARGIN = -2.0


class LinearMember(Member):
    settings: LinearSettings

    def fit(self, examples: Examples) -> Self:
        settings = self.settings
        blocks = {
            "words": 1.0,
            "characters": settings.character_weight,
            "heading": settings.heading_weight,
            "lead_in": settings.lead_in_weight,
            "neighbours": settings.neighbour_weight,
        }
        counts = count_features(examples.records, [name for name, weight in blocks.items() if weight])
        vocabularies = {
            name: Vocabulary.fit(counts[name], blocks[name], min_rows=1 if name == "words" else 2) for name in counts
        }
        matrix = design_matrix(vocabularies, counts)
        matrix.eliminate_zeros()
        weights = self._scores(matrix, examples)
        own = sum(len(each.keys) for name, each in vocabularies.items() if name not in CONTEXT)
        if settings.bare_model:
            bare = np.zeros_like(weights)
            fitted = self._scores(matrix[:, :own], examples) if own < matrix.shape[1] else weights
            bare[:own], bare[-1] = fitted[:-1], fitted[-1]
            weights = np.hstack([weights, bare])
        self.weights = LinearWeights(
            vocabularies, weights[:-1].astype(np.float16), weights[-1].copy(), settings.bare_model
        )
        return self

    def _scores(self, matrix: csr_array, examples: Examples) -> Floats:
        labels = examples.labels
        row_weights = np.array(labels.loss_weights)[examples.targets]
        weights = self._margins(matrix, examples.targets, row_weights, len(labels.classes))
        if labels.has_siblings and self.settings.topic_weight:
            topics = np.array(labels.topics)
            by_topic = self._margins(matrix, topics[examples.targets], row_weights, topics.max() + 1)
            weights += self.settings.topic_weight * by_topic[:, topics]
        return weights * SHARPNESS

    def _margins(self, matrix: csr_array, targets: Integers, row_weights: Floats, size: int) -> Floats:
        """Coefficients by feature and class, with the intercepts as the last row."""
        weights = np.zeros((matrix.shape[1] + 1, size), dtype=np.float32)
        weights[-1] = UNSEEN_MARGIN
        seen = np.unique(targets)
        if len(seen) == 1:
            weights[-1, seen] = 1
            return weights
        svm = LinearSVC(C=self.settings.c, class_weight="balanced", tol=0.1, dual=True, random_state=self.seed)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "The number of unique classes")
            svm.fit(matrix, targets, sample_weight=row_weights)
        fitted = np.vstack([svm.coef_.T, svm.intercept_])
        weights[:, seen] = np.hstack([-fitted, fitted]) if len(seen) == 2 else fitted
        return weights

    def predict_parts(self, records: Sequence[Record]) -> dict[str, Floats]:
        return {"": self.weights.predict_proba(count_features(records, self.weights.vocabularies))}

    def save(self, directory: Path) -> None:
        self.weights.save(directory)

    def load(self, directory: Path) -> Self:
        self.weights = LinearWeights.load(directory)
        return self

    def merge(self, folds: Sequence[Path]) -> Self:
        self.weights = LinearWeights.mean([LinearWeights.load(fold) for fold in folds])
        return self

    def export(self, folds: Sequence[Path], directory: Path) -> None:
        for number, fold in enumerate(folds):
            target = directory / f"fold_{number:02}"
            target.mkdir()
            LinearWeights.load(fold).save(target)
