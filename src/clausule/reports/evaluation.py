"""The evaluation page. It holds figures and class names, and no contract text."""

import pandas as pd

from clausule.learning.evaluation import ENSEMBLE, SERVED, calibration
from clausule.learning.metrics import Scorer
from clausule.learning.partitions import TEST
from clausule.learning.settings import LabelSettings
from clausule.models.ensemble import Ensemble
from clausule.reports.charts import calibration_chart, confusion_chart
from clausule.reports.pages import render


def render_evaluation(
    labels: LabelSettings,
    classifier: Ensemble,
    *,
    clauses: pd.DataFrame,
    predictions: pd.DataFrame,
    scores: pd.DataFrame,
    scores_by_source: pd.DataFrame,
    scores_by_class: pd.DataFrame,
    stack_comparison: pd.DataFrame,
    unused_lines: pd.DataFrame,
    cut_clauses: pd.DataFrame,
) -> tuple[str, bytes, bytes]:
    test, served = clauses[clauses["fold"] == TEST], predictions[predictions["model"] == SERVED]
    scorer, manifest = Scorer(test, labels), classifier.manifest
    accepted = scorer.accepted(served["predicted"].to_numpy(dtype=object))
    confidence, right = served["confidence"].to_numpy(), accepted == scorer.labels
    sure = confidence >= manifest.unsure_below
    by_model = dict(tuple(scores_by_class.groupby("model", sort=False)))
    confusion = confusion_chart(scorer.labels, accepted)
    calibrated = calibration_chart(calibration(confidence, right), manifest.unsure_below)
    page = render(
        "evaluation.html",
        manifest=manifest,
        combiner=classifier.combiner,
        test={"clauses": len(test), "contracts": test["document"].nunique()},
        shared_contracts=len(set(test["document"]) & set(clauses.loc[clauses["fold"] != TEST, "document"])),
        scores=scores.to_dict("records"),
        headline=scores.set_index("model").loc[ENSEMBLE],
        sure={"share": sure.mean(), "accuracy": right[sure].mean() if sure.any() else None},
        by_source=scores_by_source[scores_by_source["model"] == ENSEMBLE].to_dict("records"),
        by_class={name: rows.to_dict("records") for name, rows in by_model.items()},
        never_predicted={name: rows.loc[rows["predicted"] == 0, "class"].tolist() for name, rows in by_model.items()},
        untested=sorted(set(manifest.classes) - set(test["label"])),
        untrained=sorted(set(test["label"]) - set(manifest.classes)),
        comparison=stack_comparison.to_dict("records"),
        unused=unused_lines["reason"].value_counts().to_dict(),
        cut=cut_clauses["model"].value_counts().to_dict(),
        confusion=confusion,
        calibration=calibrated,
        labels=labels,
        corrected=int((test["label"] != test["raw_label"]).sum()),
    )
    return page, confusion, calibrated
