"""Charts, as PNG images. They show figures and class names, and no contract text."""

import io

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from clausule.learning.evaluation import ENSEMBLE, SINGLE_SUFFIX

INK = "#1f4e79"
MAX_CONFUSION_CLASSES = 70


def as_png(figure: Figure) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=110, bbox_inches="tight")
    return buffer.getvalue()


def confusion_chart(actual: np.ndarray, predicted: np.ndarray) -> bytes:
    """Each row shows where one class's clauses went. With very many classes, the commonest."""
    classes = sorted(pd.Series([*actual, *predicted]).value_counts().index[:MAX_CONFUSION_CLASSES])
    shares = pd.crosstab(actual, predicted, normalize="index").reindex(index=classes, columns=classes, fill_value=0)
    side = 3 + 0.12 * len(classes)
    figure = Figure(figsize=(side, side))
    axes = figure.subplots()
    image = axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    axes.set_xticks(range(len(classes)), classes, rotation=90, fontsize=7, parse_math=False)
    axes.set_yticks(range(len(classes)), classes, fontsize=7, parse_math=False)
    axes.set(xlabel="Predicted", ylabel="Labelled")
    figure.colorbar(image, ax=axes, shrink=0.4, label="Share of the labelled class")
    return as_png(figure)


def calibration_chart(bins: pd.DataFrame, unsure_below: float) -> bytes:
    figure = Figure(figsize=(5, 4.5))
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="grey", linewidth=1, label="Perfectly calibrated")
    axes.plot(bins["confidence"], bins["accuracy"], color=INK, marker="o", label="Saved classifier (number of clauses)")
    for confidence, accuracy, clauses in bins.itertuples(index=False):
        axes.annotate(str(clauses), (confidence, accuracy), xytext=(4, -12), textcoords="offset points", fontsize=8)
    if unsure_below <= 1:
        axes.axvline(unsure_below, color="darkorange", linestyle=":", label="Unsure to the left")
    axes.set(xlabel="Confidence", ylabel="Share right", xlim=(0, 1.05), ylim=(-0.05, 1.05))
    axes.legend(loc="upper left", fontsize=8)
    return as_png(figure)


def loss_chart(losses: np.ndarray, cut_off: int) -> bytes:
    figure = Figure(figsize=(7, 3.5))
    axes = figure.subplots()
    axes.plot(np.arange(1, len(losses) + 1), losses, color=INK)
    axes.axvline(cut_off, color="darkorange", linestyle=":", label=f"Cut-off: {cut_off} rows")
    axes.set(xlabel="Rows, most suspect first", ylabel="Loss")
    axes.legend()
    return as_png(figure)


def curve_chart(curve: pd.DataFrame) -> bytes:
    """A single model is dotted, in the colour of its rotation estimate."""
    figure = Figure(figsize=(12, 5))
    names = list(dict.fromkeys(name.removesuffix(SINGLE_SUFFIX) for name in curve["model"]))
    for axes, measure, title in zip(
        figure.subplots(1, 2), ("weighted_f1", "accuracy"), ("Weighted F1", "Accuracy"), strict=True
    ):
        for model, rows in curve.groupby("model", sort=False):
            name = str(model).removesuffix(SINGLE_SUFFIX)
            colour = "black" if name == ENSEMBLE else f"C{names.index(name)}"
            style = {"linestyle": ":"} if name != model else {"marker": "o", "markersize": 3, "label": name}
            axes.plot(rows["level"], rows[measure], color=colour, **style)
        axes.set(xlabel="Training lines (%)", ylabel=title, xticks=curve["level"].unique())
    axes.legend(title="Dotted: single model", loc="center left", bbox_to_anchor=(1, 0.5), fontsize=8)
    return as_png(figure)
