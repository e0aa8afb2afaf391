"""The transformer in use: one pass through the trunk, then each fold's top."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.special import softmax
from tokenizers import Tokenizer

from clausule.clauses.records import Record
from clausule.models.contract import Floats
from clausule.models.runtime import on_all_cores, open_network
from clausule.models.transformer.tokens import SequenceEncoder, Tokens, mean_by_record
from clausule.storage import read_json


class ServedTransformer:
    def __init__(self, directory: Path) -> None:
        tokenizer = Tokenizer.from_file(str(directory / "tokenizer.json"))
        self.encoder = SequenceEncoder(tokenizer, **read_json(directory / "encoder.json"))
        self.word_vectors = np.asarray(np.load(directory / "word_vectors.npy", mmap_mode="r"))
        trunk = directory / "trunk.onnx"
        self.trunk = open_network(trunk) if trunk.exists() else None
        self.tops = [open_network(path) for path in sorted(directory.glob("fold_*.onnx"))]
        self.top_inputs = [each.name for each in self.tops[0].get_inputs()]  # export drops the unused ones

    def predict_folds(self, records: Sequence[Record]) -> Floats:
        chunks = self.encoder.encode(records)
        return softmax(mean_by_record(np.stack(on_all_cores(self._logits, chunks)), chunks), axis=2).swapaxes(0, 1)

    def is_cut(self, records: Sequence[Record]) -> list[bool]:
        return self.encoder.is_cut(records)

    def _logits(self, tokens: Tokens) -> Floats:
        ids = tokens.ids[None]
        states = self.word_vectors[ids].astype(np.float32)
        if self.trunk is not None:
            states = self.trunk.run(None, {"states": states})[0]
        inputs = {"states": states, "ids": ids, "is_text": np.arange(ids.shape[1])[None] >= tokens.text_start}
        feed = {name: inputs[name] for name in self.top_inputs}
        return np.concatenate([top.run(None, feed)[0] for top in self.tops])
