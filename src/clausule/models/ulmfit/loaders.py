"""Batches for fastai's Learner. Its own text loaders tokenise in worker processes, which can hang."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor

from clausule.models.batching import batch_count, pad, training_batches
from clausule.models.contract import Integers
from clausule.models.ulmfit.vocabulary import PADDING

# Wide, because batch normalisation suffers when a batch holds only short items of one class.
LENGTH_JITTER = 0.9


class Loader:
    def to(self, device: torch.device) -> None:
        """The Learner moves each batch itself."""


class NextWordLoader(Loader):
    """The texts as one stream, cut into parallel lanes so that the LSTM's state carries over."""

    def __init__(self, texts: Sequence[Integers], lanes: int, length: int) -> None:
        stream = np.concatenate([*texts, texts[0][:1]])
        lanes = max(1, min(lanes, len(stream) // (length + 1)))
        self.lanes = torch.from_numpy(stream[: len(stream) // lanes * lanes].reshape(lanes, -1))
        self.length = min(length, self.lanes.shape[1] - 1)

    def __len__(self) -> int:
        return (self.lanes.shape[1] - 1) // self.length

    def __iter__(self) -> Iterator[tuple[Tensor, Tensor]]:
        for start in range(0, len(self) * self.length, self.length):
            yield self.lanes[:, start : start + self.length], self.lanes[:, start + 1 : start + self.length + 1]


class LabelledLoader(Loader):
    def __init__(self, texts: Sequence[Integers], targets: Integers, rows: Integers, size: int, seed: int) -> None:
        self.texts, self.targets, self.size = texts, targets.astype(np.int64), size
        self.rows = np.repeat(rows, 2) if len(rows) == 1 else rows  # batch normalisation needs two
        self.lengths = np.array([len(text) for text in texts])
        self.random = np.random.default_rng(seed)

    def __len__(self) -> int:
        return batch_count(len(self.rows), self.size)

    def __iter__(self) -> Iterator[tuple[Tensor, Tensor]]:
        for rows in training_batches(self.rows, self.lengths, self.size, self.random, LENGTH_JITTER):
            yield (
                torch.from_numpy(pad([self.texts[row] for row in rows], PADDING)),
                torch.from_numpy(self.targets[rows]),
            )
