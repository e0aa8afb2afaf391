"""Charts, as images that a page can hold inline."""

import base64
import io

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

INK = "#1f4e79"
MAX_CONFUSION_CLASSES = 70


def data_uri(figure: Figure) -> str:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=110, bbox_inches="tight")
    return "data:image/png;base64," + base64.b64encode(buffer.getvalue()).decode()


def confusion_chart(actual: np.ndarray, predicted: np.ndarray) -> Figure:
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
    return figure


def calibration_chart(bins: pd.DataFrame, unsure_below: float) -> Figure:
    figure = Figure(figsize=(5, 4.5))
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="grey", linewidth=1, label="Perfectly calibrated")
    axes.plot(bins["confidence"], bins["accuracy"], color=INK, marker="o", label="Ensemble (number of clauses)")
    for confidence, accuracy, clauses in bins.itertuples(index=False):
        axes.annotate(str(clauses), (confidence, accuracy), xytext=(4, -12), textcoords="offset points", fontsize=8)
    if unsure_below <= 1:
        axes.axvline(unsure_below, color="darkorange", linestyle=":", label="Unsure to the left")
    axes.set(xlabel="Confidence", ylabel="Share right", xlim=(0, 1.05), ylim=(-0.05, 1.05))
    axes.legend(loc="upper left", fontsize=8)
    return figure
