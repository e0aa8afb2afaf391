"""The transformer as a level-1 model."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from scipy.special import softmax

from clausule.clauses.records import Record
from clausule.models.contract import Examples, Floats, LabelSet, Member
from clausule.models.device import best_device, snapshot
from clausule.models.settings import TransformerSettings
from clausule.models.transformer.cache import FrozenStates
from clausule.models.transformer.checkpoint import load_encoder, load_sequence_encoder
from clausule.models.transformer.export import export_top, export_trunk
from clausule.models.transformer.inputs import Inputs
from clausule.models.transformer.network import Top, cut
from clausule.models.transformer.tokens import SequenceEncoder, mean_by_record
from clausule.models.transformer.training import Training
from clausule.storage import read_json, write_json


class TransformerMember(Member):
    settings: TransformerSettings

    @cached_property
    def encoder(self) -> SequenceEncoder:
        return load_sequence_encoder(self.settings)

    def share(self, records: Sequence[Record], directory: Path) -> None:
        self._load_pretrained()
        self.frozen.write([tokens.ids for tokens in self.encoder.encode(records)], directory, self.name)

    def shared_depends_on(self) -> dict[str, Any]:
        return self.settings.model_dump(
            include={"used_layers", "trained_layers", "max_tokens", "max_chunks", "attention_window"}
        )

    def fit(self, examples: Examples) -> Self:
        layers = self._load_pretrained()
        chunks = self.encoder.encode(examples.records)
        inputs, examples = Inputs(chunks, self.frozen), examples.at([chunk.record for chunk in chunks])
        torch.manual_seed(self.seed)
        self._build_top(layers, examples.labels, np.unique(np.concatenate(inputs.ids)).tolist())
        self.history = Training(self.top, inputs, examples, self.settings, self.seed).run(self.name)
        return self

    def predict_parts(self, records: Sequence[Record]) -> dict[str, Floats]:
        chunks = self.encoder.encode(records)
        logits = Inputs(chunks, self.frozen).logits(self.top, np.arange(len(chunks)))
        return {"": softmax(mean_by_record(logits.cpu().numpy(), chunks), axis=1)}

    def is_cut(self, records: Sequence[Record]) -> list[bool]:
        return self.encoder.is_cut(records)

    def save(self, directory: Path) -> None:
        save_file(snapshot(self.top), directory / "top.safetensors")
        description = {"labels": asdict(self.labels), "trained_tokens": self.trained_tokens, "history": self.history}
        write_json(directory / "top.json", description)

    def load(self, directory: Path) -> Self:
        description = read_json(directory / "top.json")
        self._build_top(self._load_pretrained(), LabelSet(**description["labels"]), description["trained_tokens"])
        self.top.load_state_dict(load_file(directory / "top.safetensors"))
        self.history = description["history"]
        return self

    def merge(self, folds: Sequence[Path]) -> Self:
        """The mean of the folds' weights, which works because they all started from the same pretrained ones."""
        descriptions = [read_json(fold / "top.json") for fold in folds]
        tokens = sorted({token for each in descriptions for token in each["trained_tokens"]})
        self._build_top(self._load_pretrained(), LabelSet(**descriptions[0]["labels"]), tokens)
        mean = {name: torch.zeros_like(value) for name, value in snapshot(self.top).items()}
        for fold, description in zip(folds, descriptions, strict=True):
            slots = [0, *(np.searchsorted(tokens, description["trained_tokens"]) + 1).tolist()]
            for name, value in load_file(fold / "top.safetensors").items():
                mean[name][slots if name == "offsets.weight" else ...] += value / len(folds)
        self.top.load_state_dict(mean)
        self.history = []
        return self

    def export(self, folds: Sequence[Path], directory: Path) -> None:
        for number, fold in enumerate(folds):
            export_top(self.load(fold).top, self.frozen.table.shape[1], directory / f"fold_{number:02}.onnx")
        export_trunk(self.frozen, self.encoder, directory)

    def _load_pretrained(self) -> torch.nn.Module:
        table, trunk, trained = cut(load_encoder(self.settings), self.settings)
        self.frozen = FrozenStates(table, trunk, self.shared)
        return trained

    def _build_top(self, layers: torch.nn.Module, labels: LabelSet, tokens: list[int]) -> None:
        self.labels = labels
        self.trained_tokens = tokens if self.settings.token_learning_rate else []
        trained_tokens = torch.tensor(self.trained_tokens, dtype=torch.int64)
        self.top = Top(layers, self.frozen.table, trained_tokens, labels, self.settings).to(best_device())
