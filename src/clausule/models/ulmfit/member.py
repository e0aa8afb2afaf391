"""ULMFiT as a level-1 model: one network reads forward, one backward."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from tqdm.auto import tqdm

from clausule.clauses.records import Record
from clausule.models.batching import pad, prediction_batches
from clausule.models.contract import Examples, Floats, Integers, Member
from clausule.models.device import best_device, snapshot, to_device, tokens_at_once
from clausule.models.onnx_export import export_network
from clausule.models.settings import UlmfitSettings
from clausule.models.ulmfit.loaders import LabelledLoader, NextWordLoader
from clausule.models.ulmfit.network import LanguageModel, PlainClassifier, TextClassifier, new_encoder
from clausule.models.ulmfit.pretrained import load_pretrained
from clausule.models.ulmfit.training import train_stages
from clausule.models.ulmfit.vocabulary import DIRECTIONS, PADDING, UNKNOWN, Direction, Vocabulary, exceeds
from clausule.storage import read_json, write_json


class UlmfitMember(Member):
    settings: UlmfitSettings

    def fit(self, examples: Examples) -> Self:
        self.vocabulary = Vocabulary.of(record.marked for record in examples.records)
        self.class_count = len(examples.labels.classes)
        self.history: dict[str, Any] = {}
        epochs = sum(stage.epochs for stage in self.settings.language_model + self.settings.classifier)
        with tqdm(total=len(DIRECTIONS) * epochs, desc=self.name, unit="epoch", leave=False, disable=None) as progress:
            self.networks = {direction: self._fit(examples, direction, progress) for direction in DIRECTIONS}
        return self

    def _fit(self, examples: Examples, direction: Direction, progress: tqdm) -> TextClassifier:
        settings, seed = self.settings, self.seed + DIRECTIONS.index(direction)
        torch.manual_seed(seed)
        texts = self._encode(examples.records, direction)
        parts = examples.inner_split(settings.validation_share, seed)
        encoder = new_encoder(len(self.vocabulary.words), settings)

        learned, watched = (
            NextWordLoader([texts[row] for row in rows], settings.batch_size, settings.sequence_length)
            for rows in parts
        )
        language_model = LanguageModel(encoder)
        if settings.pretrained is not None:
            load_pretrained(language_model, self.vocabulary, settings.pretrained, direction)
        self.history[f"{direction}_language_model"] = train_stages(
            language_model, (learned, watched), settings.language_model, settings, progress
        )

        network = TextClassifier(encoder, self.class_count, settings)
        first, second = (LabelledLoader(texts, examples.targets, rows, settings.batch_size, seed) for rows in parts)
        self.history[f"{direction}_classifier"] = train_stages(
            network, (first, second), settings.classifier, settings, progress, examples.labels.loss_weights
        )
        # Training has no unknown words, but embedding dropout taught the network what a zero vector means.
        encoder.encoder.weight.data[UNKNOWN] = 0
        return network

    def predict_parts(self, records: Sequence[Record]) -> dict[str, Floats]:
        return {direction: self._predict(records, direction) for direction in DIRECTIONS}

    def _predict(self, records: Sequence[Record], direction: Direction) -> Floats:
        network, texts = self.networks[direction].to(best_device()).eval(), self._encode(records, direction)
        probabilities = np.empty((len(texts), self.class_count), dtype=np.float32)
        for rows in prediction_batches(
            np.arange(len(texts)), np.array([len(text) for text in texts]), tokens_at_once()
        ):
            with torch.no_grad():
                logits, _, _ = network(to_device(pad([texts[row] for row in rows], PADDING), best_device()))
            probabilities[rows] = logits.softmax(dim=1).cpu().numpy()
        return probabilities

    def _encode(self, records: Sequence[Record], direction: Direction) -> list[Integers]:
        return [self.vocabulary.encode(record.marked, direction, self.settings.max_tokens) for record in records]

    def is_cut(self, records: Sequence[Record]) -> list[bool]:
        return [exceeds(record.marked, self.settings.max_tokens) for record in records]

    def save(self, directory: Path) -> None:
        description = {"words": self.vocabulary.words, "classes": self.class_count, "history": self.history}
        write_json(directory / "ulmfit.json", description)
        for direction, network in self.networks.items():
            save_file(snapshot(network), directory / f"{direction}.safetensors")

    def load(self, directory: Path) -> Self:
        description = read_json(directory / "ulmfit.json")
        self.vocabulary, self.class_count = Vocabulary(description["words"]), description["classes"]
        self.history, self.networks = description["history"], {}
        for direction in DIRECTIONS:
            encoder = new_encoder(len(self.vocabulary.words), self.settings)
            self.networks[direction] = TextClassifier(encoder, self.class_count, self.settings)
            self.networks[direction].load_state_dict(load_file(directory / f"{direction}.safetensors"))
        return self

    def export(self, folds: Sequence[Path], directory: Path) -> None:
        for number, fold in enumerate(folds):
            target = directory / f"fold_{number:02}"
            target.mkdir()
            self.load(fold)
            write_json(target / "words.json", {"words": self.vocabulary.words, "max_tokens": self.settings.max_tokens})
            for direction, network in self.networks.items():
                example = {"ids": torch.zeros(1, 4, dtype=torch.int64)}
                export_network(PlainClassifier(network), example, target / f"{direction}.onnx", int8=False)
