"""Recall, accuracy and their kin for triage and for each reader, with intervals over families."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from sklearn.metrics import average_precision_score

from clausule.learning.metrics import interval
from clausule.models.contract import Floats
from clausule.regulations.corpus import RELEVANT
from clausule.regulations.settings import Reader

TRIAGE, KEYWORDS = "triage", "keywords"
MEASURES = ("recall", "specificity", "accuracy", "average_precision")


def measure(repeats: Sequence[pd.DataFrame], resamples: int) -> dict[str, float]:
    """The mean of repeats over the same documents, each with `label`, `family`, `probability` and `relevant`.

    An interval comes from resampling families, the same ones in every repeat: repeats add no documents.
    """
    truth, families = (repeats[0]["label"] == RELEVANT).to_numpy(), pd.factorize(repeats[0]["family"])[0]
    count = families.max() + 1
    draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), resamples)[:, families]
    weights = np.vstack([np.ones(len(truth)), draws[(draws @ truth > 0) & (draws @ ~truth > 0)]])
    means = np.mean([_weighted(truth, repeat, weights) for repeat in repeats], axis=0)
    figures: dict[str, float] = {}
    for name, values in zip(MEASURES, means, strict=True):
        figures[name] = float(values[0])
        if len(values) > 1:
            figures[f"{name}_low"], figures[f"{name}_high"] = interval(values[1:])
    return figures


def _weighted(truth: np.ndarray, decided: pd.DataFrame, weights: Floats) -> list[Floats]:
    right, probability = decided["relevant"].to_numpy() == truth, decided["probability"].to_numpy()
    shares = [weights @ (right & rows) / (weights @ rows) for rows in (truth, ~truth, np.ones_like(truth))]
    return [*shares, np.array([average_precision_score(truth, probability, sample_weight=each) for each in weights])]


def score_table(
    training: pd.DataFrame, triage: pd.DataFrame, readers: Mapping[Reader, Floats], resamples: int
) -> pd.DataFrame:
    """Triage at its fitted threshold, keywords at one hit, and each reader at even odds, as in the paper."""

    def row(names: dict[str, str], decided: pd.DataFrame, resamples: int = 0) -> dict[str, object]:
        same = decided["relevant"].nunique() == 1
        answer = "" if not same else "relevant" if decided["relevant"].iat[0] else "irrelevant"
        blank = {"selection": "", "preprocessing": ""}
        return {"model": "", **blank, **names, **measure([decided], resamples), "always_answers": answer}

    def at_zero(scores: Floats) -> pd.DataFrame:
        return training.assign(probability=scores, relevant=scores > 0)

    own_fold = (np.arange(len(training)), training["fold"])
    rows = [row({"model": TRIAGE}, triage, resamples), row({"model": KEYWORDS}, at_zero(training["keyword_score"]))]
    rows += [row(reader.model_dump(), at_zero(matrix[own_fold])) for reader, matrix in readers.items()]
    return pd.DataFrame(rows)
