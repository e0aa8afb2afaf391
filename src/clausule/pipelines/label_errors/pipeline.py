"""Find the labels that are most likely wrong, and ask a lawyer about them."""

from kedro.pipeline import Node, Pipeline

from clausule.pipelines.label_errors.nodes import draw_folds, rank_labels, report_labels
from clausule.pipelines.train_level1.pipeline import create_sharing, create_variant

VARIANT = "label_check"


def create_label_errors(members: list[str], folds: int) -> Pipeline:
    folded, probabilities = f"{VARIANT}.clauses", [f"{VARIANT}.{name}.probabilities" for name in members]
    nodes = [
        Node(draw_folds, ["clauses", "params:label_errors", "params:partition"], folded, name="draw_folds"),
        Node(
            rank_labels,
            [folded, "params:labels", "model_plans", "params:label_errors", "params:stack", *probabilities],
            ["label_errors", "label_conflicts"],
            name="rank_labels",
        ),
        Node(
            report_labels,
            ["clauses", "label_errors", "label_conflicts"],
            ["label_errors_sheet", "label_errors_report", "loss_chart"],
            name="report_labels",
        ),
    ]
    return Pipeline(nodes) + create_sharing(members) + create_variant(VARIANT, members, folds)
