"""Stack the members, and save the classifier."""

from kedro.pipeline import Node, Pipeline

from clausule.pipelines.train_level1.pipeline import DATA, fold_datasets
from clausule.pipelines.train_level2.nodes import stack_members


def create_train_level2(members: list[str], folds: int) -> Pipeline:
    probabilities = [f"{model}.probabilities" for model in members]
    trained = [name for model in members for name in fold_datasets(model, folds)]
    return Pipeline(
        [
            Node(
                stack_members,
                [*DATA, "model_plans", "params:stack", *probabilities, *trained],
                ["classifier", "stack_predictions", "out_of_fold_predictions", "stack_comparison"],
                name="stack_members",
            )
        ]
    )
