"""The output of the frozen layers, computed once and kept on disk."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from tqdm.auto import tqdm

from clausule.models.batching import pad, prediction_batches
from clausule.models.contract import Floats, Integers
from clausule.models.device import best_device, mixed_precision, to_device, tokens_at_once
from clausule.models.transformer.network import Layers
from clausule.storage import read_json, write_json


class FrozenStates:
    """Gives the trunk's output for token sequences: from the cache where it has them, else computed."""

    def __init__(self, table: torch.Tensor, trunk: Layers, directory: Path | None = None) -> None:
        self.table = table
        self.trunk = trunk
        self.starts: dict[str, int] = {}
        if directory is not None and (directory / "starts.json").exists():
            self.starts = read_json(directory / "starts.json")
            self.stored = np.asarray(np.load(directory / "states.npy", mmap_mode="r"))

    @property
    def is_lookup(self) -> bool:
        """With all layers trained, the trunk is no more than the table of word vectors."""
        return self.trunk.embeddings is None

    def write(self, sequences: Sequence[Integers], directory: Path, name: str) -> None:
        if self.is_lookup:
            return
        distinct = {_key(ids): ids for ids in sequences}
        starts, end = {}, 0
        # Appended, not mapped: on a full disk a write fails with an error, and a mapping kills the process.
        with (directory / "states.npy").open("wb") as file:
            shape = (sum(map(len, distinct.values())), self.table.shape[1])
            np.lib.format.write_array_header_1_0(file, {"descr": "<f2", "fortran_order": False, "shape": shape})
            computed = self._compute(list(distinct.values()))
            for ids, states in tqdm(computed, f"{name}: shared layers", len(distinct), unit="line", disable=None):
                file.write(states.tobytes())
                starts[_key(ids)] = end
                end += len(ids)
        write_json(directory / "starts.json", starts)

    def get(self, sequences: Sequence[Integers]) -> list[Floats]:
        keys = [_key(ids) for ids in sequences]
        missing = {key: ids for key, ids in zip(keys, sequences, strict=True) if key not in self.starts}
        computed = {_key(ids): states for ids, states in self._compute(list(missing.values()))}
        return [
            computed[key] if key in missing else self.stored[self.starts[key] : self.starts[key] + len(ids)]
            for key, ids in zip(keys, sequences, strict=True)
        ]

    def _compute(self, sequences: list[Integers]) -> Iterator[tuple[Integers, Floats]]:
        device = best_device()
        lengths = np.array([len(ids) for ids in sequences], dtype=np.int64)
        for rows in prediction_batches(np.arange(len(sequences)), lengths, tokens_at_once()):
            ids = pad([sequences[row] for row in rows])
            mask = to_device(np.arange(ids.shape[1]) < lengths[rows, None], device)
            with torch.no_grad(), mixed_precision(device):
                states = self.trunk.to(device)(self.table[ids].to(device), mask).half().cpu().numpy()
            for row, padded in zip(rows, states, strict=True):
                yield sequences[row], padded[: lengths[row]]


def _key(ids: Integers) -> str:
    return hashlib.blake2b(ids.tobytes(), digest_size=12).hexdigest()
