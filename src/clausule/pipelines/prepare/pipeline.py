"""Labelled lines to clauses with their context, a test set and folds."""

from kedro.pipeline import Node, Pipeline

from clausule.pipelines.prepare.nodes import build_clauses, split_clauses


def create_prepare() -> Pipeline:
    return Pipeline(
        [
            Node(
                build_clauses,
                ["labelled_lines", "label_decisions", "params:clauses", "params:labels"],
                ["clauses", "unused_lines", "corrections"],
                name="build_clauses",
            ),
            Node(
                split_clauses,
                ["clauses", "earlier_partitions", "params:partition"],
                ["partitioned_clauses", "partitions"],
                name="split_clauses",
            ),
        ]
    )
