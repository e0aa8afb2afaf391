"""Batches of about equal length, so that little arithmetic goes to padding."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from clausule.models.contract import Integers


def training_batches(
    rows: Integers, lengths: Integers, size: int, random: np.random.Generator, jitter: float = 0.15
) -> list[Integers]:
    """Batches in random order. The jitter gives a row other company in each epoch."""
    order = rows[np.argsort(lengths[rows] * random.uniform(1 - jitter, 1 + jitter, len(rows)))]
    batches = np.array_split(order, batch_count(len(rows), size))
    return [batches[position] for position in random.permutation(len(batches))]


def batch_count(rows: int, size: int) -> int:
    return max(1, min(round(rows / size), rows // min(size, 2)))  # batch normalisation needs two rows


def prediction_batches(rows: Integers, lengths: Integers, tokens: int) -> list[Integers]:
    """Batches of at most `tokens` padded tokens, longest first."""
    order = rows[np.argsort(-lengths[rows], kind="stable")]
    batches, start = [], 0
    while start < len(order):
        size = max(1, tokens // int(lengths[order[start]]))
        batches.append(order[start : start + size])
        start += size
    return batches


def pad(sequences: Sequence[NDArray], value: int = 0) -> NDArray:
    """Stack sequences, filled out on the right."""
    first = sequences[0]
    padded = np.full((len(sequences), max(map(len, sequences)), *first.shape[1:]), value, dtype=first.dtype)
    for row, sequence in zip(padded, sequences, strict=True):
        row[: len(sequence)] = sequence
    return padded
