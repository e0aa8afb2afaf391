"""Scores, and their intervals over contracts."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from clausule.learning.settings import LabelSettings
from clausule.models.contract import Floats, Integers

MEASURES = ("weighted_f1", "macro_f1", "accuracy", "weighted_fbeta")


class Scorer:
    """Scores predicted class names against one table of `label`, `also` and `document`."""

    def __init__(self, truth: pd.DataFrame, settings: LabelSettings) -> None:
        self.labels, self.also = (truth[name].to_numpy(dtype=object) for name in ("label", "also"))
        self.documents = pd.factorize(truth["document"])[0]
        # A label set of nothing but leftover classes still needs a score.
        self.leftover = [] if set(self.labels) <= set(settings.leftover) else settings.leftover
        self.beta, self.class_weights = settings.beta, settings.score_weights

    def accepted(self, predicted: Sequence[str] | np.ndarray) -> np.ndarray:
        """The predictions, with a row's second acceptable label counted as its first."""
        return np.where(np.asarray(predicted, dtype=object) == self.also, self.labels, predicted)

    def scores(self, predicted: Sequence[str] | np.ndarray) -> dict[str, float]:
        everything = np.ones((1, self.documents.max() + 1))
        return {name: float(values[0]) for name, values in self._scores(predicted, everything).items()}

    def resampled(self, predicted: Sequence[str] | np.ndarray, resamples: int) -> dict[str, Floats]:
        """Scores on bootstrap samples of whole contracts. Every call draws the same ones, so they pair up."""
        contracts = self.documents.max() + 1
        draws = np.random.default_rng(0).multinomial(contracts, np.full(contracts, 1 / contracts), resamples)
        return self._scores(predicted, draws)

    def per_class(self, predicted: Sequence[str] | np.ndarray) -> pd.DataFrame:
        classes, by_contract = self._counts(predicted)
        actual, given, right = by_contract.sum(axis=1)
        columns = {
            "class": classes,
            "predicted": given,
            "actual": actual,
            "true_positives": right,
            "false_positives": given - right,
            "false_negatives": actual - right,
            "precision": right / np.maximum(given, 1),
            "recall": right / np.maximum(actual, 1),
            "f1": 2 * right / (actual + given),
        }
        return pd.DataFrame(columns)

    def _counts(self, predicted: Sequence[str] | np.ndarray) -> tuple[np.ndarray, Integers]:
        """Actual, predicted and right, by contract and class."""
        codes, classes = pd.factorize(np.concatenate([self.labels, self.accepted(predicted)]), sort=True)
        actual, given = np.split(codes, 2)
        counts = np.zeros((3, self.documents.max() + 1, len(classes)), dtype=np.int64)
        np.add.at(counts[0], (self.documents, actual), 1)
        np.add.at(counts[1], (self.documents, given), 1)
        np.add.at(counts[2], (self.documents, actual), actual == given)
        return classes, counts

    def _scores(self, predicted: Sequence[str] | np.ndarray, contract_weights: np.ndarray) -> dict[str, Floats]:
        classes, by_contract = self._counts(predicted)
        actual, given, right = contract_weights.astype(float) @ by_contract
        f1 = 2 * right / np.maximum(actual + given, 1)
        support = actual * ~np.isin(classes, self.leftover)
        f_beta = (1 + self.beta**2) * right / np.maximum(self.beta**2 * actual + given, 1e-12)
        importance = support * [self.class_weights.get(name, 1.0) for name in classes]
        return {
            "weighted_f1": (f1 * support).sum(axis=1) / np.maximum(support.sum(axis=1), 1),
            "macro_f1": (f1 * (support > 0)).sum(axis=1) / np.maximum((support > 0).sum(axis=1), 1),
            "accuracy": right.sum(axis=1) / actual.sum(axis=1),
            # The same as weighted F1 unless the user has set a beta or class weights.
            "weighted_fbeta": (f_beta * importance).sum(axis=1) / np.maximum(importance.sum(axis=1), 1e-12),
        }


def interval(values: Floats) -> tuple[float, float]:
    low, high = np.quantile(values, [0.025, 0.975])
    return float(low), float(high)
