"""Find a checkpoint, and load its tokenizer and encoder."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi, snapshot_download
from tokenizers import Tokenizer

from clausule.errors import ClausuleError
from clausule.models.settings import TransformerSettings
from clausule.models.transformer.tokens import SequenceEncoder
from clausule.storage import files_fingerprint, read_json

# For each family, how many positions it reserves.
RESERVED_POSITIONS = {"bert": 0, "roberta": 2, "xlm-roberta": 2, "camembert": 2}
_SMALL_FILES = ["config.json", "tokenizer*", "special_tokens_map.json", "added_tokens.json", "vocab.*", "merges.txt"]
_WEIGHTS = ["model.safetensors", "pytorch_model.bin"]


def locate(settings: TransformerSettings) -> Path:
    """The checkpoint's folder. The network is used only if it has not been downloaded before."""
    name = settings.checkpoint
    folder = Path(name).expanduser()
    if not folder.is_dir():
        folder = _cached(name, settings.revision) or _download(name, settings.revision)
    if not _is_complete(folder):
        raise ClausuleError(
            f"The checkpoint '{name}' lacks config.json, a tokenizer or {' or '.join(_WEIGHTS)}. "
            "Give a folder that save_pretrained wrote for both the model and its tokenizer."
        )
    config = read_json(folder / "config.json")
    if config.get("model_type") not in RESERVED_POSITIONS:
        raise ClausuleError(
            f"The checkpoint '{name}' is of type '{config.get('model_type')}'. "
            f"Choose one of the types {', '.join(RESERVED_POSITIONS)}."
        )
    used = config["num_hidden_layers"] if settings.used_layers == "all" else settings.used_layers
    trained = 0 if settings.trained_layers == "all" else settings.trained_layers
    if not trained <= used <= config["num_hidden_layers"]:
        raise ClausuleError(
            f"The checkpoint '{name}' has {config['num_hidden_layers']} layers, too few for used_layers "
            f"{settings.used_layers} with trained_layers {settings.trained_layers}. Lower them, or use 'all'."
        )
    return folder


def revision_of(settings: TransformerSettings) -> str:
    """The commit of a download, or a digest of a local folder."""
    folder = locate(settings)
    if Path(settings.checkpoint).expanduser().is_dir():
        return files_fingerprint([path for path in folder.iterdir() if path.is_file()])
    return folder.name


def _is_complete(folder: Path) -> bool:
    needs = [["config.json"], ["tokenizer.json", "vocab.txt", "vocab.json"], _WEIGHTS]
    return all(any((folder / name).exists() for name in names) for names in needs)


def _cached(name: str, revision: str) -> Path | None:
    try:
        folder = Path(snapshot_download(name, revision=revision, allow_patterns="config.json", local_files_only=True))
    except (OSError, ValueError):
        return None
    return folder if _is_complete(folder) else None


def _download(name: str, revision: str) -> Path:
    try:
        available = HfApi().list_repo_files(name, revision=revision)
        weights = [file for file in _WEIGHTS if file in available][:1]
        return Path(snapshot_download(name, revision=revision, allow_patterns=_SMALL_FILES + weights))
    except Exception as error:  # the hub passes on the errors of whichever HTTP client it uses
        raise ClausuleError(
            f"The checkpoint '{name}' is not a folder and could not be downloaded from huggingface.co "
            f"({type(error).__name__}). Check its name and the connection, or set 'checkpoint' to a local folder."
        ) from error


def load_encoder(settings: TransformerSettings) -> Any:
    """The pretrained model, with fresh weights and without its unused upper layers."""
    from transformers import AutoModel
    from transformers.utils import logging

    from clausule.models.device import best_device

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    model = AutoModel.from_pretrained(
        locate(settings),
        dtype="float32",
        add_pooling_layer=False,
        # On a CPU the fused attention's backward pass takes longer than all matrix products together.
        attn_implementation="eager" if best_device().type == "cpu" else "sdpa",
        hidden_dropout_prob=settings.dropout,
        attention_probs_dropout_prob=settings.dropout,
    )
    if settings.used_layers != "all":
        model.encoder.layer = model.encoder.layer[: settings.used_layers]
    return model


def load_sequence_encoder(settings: TransformerSettings) -> SequenceEncoder:
    folder = locate(settings)
    config = read_json(folder / "config.json")
    # Not the tokenizer's own limit: RobBERT states none.
    positions = config["max_position_embeddings"] - RESERVED_POSITIONS[config["model_type"]]
    saved_at = max(path.stat().st_mtime_ns for path in folder.iterdir())
    return SequenceEncoder(_tokenizer(folder, saved_at), min(settings.max_tokens, positions))


@lru_cache(maxsize=1)
def _tokenizer(folder: Path, saved_at: int) -> Tokenizer:
    from transformers import AutoTokenizer

    return AutoTokenizer.from_pretrained(folder).backend_tokenizer
