import logging
from typing import Any

import pandas as pd

from clausule.learning import evaluation
from clausule.learning.evaluation import ENSEMBLE, SERVED, SHORTCUT, answers, answers_of_members, by_model
from clausule.learning.folds import FoldData, Plan, read_members, stale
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
    tables = [answers_of_members(data, parts) for parts in read_members(data, planned, probabilities).values()]
    # The stacks' rows were numbered in an earlier run, and unlabelled lines may have been added since.
    rows = clauses["row"].iloc[data.test].tolist() * stacks["model"].nunique()
    tables.append(stacks.drop(columns="fingerprint").assign(row=rows))
    records = [data.records[row] for row in data.test]
    for name, shortcut in [(SERVED, False), (SHORTCUT, True)]:
        tables.append(answers(name, served.predict_proba(records, shortcut=shortcut), data, data.test))
    cut = pd.concat(table.loc[table["is_cut"], ["model", "row"]] for table in probabilities).drop_duplicates()
    return pd.concat(tables), cut.merge(clauses[["row", "document", "line"]], on="row")


def score_models(
    clauses: pd.DataFrame, labels: LabelSettings, settings: EvaluationSettings, predictions: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    test, predicted = clauses[clauses["fold"] == TEST], by_model(predictions)
    scorer = Scorer(test, labels)
    scores = evaluation.score_table(scorer, predicted, settings.resamples)
    as_given = Scorer(test.assign(label=test["raw_label"]), labels)
    uncorrected = pd.DataFrame([as_given.scores(each) for each in predicted.values()]).round(4)
    scores = scores.join(uncorrected.add_suffix("_uncorrected"))
    headline = scores.set_index("model").loc[ENSEMBLE]
    logger.info(
        "Weighted F1 of the ensemble on this data's own test set: %.3f (%.3f to %.3f).",
        *headline[["weighted_f1", "weighted_f1_low", "weighted_f1_high"]],
    )
    return (
        scores,
        evaluation.scores_by_source(test, predicted, labels),
        evaluation.class_table(scorer, predicted),
    )


def write_report(labels: LabelSettings, classifier: Artifact, **tables: pd.DataFrame) -> tuple[str, bytes, bytes]:
    """The page, and its confusion and calibration charts."""
    return render_evaluation(labels, Ensemble.load(classifier.directory), **tables)
