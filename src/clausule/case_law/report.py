"""The page that reports on a run. It shows figures, ids and single words, and no passage of a ruling."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from clausule.case_law.classifier import METHOD_FILE
from clausule.case_law.scoring import scorer_of
from clausule.case_law.settings import CaseLawSettings
from clausule.case_law.training import UNTRAINED
from clausule.case_law.weak_labels import SOURCES
from clausule.learning.evaluation import ENSEMBLE, by_model, calibration
from clausule.reports.charts import INK, as_png, confusion_chart
from clausule.reports.pages import render
from clausule.storage import Artifact, read_json

CURVES = {
    "training_loss": "Training loss",
    "validation_loss": "Validation loss",
    "validation_accuracy": "Validation accuracy",
    "learning_rate": "Learning rate at the end of the epoch",
}
SHOWN_QUANTILE = 0.95  # the longest rulings would squeeze the others into one bar
SKIPPED_SHOWN = 50


def length_chart(index: pd.DataFrame, settings: CaseLawSettings) -> bytes:
    """Figures 7 and 8 of the thesis, and the archive as it was read."""
    groups = {"All rulings": index, "Kept": index[index["dropped"] == ""]}
    groups |= {f"With: {each.reason}": index[index["formula"] == each.reason] for each in settings.cleaning.formulas}
    figure = Figure(figsize=(12, 3 * -(-len(groups) // 3)), layout="constrained")
    for position, (title, rows) in enumerate(groups.items(), start=1):
        axes = figure.add_subplot(-(-len(groups) // 3), 3, position)
        axes.set_title(f"{title} ({len(rows):,})", fontsize=10, parse_math=False)
        axes.set(xlabel="Words (the last bar holds all longer ones)", ylabel="Rulings")
        axes.locator_params(axis="y", integer=True)
        if rows.empty:
            continue
        words = rows["words"]
        top = max(words.quantile(SHOWN_QUANTILE), 1.25 * settings.cleaning.formula_words, 1)
        axes.hist(words.clip(upper=top), bins=40, range=(0, top), color=INK)
        if position > 2:
            axes.axvline(
                settings.cleaning.formula_words, color="darkorange", linestyle=":", label="Dropped to the left"
            )
        else:
            axes.axvline(words.median(), color="darkorange", label=f"Median {words.median():,.0f}")
            axes.axvline(words.mean(), color="darkorange", linestyle="--", label=f"Mean {words.mean():,.0f}")
        axes.legend(fontsize=8)
    return as_png(figure)


def training_figures(methods: Mapping[str, Artifact]) -> dict[str, dict[str, Any]]:
    trained = {name: each for name, each in methods.items() if each.fingerprint != UNTRAINED}
    return {name: read_json(each.directory / METHOD_FILE)["training"] for name, each in trained.items()}


def curve_table(methods: Mapping[str, Artifact]) -> pd.DataFrame:
    rows = [
        {"model": name, "epoch": epoch, **figures}
        for name, training in training_figures(methods).items()
        for epoch, figures in enumerate(training["history"], start=1)
    ]
    return pd.DataFrame(rows) if rows else pd.DataFrame(columns=["model", "epoch"])


def training_chart(curves: pd.DataFrame) -> bytes:
    shown = {name: title for name, title in CURVES.items() if name in curves}
    figure = Figure(figsize=(12, 3.2), layout="constrained")
    for axes, (name, title) in zip(figure.subplots(1, len(shown)), shown.items(), strict=True):
        for model, rows in curves.groupby("model", sort=False):
            axes.plot(rows["epoch"], rows[name], marker="o", label=model)
        axes.set(xlabel="Epoch", title=title, xticks=curves["epoch"].unique())
    axes.legend(fontsize=8)
    return as_png(figure)


def _against_gold(gold: pd.DataFrame, answers: pd.DataFrame, predictions: pd.DataFrame) -> dict[str, Any]:
    if gold.empty:
        return {"confusions": {}, "calibration": None}
    scorer = scorer_of(gold)
    accepted = {name: scorer.accepted(labels) for name, labels in by_model(answers).items()}
    confidence = gold["id"].map(predictions.set_index("id")["confidence"]).to_numpy()
    bins = calibration(confidence, np.asarray(accepted[ENSEMBLE] == scorer.labels), bins=5)
    return {
        "confusions": {name: confusion_chart(scorer.labels, labels) for name, labels in accepted.items()},
        "calibration": bins.rename(columns={"clauses": "rulings"}),
    }


def report_page(
    index: pd.DataFrame, methods: Mapping[str, Artifact], settings: CaseLawSettings, **tables: pd.DataFrame
) -> str:
    predictions, weak, curves = tables["predictions"], tables["weak"], curve_table(methods)
    counts = {"predicted": predictions["label"].value_counts()}
    counts |= {source: weak[source].value_counts() for source in SOURCES}
    by_area = pd.DataFrame(counts, settings.area_names)
    trained = training_figures(methods)
    training = [
        {"method": each.name, "labels": each.labels, "reads": each.reads, "weight": each.weight} | trained[each.name]
        for each in settings.methods
        if each.name in trained
    ]
    return render(
        "case_law.html",
        "clausule.case_law",
        index=index,
        drops=index.loc[index["dropped"] != "", "dropped"].value_counts().rename_axis("reason").reset_index(),
        lengths=length_chart(index, settings),
        by_area=by_area.fillna(0).astype(int).rename_axis("area").reset_index(),
        training=pd.DataFrame(training).drop(columns="history", errors="ignore"),
        untrained=[name for name in methods if name not in trained],
        curves=training_chart(curves) if len(curves) else None,
        settings=settings,
        skipped_shown=SKIPPED_SHOWN,
        **_against_gold(tables["gold"], tables["answers"], predictions),
        **tables,
    )
