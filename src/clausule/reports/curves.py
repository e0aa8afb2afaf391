"""The learning-curve page."""

import pandas as pd

from clausule.learning.curves import by_level
from clausule.reports.pages import render


def render_curve(curve: pd.DataFrame, gain: pd.DataFrame, chart: bytes) -> str:
    return render(
        "learning_curve.html",
        clauses=curve.groupby("level")["training_clauses"].first().to_dict(),
        f1=by_level(curve, "weighted_f1").to_dict(),
        accuracy=by_level(curve, "accuracy").to_dict(),
        gain=gain.to_dict(),
        chart=chart,
    )
