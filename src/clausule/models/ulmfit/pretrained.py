"""Language models in fastai's layout: read one from a folder, or write one."""

import io
import pickle
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file

from clausule.errors import ClausuleError
from clausule.models.device import snapshot
from clausule.models.settings import UlmfitSettings
from clausule.models.ulmfit.network import LanguageModel, new_encoder
from clausule.models.ulmfit.vocabulary import DIRECTIONS, SPECIAL_WORDS, Direction, Vocabulary
from clausule.storage import files_fingerprint, read_json, write_json

_PREFIXES = {"0.": "encoder.", "1.": "decoder."}  # fastai's, and ours


def save_pretrained(model: LanguageModel, vocabulary: Vocabulary, directory: Path) -> None:
    directory.mkdir()
    theirs = {ours: prefix for prefix, ours in _PREFIXES.items()}
    weights = {theirs[name[:8]] + name[8:]: value for name, value in snapshot(model).items()}
    save_file(weights, directory / "weights.safetensors")
    write_json(directory / "vocabulary.json", vocabulary.words)


def load_pretrained(model: LanguageModel, vocabulary: Vocabulary, folder: str, direction: Direction) -> None:
    """Start `model` from the pretrained one of this direction, if there is one. New words get the mean vector."""
    from fastai.text.learner import clean_raw_keys, match_embeds

    if (files := _files(folder).get(direction)) is None:
        return
    try:
        weights, words = _read_weights(files[0]), _read_words(files[1])
        weights = match_embeds(clean_raw_keys(weights), words, vocabulary.words)
    except Exception as error:  # torch, safetensors and pickle each have errors of their own
        raise ClausuleError(
            f"{files[0].parent} holds no fastai language model that can be read safely ({type(error).__name__}). "
            "Give the state dictionary of an AWD-LSTM, and its vocabulary as a plain list of words."
        ) from error
    renamed = {_PREFIXES.get(name[:2], name[:2]) + name[2:]: value for name, value in weights.items()}
    renamed.setdefault("decoder.decoder.bias", torch.zeros(len(vocabulary.words)))
    try:
        model.load_state_dict(renamed)
    except RuntimeError as error:
        hidden = [value.shape[1] for name, value in sorted(weights.items()) if name.endswith("weight_hh_l0_raw")]
        raise ClausuleError(
            f"The language model in {files[0].parent} has embedding_size {weights['0.encoder.weight'].shape[1]}, "
            f"hidden_size {hidden[0] if hidden else 0} and {len(hidden)} layers. Give the ULMFiT model those settings."
        ) from error


def revision_of(settings: UlmfitSettings) -> str:
    """A digest of the pretrained files, after checking that they fit the settings."""
    if settings.pretrained is None:
        return ""
    vocabulary = Vocabulary(SPECIAL_WORDS)
    for direction in DIRECTIONS:
        model = LanguageModel(new_encoder(len(vocabulary.words), settings))
        load_pretrained(model, vocabulary, settings.pretrained, direction)
    return files_fingerprint([path for files in _files(settings.pretrained).values() for path in files])


def _files(name: str) -> dict[Direction, tuple[Path, Path]]:
    """Weights and vocabulary by direction. Files in the folder itself are a forward model."""
    root = Path(name).expanduser()
    folders = {way: root / way for way in DIRECTIONS if (root / way).is_dir()} or {DIRECTIONS[0]: root}
    found = {}
    for direction, folder in folders.items():
        weights, words = ([*folder.glob(one), *folder.glob(other)] for one, other in _PATTERNS)
        if len(weights) != 1 or len(words) != 1:
            raise ClausuleError(
                f"{folder} must hold one file of weights (.pth or .safetensors) and one vocabulary (.pkl or .json). "
                "Check 'pretrained', or make a language model with `kedro run --pipeline=pretrain_ulmfit`."
            )
        found[direction] = (weights[0], words[0])
    return found


_PATTERNS = [("*.pth", "*.safetensors"), ("*.pkl", "*.json")]


def _read_weights(path: Path) -> dict[str, torch.Tensor]:
    saved = load_file(path) if path.suffix == ".safetensors" else torch.load(path, "cpu", weights_only=True)
    return dict(saved.get("model", saved))  # `Learner.save` puts the optimiser beside it


def _read_words(path: Path) -> list[str]:
    return list(read_json(path) if path.suffix == ".json" else _PlainData(io.BytesIO(path.read_bytes())).load())


class _PlainData(pickle.Unpickler):
    """fastai pickles its vocabulary. A list of strings needs no class or function, so none is allowed."""

    def find_class(self, module: str, name: str) -> Any:
        raise pickle.UnpicklingError(f"{module}.{name} is no plain data")
