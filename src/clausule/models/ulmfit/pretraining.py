"""Pretrain ULMFiT's language model, in both directions, on unlabelled text."""

import logging
import math
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import torch
from tqdm.auto import tqdm

from clausule.errors import ClausuleError
from clausule.models.settings import PretrainingSettings, UlmfitSettings
from clausule.models.ulmfit.loaders import NextWordLoader
from clausule.models.ulmfit.network import LanguageModel, new_encoder
from clausule.models.ulmfit.pretrained import save_pretrained
from clausule.models.ulmfit.training import train_stages
from clausule.models.ulmfit.vocabulary import DIRECTIONS, SPECIAL_WORDS, Vocabulary, tokenize

WATCHED_EVERY = 50  # paragraphs

logger = logging.getLogger(__name__)


def take_paragraphs(texts: Iterable[str], max_tokens: int) -> list[str]:
    """The first paragraphs, up to a number of tokens. Later texts are never read."""
    paragraphs: list[str] = []
    for paragraph in (line for text in texts for line in text.splitlines() if line.strip()):
        paragraphs.append(paragraph)
        if (max_tokens := max_tokens - len(tokenize(paragraph))) <= 0:
            break
    if len(paragraphs) < 2:
        raise ClausuleError("There is too little text to pretrain on. Add documents to pretrain_ulmfit.path.")
    return paragraphs


def pretrain(
    paragraphs: list[str], settings: PretrainingSettings, model: UlmfitSettings, seed: int, directory: Path
) -> None:
    counts = Counter(word for paragraph in paragraphs for word in tokenize(paragraph) if word not in SPECIAL_WORDS)
    vocabulary = Vocabulary(SPECIAL_WORDS + [word for word, _ in counts.most_common(settings.vocabulary_size)])
    for direction in DIRECTIONS:
        torch.manual_seed(seed)
        texts = [vocabulary.encode(paragraph, direction, settings.max_tokens) for paragraph in paragraphs]
        learned = [text for position, text in enumerate(texts) if position % WATCHED_EVERY]
        first, second = (
            NextWordLoader(each, model.batch_size, model.sequence_length) for each in (learned, texts[::WATCHED_EVERY])
        )
        network = LanguageModel(new_encoder(len(vocabulary.words), model))
        with tqdm(total=sum(stage.epochs for stage in settings.stages), desc=direction, disable=None) as progress:
            history = train_stages(network, (first, second), settings.stages, model, progress)
        logger.info("The %s language model has perplexity %.0f.", direction, math.exp(history[-1]["validation_loss"]))
        save_pretrained(network, vocabulary, directory / direction)
