"""Write the files that `ServedTransformer` opens."""

from pathlib import Path

import numpy as np
import torch

from clausule.models.onnx_export import export_network
from clausule.models.transformer.cache import FrozenStates
from clausule.models.transformer.network import Top
from clausule.models.transformer.tokens import SequenceEncoder
from clausule.storage import write_json

EXAMPLE_LENGTH = 6


def export_trunk(frozen: FrozenStates, encoder: SequenceEncoder, directory: Path) -> None:
    encoder.tokenizer.save(str(directory / "tokenizer.json"), pretty=False)
    write_json(directory / "encoder.json", {"max_tokens": encoder.max_tokens, "max_chunks": encoder.max_chunks})
    np.save(directory / "word_vectors.npy", frozen.table.half().numpy())
    if not frozen.is_lookup:
        vectors = torch.zeros(1, EXAMPLE_LENGTH, frozen.table.shape[1])
        export_network(frozen.trunk, {"states": vectors}, directory / "trunk.onnx", int8=True)


def export_top(top: Top, width: int, path: Path) -> None:
    inputs = {
        "states": torch.zeros(1, EXAMPLE_LENGTH, width),
        "ids": torch.zeros(1, EXAMPLE_LENGTH, dtype=torch.int64),
        "is_text": torch.arange(EXAMPLE_LENGTH)[None] > 1,
    }
    export_network(top, inputs, path, int8=True)
