"""Batches for the top of the network."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from clausule.models.batching import pad, prediction_batches
from clausule.models.contract import Integers
from clausule.models.device import best_device, mixed_precision, to_device, tokens_at_once
from clausule.models.transformer.cache import FrozenStates
from clausule.models.transformer.network import Top
from clausule.models.transformer.tokens import Tokens


class Batch(NamedTuple):
    states: Tensor
    ids: Tensor
    is_text: Tensor
    mask: Tensor


class Inputs:
    def __init__(self, tokens: Sequence[Tokens], frozen: FrozenStates) -> None:
        self.ids = [each.ids for each in tokens]
        self.lengths = np.array([len(ids) for ids in self.ids], dtype=np.int64)
        self.text_starts = np.array([each.text_start for each in tokens])
        self.table = frozen.table
        self.states = None if frozen.is_lookup else frozen.get(self.ids)

    def batch(self, rows: Integers, token_dropout: float = 0.0, random: np.random.Generator | None = None) -> Batch:
        """With `token_dropout`, about that share of the tokens is left out: more from the longer rows, so few pad."""
        lengths = self.lengths[rows]
        kept = [np.arange(length) for length in lengths]
        if token_dropout and random is not None:
            width = _round(max((1 - token_dropout) * lengths.mean(), (1 - 2 * token_dropout) * lengths.max()))
            kept = [_thin(positions, width, random) for positions in kept]
        ids = pad([self.ids[row][positions] for row, positions in zip(rows, kept, strict=True)])
        if self.states is None:
            states = self.table[ids].numpy()
        else:
            states = pad([self.states[row][positions] for row, positions in zip(rows, kept, strict=True)])
        positions = pad(kept, -1)
        arrays = (states, ids, positions >= self.text_starts[rows, None], positions >= 0)
        tensors = [to_device(array, best_device()) for array in arrays]
        return Batch(tensors[0].float(), *tensors[1:])

    def logits(self, top: Top, rows: Integers) -> Tensor:
        """The logits of `rows`, which are ascending, in that order."""
        top.eval()
        batches = prediction_batches(rows, self.lengths, tokens_at_once())
        with torch.no_grad(), mixed_precision(best_device()):
            logits = torch.cat([top(*self.batch(batch)) for batch in batches])
        return logits[np.argsort(np.concatenate(batches))]


def _round(width: float) -> int:
    """To one of few widths, because a CPU compiles its 16-bit matrix products anew for each shape."""
    step = 4 if width < 64 else 16
    return max(8, step * round(width / step))


def _thin(positions: Integers, width: int, random: np.random.Generator) -> Integers:
    return np.delete(positions, random.permutation(positions[1:-1])[: max(0, len(positions) - width)])
