"""One node for each model and fold."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kedro.pipeline import Node, Pipeline

from clausule.models.settings import ModelSettings
from clausule.pipelines.loader import active_config
from clausule.pipelines.train_level1.nodes import gather_folds, plan_models, share, train_fold

DATA = ["partitioned_clauses", "params:labels"]
NEEDS_GPU = "needs_gpu"


def create_plan() -> Pipeline:
    return Pipeline([Node(plan_models, "parameters", "model_plans", name="plan_models")])


def fold_datasets(namespace: str, folds: int) -> list[str]:
    return [f"{namespace}.fold_{fold}.model" for fold in range(folds)]


def create_sharing(members: list[str]) -> Pipeline:
    return Pipeline([_share_node(model, model, "clauses") for model in members])


def create_train_level1(members: list[str], folds: int) -> Pipeline:
    nodes = [node for model in members for node in _fold_nodes(model, model, DATA[0], f"{model}.shared", folds)]
    return create_sharing(members) + Pipeline(nodes)


def create_variant(variant: str, members: list[str], folds: int, own_cache: bool = False) -> Pipeline:
    """The same folds over the dataset `VARIANT.clauses`. Without `own_cache` they read the main run's."""
    nodes, clauses = [], f"{variant}.clauses"
    for model in members:
        namespace = f"{variant}.{model}"
        nodes += [_share_node(model, namespace, clauses)] if own_cache else []
        nodes += _fold_nodes(model, namespace, clauses, f"{namespace if own_cache else model}.shared", folds)
    return Pipeline(nodes)


def tags_for(model: ModelSettings) -> list[str]:
    return [] if model.kind == "linear" else [NEEDS_GPU]


def _share_node(model: str, namespace: str, clauses: str) -> Node:
    inputs, tags = [clauses, "model_plans"], tags_for(active_config().models[model])
    return Node(bind(share, model=model), inputs, f"{namespace}.shared", name="share", tags=tags, namespace=namespace)


def _fold_nodes(model: str, namespace: str, clauses: str, shared: str, folds: int) -> list[Node]:
    data, trained = [clauses, "params:labels"], fold_datasets(namespace, folds)
    training = [
        Node(
            bind(train_fold, model=model, fold=fold, title=namespace),
            [*data, "model_plans", shared],
            output,
            name=f"train_fold_{fold}",
            tags=tags_for(active_config().models[model]),
            namespace=namespace,
        )
        for fold, output in enumerate(trained)
    ]
    gathering = Node(
        bind(gather_folds, model=model),
        [*data, *trained],
        f"{namespace}.probabilities",
        name="gather",
        namespace=namespace,
    )
    return [*training, gathering]


def bind(function: Callable[..., Any], **fixed: Any) -> Callable[..., Any]:
    """`partial`, under the function's name. `update_wrapper` would make Kedro ask for the fixed arguments."""
    return _Named(function, **fixed)


class _Named(partial):
    __annotations__ = {}  # Kedro reads them, and warns if it cannot

    @property
    def __name__(self) -> str:
        return self.func.__name__
