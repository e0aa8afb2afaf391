"""Train the top of the network, with early stopping on an inner split."""

import math
from dataclasses import dataclass

import numpy as np
import torch
from torch.nn.functional import cross_entropy
from tqdm.auto import tqdm

from clausule.errors import ClausuleError
from clausule.models.batching import batch_count, training_batches
from clausule.models.contract import Examples, Integers
from clausule.models.device import best_device, mixed_precision, reduced_precision, snapshot, to_device
from clausule.models.settings import TransformerSettings
from clausule.models.transformer.inputs import Batch, Inputs
from clausule.models.transformer.network import Top

MAX_GRADIENT_NORM = 1.0


@dataclass
class Plateau:
    """What the losses so far mean for the next epoch."""

    settings: TransformerSettings
    weight_decay: float
    rate_factor: float = 1.0
    best_training: float = math.inf
    best_validation: float = math.inf
    stale_epochs: int = 0

    def update(self, training: float, validation: float) -> None:
        self.stale_epochs = 0 if validation < self.best_validation else self.stale_epochs + 1
        if self.stale_epochs:
            raised = self.weight_decay + self.settings.weight_decay_step
            self.weight_decay = max(self.weight_decay, min(raised, self.settings.max_weight_decay))
            if training >= self.best_training:
                self.rate_factor *= self.settings.plateau_factor
        self.best_training = min(self.best_training, training)
        self.best_validation = min(self.best_validation, validation)


class Training:
    def __init__(self, top: Top, inputs: Inputs, examples: Examples, settings: TransformerSettings, seed: int) -> None:
        self.top, self.inputs, self.targets, self.settings = top, inputs, examples.targets, settings
        self.device = best_device()
        self.random = np.random.default_rng(seed)
        self.learned, self.watched = examples.inner_split(settings.validation_share, seed)
        self.plateau = Plateau(settings, settings.weight_decay)
        self.class_weights = torch.tensor(examples.labels.loss_weights, device=self.device)
        self.row_weights = np.array(examples.labels.loss_weights)[examples.targets]
        self.tokens_that_fit = math.inf
        # Common classes get a head start in training only, so that rare ones must win by their evidence.
        counts = np.bincount(examples.targets, minlength=len(examples.labels.classes)).astype(np.float32)
        self.head_start = to_device(settings.class_balance * np.log(counts + 1), self.device)

        groups = [
            (list(top.head.parameters()), settings.head_learning_rate),
            (list(top.offsets.parameters()) if top.offsets else [], settings.token_learning_rate),
            (list(top.layers.parameters()), settings.learning_rate),
        ]
        self.optimiser = torch.optim.AdamW(
            [{"params": parameters, "peak": rate} for parameters, rate in groups if parameters], fused=True
        )
        self.scaler = torch.GradScaler(self.device.type, enabled=reduced_precision(self.device) == torch.float16)

    def run(self, name: str) -> list[dict[str, float]]:
        """Leaves the network with its final weights, and returns the figures of each epoch."""
        settings = self.settings
        per_epoch = batch_count(len(self.learned), settings.batch_size)
        epochs = [self.learned] * max(settings.epochs, min(4 * settings.epochs, settings.min_steps // per_epoch))
        if settings.last_epoch_on_all:
            epochs[-1] = np.arange(len(self.targets))
        steps = sum(batch_count(len(rows), settings.batch_size) for rows in epochs)
        self.schedule = iter(_linear_schedule(steps, settings.warmup_share))

        history, best = [], snapshot(self.top)
        with tqdm(total=steps, desc=name, unit="batch", leave=False, disable=None) as progress:
            for rows in epochs:
                history.append({"training_loss": self._epoch(rows, progress), **self._optimiser_state()})
                if rows is not self.learned:
                    return history
                history[-1] |= self._validation()
                self.plateau.update(history[-1]["training_loss"], history[-1]["validation_loss"])
                if not self.plateau.stale_epochs:
                    best = snapshot(self.top)
                elif self.plateau.stale_epochs >= settings.patience:
                    break
        self.top.load_state_dict(best)
        return history

    def _epoch(self, rows: Integers, progress: tqdm) -> float:
        self.top.train()
        losses = []
        for batch in training_batches(rows, self.inputs.lengths, self.settings.batch_size, self.random):
            factor = next(self.schedule) * self.plateau.rate_factor
            for group in self.optimiser.param_groups:
                group.update(lr=group["peak"] * factor, weight_decay=self.plateau.weight_decay)
            losses.append(self._gradients(batch))  # read once per epoch, so that a GPU never waits for the host
            self.scaler.unscale_(self.optimiser)
            torch.nn.utils.clip_grad_norm_(self.top.parameters(), MAX_GRADIENT_NORM, foreach=self.device.type != "mps")
            self.scaler.step(self.optimiser)
            self.scaler.update()
            self.optimiser.zero_grad()
            progress.update()
        return torch.stack(losses).mean().item()

    def _validation(self) -> dict[str, float]:
        logits = self.inputs.logits(self.top, self.watched)
        right = logits.argmax(dim=1).cpu().numpy() == self.targets[self.watched]
        return {"validation_loss": self._loss(logits, self.watched).item(), "validation_accuracy": float(right.mean())}

    def _gradients(self, rows: Integers) -> torch.Tensor:
        """Fills in the batch's gradients and returns its loss. What does not fit in memory is done in parts."""
        batch = self.inputs.batch(rows, self.settings.token_dropout, self.random)
        while True:
            parts = min(len(rows), math.ceil(batch.ids.numel() / self.tokens_that_fit) or 1)
            try:
                return self._accumulate(batch, rows, parts)
            except torch.OutOfMemoryError:
                if parts == len(rows):
                    raise ClausuleError(
                        f"One text of {batch.ids.shape[1]} tokens does not fit in the GPU's memory. "
                        "Lower the model's max_tokens or trained_layers."
                    ) from None
            self.optimiser.zero_grad()
            self.tokens_that_fit = batch.ids.numel() / parts / 2

    def _accumulate(self, batch: Batch, rows: Integers, parts: int) -> torch.Tensor:
        weights, losses = self.row_weights[rows], []
        for part in np.array_split(np.arange(len(rows)), parts):
            with mixed_precision(self.device):
                logits = self.top(*(tensor[part[0] : part[-1] + 1] for tensor in batch))
            loss = self._loss(logits, rows[part]) * float(weights[part].sum() / weights.sum())
            self.scaler.scale(loss).backward()
            losses.append(loss.detach())
        return torch.stack(losses).sum()

    def _loss(self, logits: torch.Tensor, rows: Integers) -> torch.Tensor:
        targets = to_device(self.targets[rows].astype(np.int64), self.device)
        return cross_entropy(
            logits + self.head_start, targets, self.class_weights, label_smoothing=self.settings.label_smoothing
        )

    def _optimiser_state(self) -> dict[str, float]:
        group = self.optimiser.param_groups[-1]
        return {"learning_rate": group["lr"], "weight_decay": group["weight_decay"]}


def _linear_schedule(steps: int, warmup_share: float) -> list[float]:
    warmup = int(warmup_share * steps)
    return [(step + 1) / warmup if step < warmup else (steps - step) / (steps - warmup) for step in range(steps)]
