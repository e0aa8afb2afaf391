"""Learning curves and ablations: the same models, on less data or with a part of the preparation left out."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from clausule.learning.evaluation import SINGLE_SUFFIX, answers_of_members, answers_of_stacks, by_model
from clausule.learning.folds import FoldData, Predictions
from clausule.learning.metrics import Scorer
from clausule.learning.partitions import TEST
from clausule.learning.settings import StackSettings
from clausule.learning.stacking import Stacker
from clausule.storage import fingerprint


def subset(clauses: pd.DataFrame, percent: int, seed: int) -> pd.DataFrame:
    """The test set and a stratified share of the training lines, in their folds. Smaller shares lie within larger."""
    training = clauses[clauses["fold"] != TEST]
    draws = [fingerprint(seed, *each) for each in zip(training["document"], training["line"], strict=True)]
    shuffled = training.assign(draw=draws).sort_values("draw", kind="stable")
    # Deal each class out over the folds in turn, so that a share of the class is a share of each fold too.
    cells = shuffled.groupby(["label", "fold"])["row"]
    turn = (cells.cumcount() + 0.5) / cells.transform("size")
    by_class = turn.groupby(shuffled["label"])
    place = (by_class.rank(method="first") - 0.5) / by_class.transform("size")
    is_kept = (place < percent / 100) | (shuffled.groupby("fold").cumcount() == 0)  # no fold may be empty
    return clauses[(clauses["fold"] == TEST) | is_kept.reindex(clauses.index, fill_value=False)]


def score_variant(
    data: FoldData, members: Mapping[str, dict[str, Predictions]], settings: StackSettings
) -> pd.DataFrame:
    """Test scores of each single model, rotation estimate and stack. `members` holds each member with its parts."""
    whole = {name: parts[name] for name, parts in members.items()}
    stack = Stacker(data, {name: each.out_of_fold for name, each in whole.items()}, settings).fit()
    tables = [answers_of_members(data, parts) for parts in members.values()] + [answers_of_stacks(data, stack, whole)]
    scorer = Scorer(data.clauses.iloc[data.test], data.settings)
    return pd.DataFrame(
        {"model": name, "training_clauses": len(data.training), **scorer.scores(predicted)}
        for name, predicted in by_model(pd.concat(tables)).items()
    ).round(4)


def by_level(curve: pd.DataFrame, measure: str) -> pd.DataFrame:
    """Levels down, models across."""
    return curve.pivot(index="level", columns="model", values=measure)[curve["model"].unique()]


def rotation_gain(curve: pd.DataFrame) -> pd.DataFrame:
    """100 ln of the rotation estimate's weighted F1 over the single model's. Empty where either is zero."""
    f1 = by_level(curve, "weighted_f1").replace(0, np.nan)
    names = [name for name in f1 if name + SINGLE_SUFFIX in f1]
    return pd.DataFrame({name: 100 * np.log(f1[name] / f1[name + SINGLE_SUFFIX]) for name in names}).round(2)
