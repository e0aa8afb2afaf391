"""A fitted linear model: its vocabularies and coefficients, as plain arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from scipy.sparse import csr_array, hstack
from scipy.special import softmax

from clausule.models.contract import Floats, Integers
from clausule.models.linear.features import Counts
from clausule.storage import read_json, write_json

CONTEXT = ("heading", "lead_in", "neighbours")


@dataclass(frozen=True)
class Vocabulary:
    keys: Integers
    idf: Floats
    weight: float

    @classmethod
    def fit(cls, counts: Counts, weight: float, min_rows: int) -> Self:
        rows = np.bincount(counts.matrix.indices, minlength=len(counts.keys))
        kept = rows >= min_rows
        idf = 1 + np.log((1 + counts.matrix.shape[0]) / (1 + rows[kept]))
        return cls(counts.keys[kept], idf.astype(np.float32), weight)

    def tf_idf(self, counts: Counts) -> csr_array:
        height = counts.matrix.shape[0]
        if not len(self.keys):
            return csr_array((height, 0), dtype=np.float32)
        nearest = np.searchsorted(self.keys, counts.keys).clip(max=len(self.keys) - 1)
        idf = np.where(self.keys[nearest] == counts.keys, self.idf[nearest], np.float32(0))
        columns = counts.matrix.indices
        values = (1 + np.log(counts.matrix.data)) * idf[columns]
        return csr_array(
            (values, nearest.astype(np.int32)[columns], counts.matrix.indptr.astype(np.int32)),
            shape=(height, len(self.keys)),
        )

    def transform(self, counts: Counts) -> csr_array:
        """Rows of length `weight`."""
        matrix = self.tf_idf(counts)
        squares = csr_array((matrix.data**2, matrix.indices, matrix.indptr), shape=matrix.shape)
        matrix.data *= np.repeat(self.weight / np.sqrt(squares.sum(axis=1) + 1e-12), np.diff(matrix.indptr))
        return matrix


def design_matrix(vocabularies: dict[str, Vocabulary], counts: dict[str, Counts]) -> csr_array:
    return hstack([vocabulary.transform(counts[name]) for name, vocabulary in vocabularies.items()], format="csr")


@dataclass(frozen=True)
class LinearWeights:
    vocabularies: dict[str, Vocabulary]
    coefficients: Floats  # features by classes, in half precision
    intercepts: Floats
    has_bare_model: bool = False  # then the classes come twice: for records with context, and for those without

    def predict_proba(self, counts: dict[str, Counts]) -> Floats:
        scores = self.scores(design_matrix(self.vocabularies, counts)) + self.intercepts
        if self.has_bare_model:
            context = sum(np.diff(counts[name].matrix.indptr) for name in CONTEXT if name in counts)
            scores = np.where(np.reshape(context, (-1, 1)) > 0, *np.hsplit(scores, 2))
        return softmax(scores, axis=1)

    def scores(self, matrix: csr_array) -> Floats:
        """Reads only the coefficients of features that occur, so most of the file stays on disk."""
        used = np.zeros(matrix.shape[1], dtype=bool)
        used[matrix.indices] = True
        columns = (np.cumsum(used, dtype=np.int32) - 1)[matrix.indices]
        narrow = csr_array((matrix.data, columns, matrix.indptr), shape=(matrix.shape[0], int(used.sum())))
        return narrow @ self.coefficients[: len(used)][used].astype(np.float32)

    @classmethod
    def mean(cls, folds: Sequence["LinearWeights"]) -> Self:
        """One model over all the folds' features. A fold that lacks a feature gives it no weight."""
        vocabularies, blocks, starts = {}, [], [0] * len(folds)
        for name, first in folds[0].vocabularies.items():
            keys = np.unique(np.concatenate([fold.vocabularies[name].keys for fold in folds]))
            idf, owners = np.zeros((2, len(keys)), dtype=np.float32)
            block = np.zeros((len(keys), len(folds[0].intercepts)), dtype=np.float32)
            for number, fold in enumerate(folds):
                rows = keys.searchsorted(fold.vocabularies[name].keys)
                idf[rows] += fold.vocabularies[name].idf
                owners[rows] += 1
                block[rows] += fold.coefficients[starts[number] : starts[number] + len(rows)]
                starts[number] += len(rows)
            vocabularies[name] = Vocabulary(keys, idf / owners, first.weight)
            blocks.append((block / len(folds)).astype(np.float16))
        intercepts = np.mean([fold.intercepts for fold in folds], axis=0)
        return cls(vocabularies, np.vstack(blocks), intercepts, folds[0].has_bare_model)

    def save(self, directory: Path) -> None:
        blocks = {name: each.weight for name, each in self.vocabularies.items()}
        write_json(directory / "linear.json", {"blocks": blocks, "has_bare_model": self.has_bare_model})
        arrays: dict[str, Floats | Integers] = {"coefficients": self.coefficients, "intercepts": self.intercepts}
        for name, vocabulary in self.vocabularies.items():
            arrays |= {f"{name}_keys": vocabulary.keys, f"{name}_idf": vocabulary.idf}
        for name, array in arrays.items():
            np.save(directory / f"{name}.npy", array)

    @classmethod
    def load(cls, directory: Path) -> Self:
        def array(name: str) -> np.ndarray:
            return np.asarray(np.load(directory / f"{name}.npy", mmap_mode="r"))

        description = read_json(directory / "linear.json")
        vocabularies = {
            name: Vocabulary(array(f"{name}_keys"), array(f"{name}_idf"), weight)
            for name, weight in description["blocks"].items()
        }
        return cls(vocabularies, array("coefficients"), array("intercepts"), description["has_bare_model"])
