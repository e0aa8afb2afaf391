"""Review contracts with the trained classifier."""

from kedro.pipeline import Node, Pipeline

from clausule.pipelines.review.nodes import review_contracts


def create_review(after: str | None = None) -> Pipeline:
    """`after` names a dataset to wait for, so that a whole run ends with the review."""
    inputs = ["contracts", "classifier", "params:review", *filter(None, [after])]
    name = "review_sample" if after else "review_contracts"
    return Pipeline([Node(review_contracts, inputs, "reviews", name=name)])
