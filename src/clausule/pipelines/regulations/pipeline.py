"""Triage regulations: one node for each reader and fold. Without labels, or with a saved model, they do nothing."""

from collections.abc import Callable
from typing import Any

from kedro.pipeline import Node, Pipeline

from clausule.pipelines.regulations import nodes
from clausule.pipelines.train_level1.pipeline import bind, fold_datasets, tags_for
from clausule.regulations.settings import Reader, RegulationSettings

SETTINGS, PLANS = "params:regulations", "regulations_plans"
DOCUMENTS, KEYWORDS, TRAINING = "regulations_documents", "regulations_keywords", "regulations_folds"
MODEL, OUT_OF_FOLD = "regulations_model", "regulations_out_of_fold"


def create_regulations(settings: RegulationSettings) -> Pipeline:
    data = [DOCUMENTS, KEYWORDS, TRAINING, SETTINGS]
    scores = [f"{_namespace(reader)}.log_odds" for reader in settings.readers]
    trained = [
        name
        for reader in settings.triage
        for name in (f"{_namespace(reader)}.log_odds", *fold_datasets(_namespace(reader), settings.folds))
    ]
    reports = [OUT_OF_FOLD, "regulations_scores", "regulations_suggestions", "regulations_scores_page"]
    ranked = ["regulations_ranking", "regulations_page", "regulations_sheet"]
    return Pipeline(
        [
            Node(nodes.read, ["regulations_source", SETTINGS], [DOCUMENTS, KEYWORDS], name="read_regulations"),
            Node(nodes.plan, [DOCUMENTS, SETTINGS, "params:seed"], [TRAINING, PLANS], name="plan_regulations"),
            *(node for reader in settings.readers for node in _reader_nodes(reader, settings)),
            _step(nodes.evaluate, [*data, "params:evaluation.resamples", *scores], reports, "evaluate_triage"),
            _step(nodes.save_model, [*data, *trained], [MODEL], "save_triage_model"),
            Node(
                nodes.rank, [PLANS, DOCUMENTS, KEYWORDS, SETTINGS, MODEL, OUT_OF_FOLD], ranked, name="rank_regulations"
            ),
        ]
    )


def _namespace(reader: Reader) -> str:
    return f"regulations.{reader.name}"


def _reader_nodes(reader: Reader, settings: RegulationSettings) -> list[Node]:
    space, nested = _namespace(reader), reader in settings.triage
    read, folds = [f"{space}.passages", f"{space}.shared"], fold_datasets(space, settings.folds)
    training = [
        _step(nodes.select, [DOCUMENTS, TRAINING, SETTINGS], read, "select_passages", space, reader=reader),
        *(
            _step(nodes.train_fold, read, [model], f"train_fold_{fold}", space, reader=reader, fold=fold, nested=nested)
            for fold, model in enumerate(folds)
        ),
    ]
    return [
        *(node.tag(tags_for(settings.models[reader.model])) for node in training),
        _step(nodes.gather, [read[0], *folds], [f"{space}.log_odds"], "gather", space, reader=reader),
    ]


def _step(
    step: Callable[..., Any], inputs: list[str], outputs: list[str], name: str, space: str | None = None, **fixed: Any
) -> Node:
    function = bind(nodes.if_training, step=step, outputs=len(outputs), **fixed)
    return Node(function, [PLANS, *inputs], outputs if outputs[1:] else outputs[0], name=name, namespace=space)
