"""Score every model on the test set."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from clausule.clauses.deadlines import notice_deadline
from clausule.learning.folds import FoldData, Predictions
from clausule.learning.metrics import MEASURES, Scorer, interval
from clausule.learning.settings import LabelSettings
from clausule.learning.stacking import Stack

ENSEMBLE, SERVED, SHORTCUT = "ensemble", "served", "served_shortcut"
STACK_PREFIX, SINGLE_SUFFIX = "stack_", "_single"


def answers(name: str, probabilities: np.ndarray, data: FoldData, rows: np.ndarray) -> pd.DataFrame:
    """One model's top class and its probability, for each of the data's `rows`."""
    return pd.DataFrame(
        {
            "model": name,
            "row": data.clauses["row"].to_numpy()[rows],
            "predicted": np.array(data.labels.classes, dtype=object)[probabilities.argmax(axis=1)],
            "confidence": probabilities.max(axis=1),
        }
    )


def answers_of_members(data: FoldData, predictions: Mapping[str, Predictions]) -> pd.DataFrame:
    """On the test set: the first fold's model alone, and the average of all folds."""
    return pd.concat(
        answers(name + suffix, probabilities, data, data.test)
        for name, each in predictions.items()
        for suffix, probabilities in [(SINGLE_SUFFIX, each.test[0]), ("", each.test.mean(axis=0))]
    )


def answers_of_stacks(data: FoldData, stack: Stack, members: Mapping[str, Predictions]) -> pd.DataFrame:
    on_test = {name: each.test for name, each in members.items()}
    deadlines = [notice_deadline(data.records[row].text) for row in data.test]
    combiners = {STACK_PREFIX + name: each for name, each in stack.by_method.items()} | {ENSEMBLE: stack.chosen}
    return pd.concat(
        answers(name, combiner.combine_folds(on_test, deadlines), data, data.test)
        for name, combiner in combiners.items()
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


def scores_by_source(test: pd.DataFrame, predicted: Mapping[str, np.ndarray], labels: LabelSettings) -> pd.DataFrame:
    rows = [
        {"source": source, "model": name, "clauses": len(positions)}
        | Scorer(test.iloc[positions], labels).scores(given[positions])
        for source, positions in test.groupby("source").indices.items()
        for name, given in predicted.items()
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
