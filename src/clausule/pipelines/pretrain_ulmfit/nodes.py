from pathlib import Path
from typing import Any

from clausule.config import Config
from clausule.documents.collections import texts_in
from clausule.errors import ClausuleError
from clausule.models.registry import code_fingerprint
from clausule.models.settings import UlmfitSettings
from clausule.storage import Recipe, fingerprint


def pretrain_language_model(texts: Path, parameters: dict[str, Any]) -> Recipe:
    from clausule.models.ulmfit.pretraining import pretrain, take_paragraphs  # imports fastai

    config = Config.parse(parameters)
    settings = config.pretrain_ulmfit
    model = config.models.get(settings.model)
    if not isinstance(model, UlmfitSettings):
        raise ClausuleError(f"pretrain_ulmfit.model is '{settings.model}'. Name an entry of 'models' of kind ulmfit.")
    paragraphs = take_paragraphs(texts_in(texts), settings.max_tokens)
    shape = model.model_dump(exclude={"pretrained", "language_model", "classifier"})
    key = fingerprint(paragraphs, settings.model_dump(), shape, config.seed, code_fingerprint(model.kind))
    return Recipe(key, lambda directory: pretrain(paragraphs, settings, model, config.seed, directory))
