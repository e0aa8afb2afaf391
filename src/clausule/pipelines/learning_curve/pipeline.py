"""The same models on shares of the training lines, and with parts of the preparation left out."""

from collections.abc import Sequence

from kedro.pipeline import Node, Pipeline

from clausule.pipelines.learning_curve.nodes import ablate, report_ablations, report_curve, score, take_share
from clausule.pipelines.train_level1.pipeline import bind, create_sharing, create_train_level1, create_variant

SCORING = ["params:labels", "model_plans", "params:stack"]


def create_curve(levels: list[int], members: list[str], folds: int) -> Pipeline:
    """All of the data is `train_level1` itself, and every level reads its layer cache."""
    pipeline = create_sharing(members)
    for level in sorted(set(levels)):
        name = f"level_{level}"
        if level == 100:
            pipeline += create_train_level1(members, folds) + _scoring(name, members, of_main_run=True)
            continue
        inputs = ["partitioned_clauses", "params:partition"]
        share = Node(bind(take_share, percent=level), inputs, f"{name}.clauses", name="take_share", namespace=name)
        pipeline += Pipeline([share]) + create_variant(name, members, folds) + _scoring(name, members)
    scores = {f"level_{level}": f"level_{level}.scores" for level in sorted(set(levels))}
    outputs = ["learning_curve", "rotation_gain", "learning_curve_chart", "learning_curve_report"]
    return pipeline + Pipeline([Node(report_curve, scores, outputs, name="report_curve")])


def create_ablations(ablations: Sequence[str], members: list[str], folds: int) -> Pipeline:
    if not ablations:
        return Pipeline([])
    pipeline = create_train_level1(members, folds) + _scoring("default", members, of_main_run=True)
    for name in ablations:
        inputs = ["labelled_lines", "partitioned_clauses", "parameters"]
        pipeline += Pipeline(
            [Node(bind(ablate, ablation=name), inputs, f"{name}.clauses", name="ablate", namespace=name)]
        )
        # The split by line reads the same texts as the main run; the others need a layer cache of their own.
        pipeline += create_variant(name, members, folds, own_cache=name != "split_by_line") + _scoring(name, members)
    scores = {name: f"{name}.scores" for name in ["default", *ablations]}
    return pipeline + Pipeline([Node(report_ablations, scores, "ablations", name="report_ablations")])


def _scoring(name: str, members: list[str], of_main_run: bool = False) -> Pipeline:
    clauses, prefix = ("partitioned_clauses", "") if of_main_run else (f"{name}.clauses", f"{name}.")
    inputs = [clauses, *SCORING, *(f"{prefix}{member}.probabilities" for member in members)]
    return Pipeline([Node(score, inputs, f"{name}.scores", name="score", namespace=name)])
