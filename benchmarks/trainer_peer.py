"""The peer: `transformers.Trainer` fine-tuning all layers of the same checkpoint."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch
from transformers import (
    AutoModelForSequenceClassification,
    AutoTokenizer,
    DataCollatorWithPadding,
    Trainer,
    TrainerCallback,
    TrainingArguments,
)

from clausule.clauses.records import Record
from clausule.models.contract import Examples
from clausule.models.device import best_device, mixed_precision, reduced_precision
from clausule.models.settings import TransformerSettings
from clausule.models.transformer.checkpoint import locate


@dataclass(frozen=True)
class PeerSettings:
    epochs: int = 6
    batch_size: int = 16
    learning_rate: float = 1e-4
    head_learning_rate: float = 3e-3
    dropout: float = 0.0


@dataclass(frozen=True)
class Epoch:
    seconds: float  # since the start, without the time spent predicting
    predicted: np.ndarray
    score: float


def train_peer(
    examples: Examples,
    unseen: list[Record],
    ours: TransformerSettings,
    settings: PeerSettings,
    score: Callable[[np.ndarray], float],
    folder: Path,
) -> list[Epoch]:
    """Gets our marked input and every setting that we found to speed it up or to raise its F1. Saves its best epoch."""
    started, device = time.perf_counter(), best_device()
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(locate(ours))
    model = AutoModelForSequenceClassification.from_pretrained(
        locate(ours),
        num_labels=len(examples.labels.classes),
        attn_implementation="eager" if device.type == "cpu" else "sdpa",
        hidden_dropout_prob=settings.dropout,
        attention_probs_dropout_prob=settings.dropout,
    )
    # Updating 250,000 word vectors at each step would double its time.
    model.get_input_embeddings().requires_grad_(False)
    head = [each for name, each in model.named_parameters() if name.startswith("classifier")]
    body = [each for name, each in model.named_parameters() if each.requires_grad and not name.startswith("classifier")]
    groups = [{"params": body, "lr": settings.learning_rate}, {"params": head, "lr": settings.head_learning_rate}]

    def encode(records: list[Record]) -> list[list[int]]:
        return tokenizer([each.marked for each in records], truncation=True, max_length=ours.max_tokens)["input_ids"]

    rows = [
        {"input_ids": ids, "labels": int(target)}
        for ids, target in zip(encode(examples.records), examples.targets, strict=True)
    ]
    collate = DataCollatorWithPadding(tokenizer)
    recorder = _Recorder(encode(unseen), collate, started, score, folder)
    with TemporaryDirectory() as scratch:
        arguments = TrainingArguments(
            scratch,
            num_train_epochs=settings.epochs,
            per_device_train_batch_size=settings.batch_size,
            warmup_steps=0.1,
            label_smoothing_factor=0.05,
            train_sampling_strategy="group_by_length",
            bf16=reduced_precision(device) == torch.bfloat16,
            fp16=reduced_precision(device) == torch.float16,
            use_cpu=device.type == "cpu",
            save_strategy="no",
            logging_strategy="no",
            report_to="none",
            disable_tqdm=True,
        )
        optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
        Trainer(model, arguments, collate, rows, optimizers=(optimiser, None), callbacks=[recorder]).train()
    tokenizer.save_pretrained(folder)
    return recorder.epochs


class _Recorder(TrainerCallback):
    """Predicts after each epoch, off the clock, so that the peer can be stopped at its best one."""

    def __init__(
        self,
        unseen: list[list[int]],
        collate: DataCollatorWithPadding,
        started: float,
        score: Callable[[np.ndarray], float],
        folder: Path,
    ) -> None:
        self.unseen, self.collate, self.started, self.score, self.folder = unseen, collate, started, score, folder
        self.epochs: list[Epoch] = []

    def on_epoch_end(self, *_: Any, model: Any = None, **__: Any) -> None:
        paused = time.perf_counter()
        order = np.argsort([len(ids) for ids in self.unseen])
        predicted = np.empty(len(order), dtype=int)
        model.eval()
        with torch.no_grad(), mixed_precision(best_device()):
            for rows in np.array_split(order, max(1, len(order) // 32)):
                batch = self.collate([{"input_ids": self.unseen[row]} for row in rows]).to(model.device)
                predicted[rows] = model(**batch).logits.argmax(dim=1).cpu().numpy()
        model.train()
        self.epochs.append(Epoch(paused - self.started, predicted, self.score(predicted)))
        if max(self.epochs, key=lambda epoch: epoch.score) is self.epochs[-1]:
            model.save_pretrained(self.folder)
        self.started += time.perf_counter() - paused
