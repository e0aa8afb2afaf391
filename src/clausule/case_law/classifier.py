"""The saved classifier of rulings. It needs no network, and imports no torch or Kedro."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import softmax

from clausule.case_law.cleaning import Cleaner
from clausule.case_law.cues import Cues
from clausule.case_law.hits import Hit, Scanner
from clausule.case_law.references import Statutes
from clausule.case_law.settings import CaseLawSettings, Method
from clausule.case_law.views import record_of
from clausule.errors import ClausuleError
from clausule.models.contract import Floats
from clausule.models.registry import open_served
from clausule.storage import fingerprint, last_complete, read_json

DEFAULT_DIRECTORY = "data/06_models/case_law_classifier"
FORMAT_VERSION = 1
MANIFEST, METHOD_FILE, STATUTES, METHODS = "case_law.json", "method.json", "statutes", "methods"
# A model that had no example of an area must not be able to rule it out.
DOUBT = 0.1
MAX_EVIDENCE = 5


@dataclass(frozen=True)
class Answer:
    label: str
    confidence: float
    runner_up: str
    low_content: bool
    evidence: str


class ServedMethod:
    def __init__(self, directory: Path) -> None:
        description = read_json(directory / METHOD_FILE)
        self.method = Method(**description["method"])
        self.fold_of: dict[str, int] = description["fold_of"]
        self.member = open_served(description["kind"], directory)

    def predict_proba(self, texts: Sequence[str], hits: Sequence[Sequence[Hit]]) -> Floats:
        """The mean of the folds. A training text goes to the fold that never saw it, so it can be corrected."""
        by_fold = self.member.predict_folds([record_of(*each, self.method) for each in zip(texts, hits, strict=True)])
        probabilities = by_fold.mean(axis=0)
        for row, text in enumerate(texts):
            if (fold := self.fold_of.get(fingerprint(text))) is not None:
                probabilities[row] = by_fold[fold, row]
        return probabilities


class RulingClassifier:
    def __init__(self, directory: str | os.PathLike[str] = DEFAULT_DIRECTORY) -> None:
        folder = last_complete(Path(directory))
        if not (folder / MANIFEST).is_file():
            raise ClausuleError(
                f"There is no classifier of rulings in {folder}. Make one with `kedro run --pipeline=case_law`."
            )
        try:
            manifest = read_json(folder / MANIFEST)
            if manifest["format_version"] > FORMAT_VERSION:
                raise ClausuleError(f"The classifier in {folder} is of a later release. Upgrade clausule.")
            settings = CaseLawSettings(**manifest["settings"])
            self.methods = [ServedMethod(folder / METHODS / method.name) for method in settings.methods]
            statutes = Statutes.load(folder / STATUTES)
        except ClausuleError:
            raise
        except Exception as error:  # ONNX Runtime and tokenizers raise plain exceptions
            raise ClausuleError(
                f"The classifier in {folder} is incomplete or damaged ({type(error).__name__}). "
                "Copy the whole folder again."
            ) from error
        self.areas = settings.area_names
        self.scanner, self.cleaner = Scanner(settings.areas, statutes), Cleaner(settings.cleaning)
        self.cues = Cues(settings.areas, settings.cues)

    def predict(self, texts: Iterable[str]) -> list[Answer]:
        """An answer for each ruling's text."""
        texts = [texts] if isinstance(texts, str) else list(texts)
        return self.answers(texts, [self.scanner.scan(text) for text in texts])

    def answers(self, texts: Sequence[str], hits: Sequence[Sequence[Hit]]) -> list[Answer]:
        """For texts that were scanned already."""
        if not texts:
            return []
        scores = self.cues.settings.weight * np.log([self.cues.probabilities(each) for each in hits])
        opinions = {each.method: each.predict_proba(texts, hits) for each in self.methods}
        for method, probabilities in opinions.items():
            scores += method.weight * np.log((1 - DOUBT) * probabilities + DOUBT / len(self.areas))
        answers = []
        for row, probabilities in enumerate(softmax(scores, axis=1)):
            best, second = np.argsort(-probabilities, kind="stable")[:2]
            evidence = _quotes(texts[row], [hit for hit in hits[row] if hit.area == self.areas[best]])
            evidence += [f"{method.name} model {given[row, best]:.2f}" for method, given in opinions.items()]
            answers.append(
                Answer(
                    label=self.areas[best],
                    confidence=round(float(probabilities[best]), 4),
                    runner_up=self.areas[second],
                    low_content=bool(self.cleaner.drop_reason(texts[row])),
                    evidence="; ".join(evidence),
                )
            )
        return answers


def _quotes(text: str, hits: Sequence[Hit]) -> list[str]:
    """The first wording of each name, statute and term, in that order, with how often it occurs."""
    mentions: dict[str, list[Hit]] = {}
    for kind in ("name", "reference", "term"):
        for hit in hits:
            if hit.kind == kind:
                mentions.setdefault(hit.key, []).append(hit)
    quotes = [f"“{' '.join(text[own[0].start : own[0].end].split())}” ({len(own)}×)" for own in mentions.values()]
    return quotes[:MAX_EVIDENCE] or ["no word or statute of this area"]
