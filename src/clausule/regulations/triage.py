"""From the readers' scores and the keyword score to one probability, and a threshold for the recall that is needed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from clausule.models.combiner import floored_log
from clausule.models.contract import Floats
from clausule.regulations.corpus import RELEVANT


def log_odds(probabilities: Floats) -> Floats:
    """Of relevance, which is the second class."""
    return floored_log(probabilities[..., 1]) - floored_log(probabilities[..., 0])


@dataclass(frozen=True)
class Triage:
    weights: list[float]
    intercept: float
    relevant_probabilities: list[float]  # out of fold, so that any recall can be asked for later
    irrelevant_probabilities: list[float]

    @classmethod
    def fit(cls, scores: Floats, is_relevant: np.ndarray) -> Self:
        """Each score counts by how far it parts the classes alone. A regression on so few cases would chase noise."""
        centre, spread = scores.mean(axis=0), scores.std(axis=0) + 1e-9
        standard = (scores - centre) / spread
        gaps = (standard[is_relevant].mean(axis=0) - standard[~is_relevant].mean(axis=0)).clip(min=0)
        gaps /= gaps.sum() or 1
        curve = LogisticRegression(C=10).fit((standard @ gaps)[:, None], is_relevant)
        weights = curve.coef_.item() * gaps / spread
        intercept = float(curve.intercept_.item() - weights @ centre)
        fitted = expit(scores @ weights + intercept)
        return cls(
            weights.tolist(), intercept, *(sorted(fitted[rows].tolist()) for rows in (is_relevant, ~is_relevant))
        )

    def probability(self, scores: Floats) -> Floats:
        """From scores by fold model, document and source: applied to each fold's, then averaged."""
        return expit(scores @ np.array(self.weights) + self.intercept).mean(axis=0)

    def threshold(self, recall: float) -> float:
        """A new relevant document falls below the k-th lowest of n known ones k times in n + 1."""
        highest = float(np.quantile(self.relevant_probabilities, 1 - recall, method="weibull"))
        # Where no irrelevant document lies just below, a margin is free.
        return (highest + max((each for each in self.irrelevant_probabilities if each < highest), default=highest)) / 2


def supported_recall(relevant: int) -> float:
    """The highest recall that a threshold from this many relevant documents can stand for."""
    return relevant / (relevant + 1)


def with_keywords(matrices: Sequence[Floats], keyword_scores: pd.Series) -> Floats:
    """Scores by fold, document and source, from each reader's by document and fold."""
    keywords = np.broadcast_to(keyword_scores.to_numpy()[:, None], matrices[0].shape)
    return np.stack([*matrices, keywords]).T


def fit_triage(training: pd.DataFrame, matrices: Sequence[Floats]) -> Triage:
    scores = with_keywords(matrices, training["keyword_score"])
    return Triage.fit(scores[training["fold"], np.arange(len(training))], (training["label"] == RELEVANT).to_numpy())


def out_of_fold(training: pd.DataFrame, matrices: Sequence[Floats], recall: float) -> pd.DataFrame:
    """Each fold as new documents: no model, weight or threshold that judges it has seen any of its labels."""
    scores = with_keywords(matrices, training["keyword_score"])
    folds, is_relevant = training["fold"].to_numpy(), (training["label"] == RELEVANT).to_numpy()
    probability, threshold = np.empty((2, len(training)))
    for fold in range(len(scores)):
        own = folds == fold
        triage = Triage.fit(scores[fold, ~own], is_relevant[~own])
        probability[own] = triage.probability(np.delete(scores[:, own], fold, axis=0))
        threshold[own] = triage.threshold(recall)
    decided = pd.DataFrame({"probability": probability, "relevant": probability >= threshold, "threshold": threshold})
    return pd.concat([training[["id"]], decided, training[["label", "family", "fold"]]], axis=1)
