"""ULMFiT's stages of training, on fastai's Learner."""

import math
from collections.abc import Sequence
from tempfile import TemporaryDirectory
from typing import Any

import fastai.callback.progress  # adds no_bar to Learner
import fastai.callback.schedule  # noqa: F401  (adds lr_find and fit_flat_cos)
import torch
from fastai.callback.core import Callback, CancelFitException
from fastai.callback.fp16 import MixedPrecision
from fastai.callback.rnn import rnn_cbs
from fastai.callback.training import GradientClip
from fastai.data.core import DataLoaders
from fastai.learner import Learner
from torch.nn.functional import cross_entropy
from tqdm.auto import tqdm

from clausule.models.device import best_device, snapshot
from clausule.models.settings import Stage, UlmfitSettings
from clausule.models.ulmfit.network import Network

FINDER_STEPS = 30


class StopAtBest(Callback):
    """Stop a stage that no longer improves, and end it on its best weights."""

    order = 60  # after the recorder

    def __init__(self, patience: int, progress: tqdm) -> None:
        self.patience, self.bar = patience, progress
        self.best_loss, self.stale_epochs = math.inf, 0
        self.epochs_run = 0

    def before_fit(self) -> None:
        self.best_weights = snapshot(self.learn.model)

    def after_epoch(self) -> None:
        self.bar.update()
        self.epochs_run += 1
        loss = self.learn.recorder.values[-1][1]
        self.stale_epochs = 0 if loss < self.best_loss else self.stale_epochs + 1
        if not self.stale_epochs:
            self.best_loss, self.best_weights = loss, snapshot(self.learn.model)
        elif self.stale_epochs >= self.patience:
            raise CancelFitException

    def after_fit(self) -> None:
        self.learn.model.load_state_dict(self.best_weights)


class PlainLosses(Callback):
    """fastai keeps a tensor for each step's loss. Each pins freed memory around it, megabytes for every step."""

    order = 55  # after the recorder

    def after_batch(self) -> None:
        if self.training and (losses := self.learn.recorder.losses):
            losses[-1] = float(losses[-1])


def train_stages(
    network: Network,
    loaders: tuple[Any, Any],
    stages: Sequence[Stage],
    settings: UlmfitSettings,
    progress: tqdm,
    class_weights: Sequence[float] | None = None,
) -> list[dict[str, Any]]:
    """Train `network` in place, and return what each stage did."""
    device = best_device()
    weights = None if class_weights is None else torch.tensor(class_weights, device=device)

    def loss(logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        return cross_entropy(logits.flatten(0, -2), targets.flatten(), weights)

    callbacks = [*rnn_cbs(settings.activation_penalty, settings.temporal_penalty), GradientClip(1.0), PlainLosses()]
    if device.type == "cuda":
        callbacks.append(MixedPrecision())
    with TemporaryDirectory() as scratch:  # for the rate finder's copy of the weights
        learner = Learner(
            DataLoaders(*loaders, device=device),
            network.to(device),
            loss_func=loss,
            splitter=lambda model: model.layer_groups(),
            cbs=callbacks,
            path=scratch,
        )
        with learner.no_bar(), learner.no_logging():
            return [_train_stage(learner, stage, settings, progress) for stage in stages]


def _train_stage(learner: Any, stage: Stage, settings: UlmfitSettings, progress: tqdm) -> dict[str, Any]:
    groups = len(learner.model.layer_groups())
    learner.model.set_dropout(stage.dropout)
    learner.freeze_to(0 if stage.unfrozen == "all" else max(0, groups - stage.unfrozen))
    rate = max(stage.learning_rate, _suggested_rate(learner)) if stage.find_rate else stage.learning_rate
    rates = [rate / settings.rate_ratio**depth for depth in reversed(range(groups))]
    stopper = StopAtBest(settings.patience, progress)
    learner.fit_flat_cos(stage.epochs, rates, wd=stage.weight_decay, cbs=stopper)
    progress.update(stage.epochs - stopper.epochs_run)
    return {"rates": rates, "epochs": stopper.epochs_run, "validation_loss": float(stopper.best_loss)}


def _suggested_rate(learner: Any) -> float:
    try:
        return learner.lr_find(start_lr=1e-4, end_lr=1.0, num_it=FINDER_STEPS, show_plot=False).valley
    except IndexError:  # the loss diverged at once, which leaves no curve to read
        return 0.0
