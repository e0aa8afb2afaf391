from dataclasses import asdict
from typing import Any

import pandas as pd

from clausule.config import Config
from clausule.learning.folds import FoldData, Plan, fold_recipe, gather, shared_recipe
from clausule.learning.settings import LabelSettings
from clausule.storage import Artifact, Recipe


def plan_models(parameters: dict[str, Any]) -> dict[str, Any]:
    """Finds every checkpoint, so that a missing one stops the run before any training."""
    config = Config.parse(parameters)
    return {name: asdict(Plan.of(name, config.models[name], config.seed)) for name in config.members}


def share(clauses: pd.DataFrame, plans: dict[str, Any], *, model: str) -> Recipe:
    return shared_recipe(clauses, Plan(**plans[model]))


def train_fold(
    clauses: pd.DataFrame,
    labels: LabelSettings,
    plans: dict[str, Any],
    shared: Artifact,
    *,
    model: str,
    fold: int,
    title: str,
) -> Recipe:
    return fold_recipe(FoldData(clauses, labels), Plan(**plans[model]), shared, fold, title)


def gather_folds(clauses: pd.DataFrame, labels: LabelSettings, *folds: Artifact, model: str) -> pd.DataFrame:
    return gather(FoldData(clauses, labels), folds).assign(model=model)
