"""Review contracts with the trained classifier."""

from kedro.pipeline import Node, Pipeline

from clausule.pipelines.review.nodes import review_batch, write_overview
from clausule.pipelines.train_level1.pipeline import bind


def create_review(batches: int, after: str | None = None) -> Pipeline:
    """`after` names a dataset to wait for, so that a whole run ends with the review."""
    inputs = ["contracts", "classifier", "params:review", "review_folder", *filter(None, [after])]
    name, outcomes = "review_sample" if after else "review", [f"review_batch_{batch}" for batch in range(batches)]
    nodes = [
        Node(bind(review_batch, batch=batch), inputs, outcome, name=f"{name}_batch_{batch}")
        for batch, outcome in enumerate(outcomes)
    ]
    return Pipeline([*nodes, Node(write_overview, ["params:review", *outcomes], "reviews", name="write_overview")])
