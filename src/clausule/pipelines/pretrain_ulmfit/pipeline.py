"""Pretrain ULMFiT's language model on unlabelled text."""

from kedro.pipeline import Node, Pipeline

from clausule.pipelines.pretrain_ulmfit.nodes import pretrain_language_model


def create_pretrain_ulmfit() -> Pipeline:
    inputs = ["pretraining_texts", "parameters"]
    return Pipeline([Node(pretrain_language_model, inputs, "pretrained_ulmfit", name="pretrain_language_model")])
