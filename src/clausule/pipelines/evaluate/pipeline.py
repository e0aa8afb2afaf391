"""Score every model on the test set, and write the report."""

from kedro.pipeline import Node, Pipeline

from clausule.pipelines.evaluate.nodes import predict_test_set, score_models, write_report
from clausule.pipelines.train_level1.pipeline import DATA

_REPORTED = ["scores", "scores_by_source", "scores_by_class", "stack_comparison", "unused_lines", "cut_clauses"]


def create_evaluate(members: list[str]) -> Pipeline:
    probabilities = [f"{model}.probabilities" for model in members]
    return Pipeline(
        [
            Node(
                predict_test_set,
                [*DATA, "model_plans", "classifier", "stack_predictions", *probabilities],
                ["test_predictions", "cut_clauses"],
                name="predict_test_set",
            ),
            Node(
                score_models,
                [*DATA, "params:evaluation", "test_predictions"],
                ["scores", "scores_by_source", "scores_by_class"],
                name="score_models",
            ),
            Node(
                write_report,
                {
                    "labels": "params:labels",
                    "classifier": "classifier",
                    "clauses": "partitioned_clauses",
                    "predictions": "test_predictions",
                    **{name: name for name in _REPORTED},
                },
                ["report", "confusion_chart", "calibration_chart"],
                name="write_report",
            ),
        ]
    )
