"""One node for each model and fold."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kedro.pipeline import Node, Pipeline

from clausule.pipelines.train_level1.nodes import gather_folds, plan_models, share, train_fold

DATA = ["partitioned_clauses", "params:labels"]


def create_plan() -> Pipeline:
    return Pipeline([Node(plan_models, "parameters", "model_plans", name="plan_models")])


def fold_datasets(model: str, folds: int) -> list[str]:
    return [f"{model}.fold_{fold}.model" for fold in range(folds)]


def create_train_level1(members: list[str], folds: int) -> Pipeline:
    return Pipeline([node for model in members for node in _nodes(model, folds)])


def _nodes(model: str, folds: int) -> list[Node]:
    shared, trained = f"{model}.shared", fold_datasets(model, folds)
    sharing = _with(share, model=model)
    return [
        Node(sharing, ["partitioned_clauses", "model_plans"], shared, name="share", namespace=model),
        *(
            Node(
                _with(train_fold, model=model, fold=fold),
                [*DATA, "model_plans", shared],
                output,
                name=f"train_fold_{fold}",
                namespace=model,
            )
            for fold, output in enumerate(trained)
        ),
        Node(gather_folds, [*DATA, *trained], f"{model}.probabilities", name="gather", namespace=model),
    ]


def _with(function: Callable[..., Any], **fixed: Any) -> Callable[..., Any]:
    """`partial`, under the function's name. `update_wrapper` would make Kedro ask for the fixed arguments."""
    bound: Any = partial(function, **fixed)
    bound.__name__, bound.__annotations__ = function.__name__, {}
    return bound
