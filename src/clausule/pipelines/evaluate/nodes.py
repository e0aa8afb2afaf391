import logging
from typing import Any

import pandas as pd

from clausule.learning import evaluation
from clausule.learning.evaluation import ENSEMBLE, SERVED, SINGLE_SUFFIX, answers, by_model
from clausule.learning.folds import FoldData, Plan, Predictions, stale
from clausule.learning.metrics import Scorer
from clausule.learning.packaging import level1_fingerprint
from clausule.learning.partitions import TEST
from clausule.learning.settings import EvaluationSettings, LabelSettings
from clausule.models.ensemble import Ensemble
from clausule.reports.evaluation import render_evaluation
from clausule.storage import Artifact

logger = logging.getLogger(__name__)


def predict_test_set(
    clauses: pd.DataFrame,
    labels: LabelSettings,
    planned: dict[str, Any],
    classifier: Artifact,
    stacks: pd.DataFrame,
    *probabilities: pd.DataFrame,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    data, plans = FoldData(clauses, labels), {name: Plan(**plan) for name, plan in planned.items()}
    served = Ensemble.load(classifier.directory)
    if {served.manifest.training["fingerprint"], *stacks["fingerprint"]} != {level1_fingerprint(data, plans)}:
        raise stale("The classifier", "kedro run")
    classes, rows = data.labels.classes, clauses["row"].iloc[data.test]
    tables, cut = [], []
    for plan, table in zip(plans.values(), probabilities, strict=True):
        for name, predictions in Predictions.read(table, data, plan).items():
            tables.append(answers(name + SINGLE_SUFFIX, predictions.test[0], classes, rows))
            tables.append(answers(name, predictions.test.mean(axis=0), classes, rows))
        is_cut = clauses["row"].isin(table.loc[table["is_cut"], "row"])
        cut.append(clauses.loc[is_cut, ["row", "document", "line"]].assign(model=plan.name))
    tables.append(stacks.drop(columns="fingerprint"))
    tables.append(answers(SERVED, served.predict_proba([data.records[row] for row in data.test]), classes, rows))
    # The stacks' rows were numbered in an earlier run, and unlabelled lines may have been added since.
    return pd.concat(tables).assign(row=list(rows) * sum(len(each) // len(rows) for each in tables)), pd.concat(cut)


def score_models(
    clauses: pd.DataFrame, labels: LabelSettings, settings: EvaluationSettings, predictions: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    test, predicted = clauses[clauses["fold"] == TEST], by_model(predictions)
    scorer = Scorer(test, labels.leftover)
    scores = evaluation.score_table(scorer, predicted, settings.resamples)
    headline = scores.set_index("model").loc[ENSEMBLE]
    logger.info(
        "Weighted F1 of the ensemble on this data's own test set: %.3f (%.3f to %.3f).",
        *headline[["weighted_f1", "weighted_f1_low", "weighted_f1_high"]],
    )
    return (
        scores,
        evaluation.scores_by_source(test, predicted, labels.leftover),
        evaluation.class_table(scorer, predicted),
    )


def write_report(labels: LabelSettings, classifier: Artifact, **tables: pd.DataFrame) -> str:
    return render_evaluation(labels, Ensemble.load(classifier.directory), **tables)
