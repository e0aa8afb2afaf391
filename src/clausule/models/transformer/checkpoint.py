"""Find a checkpoint, and load its tokenizer and encoder."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi, snapshot_download
from tokenizers import Tokenizer

from clausule.errors import ClausuleError
from clausule.models.settings import TransformerSettings
from clausule.models.transformer.families import FAMILIES, Family, xlm_tokenizer
from clausule.models.transformer.tokens import SequenceEncoder
from clausule.storage import files_fingerprint, read_json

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
    _check_fit(settings, read_json(folder / "config.json"))
    return folder


def _check_fit(settings: TransformerSettings, config: dict[str, Any]) -> None:
    name, kind = settings.checkpoint, config.get("model_type")
    if kind not in FAMILIES:
        raise ClausuleError(f"The checkpoint '{name}' is of type '{kind}'. Choose one of {', '.join(FAMILIES)}.")
    if not FAMILIES[kind].has_bert_layers and (settings.trained_layers != "all" or settings.attention_window):
        raise ClausuleError(
            f"The checkpoint '{name}' is of type '{kind}'. Set its trained_layers to 'all', and no attention_window."
        )
    layers = config[FAMILIES[kind].layer_count]
    used = layers if settings.used_layers == "all" else settings.used_layers
    trained = 0 if settings.trained_layers == "all" else settings.trained_layers
    if not trained <= used <= layers:
        raise ClausuleError(
            f"The checkpoint '{name}' has {layers} layers, too few for used_layers "
            f"{settings.used_layers} with trained_layers {settings.trained_layers}. Lower them, or use 'all'."
        )


def family_of(settings: TransformerSettings) -> Family:
    return FAMILIES[read_json(locate(settings) / "config.json")["model_type"]]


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
    from clausule.models.transformer.longformer import convert_to_longformer

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    family = family_of(settings)
    options: dict[str, Any] = dict.fromkeys(family.dropouts, settings.dropout)
    if settings.used_layers != "all":
        options[family.layer_count] = settings.used_layers
    if family.has_bert_layers:
        # On a CPU the fused attention's backward pass takes longer than all matrix products together.
        options |= {
            "add_pooling_layer": False,
            "attn_implementation": "eager" if best_device().type == "cpu" else "sdpa",
        }
    model = AutoModel.from_pretrained(locate(settings), dtype="float32", **options)
    if window := settings.attention_window:
        convert_to_longformer(
            model, tokens=settings.max_tokens, window=window, reserved_positions=family.reserved_positions
        )
    return model


def load_sequence_encoder(settings: TransformerSettings) -> SequenceEncoder:
    folder, tokens = locate(settings), settings.max_tokens
    config = read_json(folder / "config.json")
    # Not the tokenizer's own limit: RobBERT states none. XLNet has no limit at all.
    if not settings.attention_window and config.get("max_position_embeddings", -1) > 0:
        tokens = min(tokens, config["max_position_embeddings"] - family_of(settings).reserved_positions)
    saved_at = max(path.stat().st_mtime_ns for path in folder.iterdir())
    return SequenceEncoder(_tokenizer(folder, config["model_type"], saved_at), tokens, settings.max_chunks)


@lru_cache(maxsize=1)
def _tokenizer(folder: Path, kind: str, saved_at: int) -> Tokenizer:
    from transformers import AutoTokenizer

    return xlm_tokenizer(folder) if kind == "xlm" else AutoTokenizer.from_pretrained(folder).backend_tokenizer
