"""How near the transformer comes to the fastest matrix products that this machine can do."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch

from clausule.clauses.records import Record
from clausule.learning.folds import FoldData, Plan
from clausule.models.device import best_device, reduced_precision
from clausule.models.transformer.checkpoint import load_sequence_encoder, locate
from clausule.storage import read_json

SIDE = 2048


def peak(multiply: Callable[[torch.Tensor, torch.Tensor], torch.Tensor], matrix: torch.Tensor) -> float:
    """Operations a second."""
    seconds = []
    for _ in range(8):
        started = time.perf_counter()
        multiply(matrix, matrix)[0, 0].item()
        seconds.append(time.perf_counter() - started)
    return 2 * SIDE**3 / min(seconds)


def layer_passes(plan: Plan, records: list[Record]) -> np.ndarray:
    """For each record, the operations of one layer's weights in one forward pass."""
    settings = plan.member().settings
    config = read_json(locate(settings) / "config.json")
    weights = 4 * config["hidden_size"] ** 2 + 2 * config["hidden_size"] * config["intermediate_size"]
    return 2 * weights * np.array([len(each.ids) for each in load_sequence_encoder(settings).encode(records)], float)


def layer_counts(plan: Plan) -> tuple[int, int]:
    """Used and trained."""
    used, trained = plan.settings["used_layers"], plan.settings["trained_layers"]
    used = read_json(locate(plan.member().settings) / "config.json")["num_hidden_layers"] if used == "all" else used
    return used, used if trained == "all" else trained


def training_share(data: FoldData, plan: Plan, folds: list[Path], seconds: float) -> dict:
    passes, (used, trained) = layer_passes(plan, data.records), layer_counts(plan)
    operations = (used - trained) * passes.sum()
    for fold, folder in enumerate(folds):
        epochs = len(read_json(folder / "top.json")["history"])
        learning = 3 * epochs * (1 - plan.settings["token_dropout"]) * passes[data.learned_by(fold)].sum()
        operations += trained * (learning + passes[data.unseen_by(fold)].sum())
    matrix = torch.randn(SIDE, SIDE, device=best_device(), dtype=reduced_precision(best_device()) or torch.float32)
    return _share(operations / seconds, peak(torch.mm, matrix))


def prediction_share(plan: Plan, asked: list[Record], seconds: float) -> dict:
    """`asked` are the records that reach the transformer."""
    operations = layer_counts(plan)[0] * layer_passes(plan, asked).sum()
    return _share(operations / seconds, peak(torch._int_mm, torch.ones(SIDE, SIDE, dtype=torch.int8)))


def _share(reached: float, limit: float) -> dict:
    return {"giga_operations": round(reached / 1e9), "limit": round(limit / 1e9), "share": round(reached / limit, 2)}
