"""ULMFiT in use."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.special import softmax

from clausule.clauses.records import Record
from clausule.models.contract import Floats
from clausule.models.runtime import on_all_cores, open_network
from clausule.models.ulmfit.vocabulary import DIRECTIONS, Vocabulary, exceeds
from clausule.storage import read_json


class _Fold:
    def __init__(self, directory: Path) -> None:
        description = read_json(directory / "words.json")
        self.vocabulary, self.max_tokens = Vocabulary(description["words"]), description["max_tokens"]
        self.networks = {direction: open_network(directory / f"{direction}.onnx") for direction in DIRECTIONS}

    def logits(self, text: str) -> list[Floats]:
        return [
            network.run(None, {"ids": self.vocabulary.encode(text, direction, self.max_tokens)[None]})[0][0]
            for direction, network in self.networks.items()
        ]


class ServedUlmfit:
    def __init__(self, directory: Path) -> None:
        self.folds = [_Fold(fold) for fold in sorted(directory.glob("fold_*"))]

    def predict_folds(self, records: Sequence[Record]) -> Floats:
        logits = on_all_cores(lambda record: [fold.logits(record.marked) for fold in self.folds], records)
        return softmax(np.array(logits), axis=3).mean(axis=2).swapaxes(0, 1)

    def is_cut(self, records: Sequence[Record]) -> list[bool]:
        return [exceeds(record.marked, self.folds[0].max_tokens) for record in records]
