"""The saved triage model: its readers, keywords and weights in one folder, which needs no torch to use."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pandas as pd

from clausule.clauses.language import common_words, share_of
from clausule.clauses.records import Record
from clausule.errors import ClausuleError
from clausule.learning.folds import Plan
from clausule.models.contract import Floats
from clausule.models.registry import open_served
from clausule.regulations.corpus import matches_of
from clausule.regulations.passages import Selector
from clausule.regulations.settings import Reader, RegulationSettings, TextSettings
from clausule.regulations.triage import Triage, log_odds, with_keywords
from clausule.storage import Artifact, Recipe, fingerprint, last_complete, read_json, write_json

FORMAT_VERSION = 1
MANIFEST = "triage.json"
LANGUAGE_SAMPLE_CHARACTERS = 20_000
MIN_COMMON_WORD_RATIO = 0.4
SAMPLE_MARK = "INVENTED SAMPLE TEXT"


def model_recipe(
    triage: Triage,
    texts: pd.Series,
    keywords: list[str],
    settings: RegulationSettings,
    plans: Mapping[str, Plan],
    folds: Mapping[str, Sequence[Artifact]],
) -> Recipe:
    openings = texts.str[:LANGUAGE_SAMPLE_CHARACTERS]
    words = common_words(openings)
    manifest = {
        "format_version": FORMAT_VERSION,
        "readers": [reader.model_dump() for reader in settings.triage],
        "kinds": [settings.models[reader.model].kind for reader in settings.triage],
        "folds": settings.folds,
        "text": settings.text.model_dump(),
        "triage": asdict(triage),
        "keywords": keywords,
        "learned_from_sample": bool(texts.str.startswith(SAMPLE_MARK).any()),
        "common_words": words,
        "common_word_share": share_of(words, openings),
    }

    def build(directory: Path) -> None:
        for name, artifacts in folds.items():
            (directory / name).mkdir()
            plans[name].member().export([each.directory for each in artifacts], directory / name)
        write_json(directory / MANIFEST, manifest, indent=1)

    return Recipe(fingerprint(manifest, [each.fingerprint for own in folds.values() for each in own]), build)


class SavedModel:
    def __init__(self, directory: Path) -> None:
        directory = last_complete(directory)
        if not (directory / MANIFEST).is_file():
            raise ClausuleError(
                f"There is no saved triage model in {directory}. Train one on labelled regulations, "
                "without regulations.saved_model, or give the folder of one."
            )
        try:
            self._open(directory)
        except ClausuleError:
            raise
        except Exception as error:  # ONNX Runtime and tokenizers raise plain exceptions
            raise ClausuleError(
                f"The triage model in {directory} is incomplete or damaged ({type(error).__name__}). "
                "Copy the whole folder again."
            ) from error

    def _open(self, directory: Path) -> None:
        manifest = read_json(directory / MANIFEST)
        if manifest["format_version"] > FORMAT_VERSION:
            raise ClausuleError(f"The triage model in {directory} comes from a later release. Upgrade clausule.")
        self.keywords: list[str] = manifest["keywords"]
        self.learned_from_sample: bool = manifest["learned_from_sample"]
        self.text, self.triage = TextSettings(**manifest["text"]), Triage(**manifest["triage"])
        self.common_words, self.common_word_share = manifest["common_words"], manifest["common_word_share"]
        readers = [Reader(**each) for each in manifest["readers"]]
        kinds = zip(readers, manifest["kinds"], strict=True)
        self.members = [open_served(kind, directory / reader.name) for reader, kind in kinds]
        members = zip(readers, self.members, strict=True)
        self.selectors = [Selector(reader, self.text, member.is_cut) for reader, member in members]
        if any(len(member.predict_folds([Record("test")])) != manifest["folds"] for member in self.members):
            raise ValueError("A fold is missing.")

    def probabilities(self, documents: pd.DataFrame) -> Floats:
        rows = list(documents.itertuples())
        records = [[selector.record(row.text, matches_of(row)) for row in rows] for selector in self.selectors]
        return self.triage.probability(with_keywords(self._scores(records), documents["keyword_score"]))

    def weigh(self, passages: Sequence[str]) -> Floats:
        """How strongly each passage alone argues for relevance."""
        records = [[Record(selector.preprocess(passage)) for passage in passages] for selector in self.selectors]
        return np.array(self.triage.weights[:-1]) @ np.mean(self._scores(records), axis=2)

    def knows_language(self, text: str) -> bool:
        """False too for the gibberish that a PDF with a broken font gives."""
        share = share_of(self.common_words, [text[:LANGUAGE_SAMPLE_CHARACTERS]])
        return share >= MIN_COMMON_WORD_RATIO * self.common_word_share

    def _scores(self, records: Sequence[Sequence[Record]]) -> list[Floats]:
        return [log_odds(member.predict_folds(own)).T for member, own in zip(self.members, records, strict=True)]
