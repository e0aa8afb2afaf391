"""Rank labelled rows by how much models that never saw them disagree."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from clausule.learning.folds import FoldData
from clausule.learning.partitions import spread_lines
from clausule.learning.settings import LabelErrorSettings, StackSettings
from clausule.learning.stacking import Stacker
from clausule.models.combiner import floored_log
from clausule.models.contract import Floats, Integers

TOO_FEW = "too few to judge"


def folds_by_line(clauses: pd.DataFrame, folds: int, seed: int) -> pd.DataFrame:
    """Every row in a fold, test rows too.

    By line, because the other items of a list are the best evidence against a wrong label. These folds score nothing.
    """
    return clauses.assign(fold=spread_lines(clauses, [1 / folds] * folds, seed))


def rank_rows(
    data: FoldData, out_of_fold: Mapping[str, Floats], settings: LabelErrorSettings, stack: StackSettings
) -> pd.DataFrame:
    """Every row, most suspect first."""
    pooling = stack.model_copy(update={"methods": ["product"], "drop_members": False})
    probabilities = Stacker(data, out_of_fold, pooling).fit().validated
    clauses, targets = data.clauses, data.examples(data.training).targets
    ranked = pd.DataFrame(
        {
            "row": clauses["row"],
            "label": clauses["label"],
            "suggested": np.array(data.labels.classes, dtype=object)[probabilities.argmax(axis=1)],
            "loss": np.maximum(0, -floored_log(probabilities[np.arange(len(targets)), targets])),
            "confidence": probabilities.max(axis=1),
            "note": np.where(np.bincount(targets)[targets] < settings.min_examples, TOO_FEW, ""),
            "is_decided": clauses["is_decided"],
        }
    ).sort_values("loss", ascending=False, kind="stable", ignore_index=True)
    cut_off = likely_errors(probabilities, targets) if settings.rows is None else settings.rows
    return ranked.assign(is_suspect=ranked.index < cut_off)


def likely_errors(probabilities: Floats, targets: Integers) -> int:
    """How many rows fit another class at least as well as that class's own rows do on average."""
    size, best = probabilities.shape[1], probabilities.argmax(axis=1)
    own = probabilities[np.arange(len(targets)), targets]
    typical = np.bincount(targets, own, size) / np.maximum(np.bincount(targets, minlength=size), 1)
    return int(((best != targets) & (probabilities.max(axis=1) >= np.maximum(typical[best], 0.5))).sum())


def conflicting_labels(clauses: pd.DataFrame) -> pd.DataFrame:
    """Rows whose text also occurs with another label, with equal texts together."""
    texts = clauses["text"].str.casefold().str.strip(" .;:,")
    conflicts = clauses["label"].groupby(texts).transform("nunique") > 1
    return clauses.loc[
        texts[conflicts].sort_values(kind="stable").index, ["row", "document", "heading", "line", "label"]
    ]
