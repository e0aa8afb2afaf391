"""The page that travels with a classifier: its data, classes, scores and limits."""

from importlib.metadata import version
from pathlib import Path

import numpy as np

from clausule.learning.folds import FoldData
from clausule.learning.metrics import Scorer, interval
from clausule.models.ensemble import Ensemble
from clausule.reports.pages import render

CARD = "model_card.html"
RESAMPLES = 1000


def write_model_card(directory: Path, data: FoldData) -> None:
    """Scores the very files in `directory`, so a classifier that does not run never replaces one that does."""
    classifier, test = Ensemble.load(directory), data.clauses.iloc[data.test]
    manifest, scorer = classifier.manifest, Scorer(test, data.settings)
    probabilities = classifier.predict_proba([data.records[row] for row in data.test])
    predicted = np.array(manifest.classes, dtype=object)[probabilities.argmax(axis=1)]
    sure, right = probabilities.max(axis=1) >= manifest.unsure_below, scorer.accepted(predicted) == scorer.labels
    samples, by_class = scorer.resampled(predicted, RESAMPLES), scorer.per_class(predicted).set_index("class")
    page = render(
        "model_card.html",
        version=version("clausule"),
        manifest=manifest,
        combiner=classifier.combiner,
        shortcut=classifier.shortcut,
        test={"clauses": len(test), "contracts": test["document"].nunique()},
        shared_contracts=len(set(test["document"]) & set(data.clauses["document"].iloc[data.training])),
        scores={name: (value, *interval(samples[name])) for name, value in scorer.scores(predicted).items()},
        sure={"share": sure.mean(), "accuracy": right[sure].mean() if sure.any() else None},
        examples=data.clauses["label"].iloc[data.training].value_counts().to_dict(),
        tested=by_class[by_class["actual"] > 0].to_dict("index"),
    )
    (directory / CARD).write_text(page, encoding="utf-8")
