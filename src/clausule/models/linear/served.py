"""The linear model in use."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.sparse import hstack

from clausule.clauses.records import Record
from clausule.models.contract import Floats
from clausule.models.linear.features import count_characters, count_features, count_words, words_of
from clausule.models.linear.weights import LinearWeights


class ServedLinear:
    def __init__(self, directory: Path) -> None:
        self.folds = [LinearWeights.load(fold) for fold in sorted(directory.glob("fold_*"))]

    def predict_folds(self, records: Sequence[Record]) -> Floats:
        counts = count_features(records, self.folds[0].vocabularies)
        return np.stack([fold.predict_proba(counts) for fold in self.folds])

    def is_cut(self, records: Sequence[Record]) -> list[bool]:
        return [False] * len(records)

    def weighty_words(self, texts: Sequence[str], targets: Sequence[int], limit: int = 4) -> list[list[str]]:
        """For each text, its words that argue most for the given class."""
        distinct = sorted({word for text in texts for word in words_of(text)})
        alone = [[word] for word in distinct]
        counts = {"words": count_words(alone)}
        if "characters" in self.folds[0].vocabularies:
            counts["characters"] = count_characters(alone)
        scores = sum(
            fold.scores(hstack([fold.vocabularies[name].tf_idf(counts[name]) for name in counts], format="csr"))
            for fold in self.folds
        )
        score_of = dict(zip(distinct, np.asarray(scores), strict=True))

        def best(text: str, target: int) -> list[str]:
            ranked = sorted(dict.fromkeys(words_of(text)), key=lambda word: -score_of[word][target])[:limit]
            return [word for word in ranked if score_of[word][target] > max(0, score_of[ranked[0]][target] / 5)]

        return [best(text, target) for text, target in zip(texts, targets, strict=True)]
