"""Rulings to weak labels, a node for each method, round and fold, then answers and reports."""

from collections.abc import Callable
from typing import Any

from kedro.pipeline import Node, Pipeline

from clausule.case_law.settings import CaseLawSettings, TrainingSettings
from clausule.pipelines.case_law import nodes
from clausule.pipelines.train_level1.pipeline import bind, tags_for

SETTINGS, SEED = "params:case_law", "params:seed"
RULINGS, PLANS, GOLD = "case_law_rulings", "case_law_plans", "case_law_gold"
WEAK, LEARNABLE, PREDICTIONS = "case_law_weak_labels", "case_law_learnable", "case_law_predictions"
CLASSIFIER, ANSWERS, BY_TOPICS = "case_law_classifier", "case_law_gold_answers", "case_law_topic_answers"
SHOWN = ["skipped", "sources", "keywords", "suggestions", "topics", "scores", "area_scores"]


def create_case_law(settings: CaseLawSettings) -> Pipeline:
    served = {f"method_{each.name}": f"case_law.{each.name}.served" for each in settings.methods}
    shown = {name: _figures(name)[0] for name in SHOWN}
    reported = {"rulings": RULINGS, "settings": SETTINGS, "predictions": PREDICTIONS, "weak": WEAK, "gold": GOLD}
    steps: list[tuple[Callable[..., Any], Any, Any]] = [
        (nodes.plan_methods, [SETTINGS, SEED], PLANS),
        (nodes.read_rulings, ["raw_rulings", SETTINGS, PLANS], RULINGS),
        (nodes.label_weakly, [RULINGS, SETTINGS], [WEAK, *_figures("dropped", "skipped")]),
        (nodes.match_gold, ["raw_gold", RULINGS, SETTINGS], GOLD),
        (nodes.hold_out, [WEAK, GOLD, SETTINGS], LEARNABLE),
        (nodes.package, [SETTINGS, *served.values()], CLASSIFIER),
        (nodes.predict, [RULINGS, CLASSIFIER], PREDICTIONS),
        (nodes.find_topics, [RULINGS, LEARNABLE, GOLD, SETTINGS, SEED], [*_figures("topics"), BY_TOPICS]),
        (
            nodes.review_keywords,
            [RULINGS, WEAK, PREDICTIONS, GOLD, SETTINGS, SEED],
            _figures("sources", "keywords", "suggestions"),
        ),
        (nodes.offer_sample, [RULINGS, PREDICTIONS, SETTINGS, SEED], "case_law_gold_sample"),
        (
            nodes.score,
            [RULINGS, GOLD, PREDICTIONS, BY_TOPICS, SETTINGS, "params:evaluation", *served.values()],
            [ANSWERS, *_figures("scores", "area_scores", "confusions")],
        ),
        (
            nodes.write_report,
            reported | shown | served | {"answers": ANSWERS},
            ["case_law_report", *_figures("training_curves")],
        ),
    ]
    main = [Node(step, inputs, outputs, name=f"case_law_{step.__name__}") for step, inputs, outputs in steps]
    return Pipeline(
        [
            *main,
            *(
                node
                for each in settings.methods
                for node in _method(each.name, settings.training, tags_for(settings.models[each.model]))
            ),
        ]
    )


def _figures(*names: str) -> list[str]:
    return [f"case_law_{name}_figures" for name in names]


def _method(method: str, training: TrainingSettings, tags: list[str]) -> list[Node]:
    namespace = f"case_law.{method}"

    def node(step: Callable[..., Any], inputs: list[str], output: str, suffix: str = "", **fixed: int) -> Node:
        bound = bind(step, method=method, **fixed)
        needs = [] if step in (nodes.sample, nodes.export) else tags
        return Node(bound, inputs, output, name=step.__name__ + suffix, tags=needs, namespace=namespace)

    tables = [f"{namespace}.round_{turn}.examples" for turn in range(training.self_training_rounds + 1)]
    shared = f"{namespace}.frozen_layers"
    steps = [
        node(nodes.sample, [RULINGS, LEARNABLE, SETTINGS, SEED], tables[0]),
        node(nodes.share, [tables[0], PLANS, SETTINGS], shared),
    ]
    for turn, table in enumerate(tables):
        data = [table, PLANS, SETTINGS]
        folds = [f"{namespace}.round_{turn}.trained_{fold}" for fold in range(training.folds)]
        steps += [
            node(nodes.train_fold, [*data, shared], output, f"_{fold}_round_{turn}", fold=fold)
            for fold, output in enumerate(folds)
        ]
        if table == tables[-1]:
            steps.append(node(nodes.export, [*data, *folds], f"{namespace}.served"))
        else:
            steps.append(node(nodes.self_train, [*data, *folds], tables[turn + 1], f"_{turn + 1}"))
    return steps
