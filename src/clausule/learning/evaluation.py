"""Score every model on the test set."""

from collections.abc import Collection, Mapping

import numpy as np
import pandas as pd

from clausule.learning.metrics import MEASURES, Scorer, interval

ENSEMBLE, SERVED = "ensemble", "served"
STACK_PREFIX, SINGLE_SUFFIX = "stack_", "_single"


def answers(name: str, probabilities: np.ndarray, classes: list[str], rows: pd.Series) -> pd.DataFrame:
    """One model's top class and its probability, for each row."""
    predicted = np.array(classes, dtype=object)[probabilities.argmax(axis=1)]
    return pd.DataFrame(
        {"model": name, "row": rows.to_numpy(), "predicted": predicted, "confidence": probabilities.max(axis=1)}
    )


def by_model(predictions: pd.DataFrame) -> dict[str, np.ndarray]:
    return {
        str(name): rows["predicted"].to_numpy(dtype=object) for name, rows in predictions.groupby("model", sort=False)
    }


def score_table(scorer: Scorer, predicted: Mapping[str, np.ndarray], resamples: int) -> pd.DataFrame:
    """Each model's scores with their 95% intervals, and the paired interval of the ensemble's lead over it."""
    samples = {name: scorer.resampled(labels, resamples) for name, labels in predicted.items()}
    rows = []
    for name, labels in predicted.items():
        row: dict[str, str | float] = {"model": name, **scorer.scores(labels)}
        for measure in MEASURES:
            row[f"{measure}_low"], row[f"{measure}_high"] = interval(samples[name][measure])
        lead = samples[ENSEMBLE]["weighted_f1"] - samples[name]["weighted_f1"]
        row["ensemble_lead_low"], row["ensemble_lead_high"] = interval(lead)
        rows.append(row)
    return pd.DataFrame(rows).round(4)


def scores_by_source(
    test: pd.DataFrame, predicted: Mapping[str, np.ndarray], leftover: Collection[str]
) -> pd.DataFrame:
    rows = [
        {"source": source, "model": name, "clauses": len(positions)}
        | Scorer(test.iloc[positions], leftover).scores(labels[positions])
        for source, positions in test.groupby("source").indices.items()
        for name, labels in predicted.items()
    ]
    return pd.DataFrame(rows).round(4)


def class_table(scorer: Scorer, predicted: Mapping[str, np.ndarray]) -> pd.DataFrame:
    tables = {name: scorer.per_class(labels) for name, labels in predicted.items()}
    return pd.concat(tables, names=["model"]).reset_index(level="model").round(4)


def calibration(confidence: np.ndarray, right: np.ndarray, bins: int = 10) -> pd.DataFrame:
    """Mean confidence and accuracy, in equally wide bins of confidence."""
    table = pd.DataFrame({"confidence": confidence, "accuracy": right.astype(float)})
    groups = table.groupby(np.minimum((confidence * bins).astype(int), bins - 1))
    return groups.mean().assign(clauses=groups.size())
