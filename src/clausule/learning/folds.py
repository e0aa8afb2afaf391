"""Level 1: one model for each fold, with its probabilities for the rows that it did not see."""

import logging
import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from pydantic import TypeAdapter

from clausule.errors import ClausuleError
from clausule.learning.labelled import records_of
from clausule.learning.partitions import TEST
from clausule.learning.settings import LabelSettings
from clausule.models.contract import Examples, Floats, LabelSet, Member
from clausule.models.registry import code_fingerprint, make_member
from clausule.models.settings import ModelSettings, TransformerSettings, UlmfitSettings
from clausule.storage import Artifact, Recipe, fingerprint

PROBABILITIES = "probabilities.parquet"
CLASS_PREFIX = "p:"  # keeps a class called "row" apart from the column

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Plan:
    """All that decides what a model learns, apart from the data."""

    name: str
    settings: dict[str, Any]
    seed: int
    code: str
    revision: str

    @classmethod
    def of(cls, name: str, settings: ModelSettings, seed: int) -> "Plan":
        revision = ""
        if isinstance(settings, TransformerSettings):
            from clausule.models.transformer.checkpoint import revision_of

            revision = revision_of(settings)
        elif isinstance(settings, UlmfitSettings) and settings.pretrained is not None:
            from clausule.models.ulmfit import pretrained

            revision = pretrained.revision_of(settings)
        return cls(name, settings.model_dump(), seed, code_fingerprint(settings.kind), revision)

    def member(self, fold: int = 0, shared: Path | None = None, title: str = "") -> Member:
        settings: ModelSettings = TypeAdapter(ModelSettings).validate_python(self.settings)
        return make_member(settings, seed=self.seed + 100 * fold, shared=shared, name=title or self.name)


class FoldData:
    """The partitioned clauses, as level 1 sees them. Test labels play no part in anything here."""

    def __init__(self, clauses: pd.DataFrame, settings: LabelSettings) -> None:
        self.clauses, self.settings = clauses, settings
        self.records = records_of(clauses)
        self.fold = clauses["fold"].to_numpy()
        self.folds = int(self.fold.max()) + 1
        self.training = np.flatnonzero(self.fold != TEST)
        self.test = np.flatnonzero(self.fold == TEST)

    @cached_property
    def labels(self) -> LabelSet:
        classes = set(self.clauses["label"].iloc[self.training])
        if classes & set(self.settings.deadlines):
            classes |= set(self.settings.deadlines)  # a deadline is read, so it needs no example of its own
        return LabelSet.of(sorted(classes), self.settings.topic_separator, self.settings.loss_weights)

    def examples(self, rows: np.ndarray) -> Examples:
        table = self.clauses.iloc[rows]
        targets = pd.Index(self.labels.classes).get_indexer(table["label"])
        return Examples([self.records[row] for row in rows], targets, table["document"].tolist(), self.labels)

    def learned_by(self, fold: int) -> np.ndarray:
        return np.flatnonzero((self.fold != TEST) & (self.fold != fold))

    def unseen_by(self, fold: int) -> np.ndarray:
        """The fold's own rows, then the test rows."""
        return np.concatenate([np.flatnonzero(self.fold == fold), self.test])

    def fingerprint(self, plan: Plan, fold: int) -> str:
        examples = self.examples(self.learned_by(fold))
        learned = [examples.records, examples.targets.tolist(), examples.documents, asdict(self.labels)]
        unseen = [self.records[row] for row in self.unseen_by(fold)]
        return fingerprint(asdict(plan), fold, learned, unseen, len(self.test))


def shared_recipe(clauses: pd.DataFrame, plan: Plan) -> Recipe:
    records, member = sorted(set(records_of(clauses))), plan.member()
    texts = [record.marked for record in records] if member.shared_depends_on() else []
    return Recipe(_shared_by(plan) + fingerprint(texts), lambda directory: member.share(records, directory))


def _shared_by(plan: Plan) -> str:
    """Shared work is looked up by text, so it serves any rows as long as this part of its fingerprint holds."""
    return fingerprint(plan.code, plan.revision, plan.member().shared_depends_on())


def fold_recipe(data: FoldData, plan: Plan, shared: Artifact, fold: int, title: str = "") -> Recipe:
    if not (shared.fingerprint or "").startswith(_shared_by(plan)):
        raise stale(f"The shared work of '{plan.name}'")
    key, title = data.fingerprint(plan, fold), f"{title or plan.name} fold {fold + 1} of {data.folds}"

    def build(directory: Path) -> None:
        started = time.monotonic()
        member = plan.member(fold, shared.directory, title).fit(data.examples(data.learned_by(fold)))
        member.save(directory)
        unseen = [data.records[row] for row in data.unseen_by(fold)]
        columns = [CLASS_PREFIX + name for name in data.labels.classes]
        is_cut = member.is_cut(unseen)
        tables = [
            pd.DataFrame(values.astype(np.float32), columns=columns).assign(part=part, is_cut=is_cut)
            for part, values in member.predict_parts(unseen).items()
        ]
        pd.concat(tables).assign(fold=fold, fingerprint=key).to_parquet(directory / PROBABILITIES, index=False)
        seconds = time.monotonic() - started
        left = seconds * (data.folds - fold - 1)
        logger.info("Trained %s in %.0f s; about %.1f min to go for this model.", title, seconds, left / 60)

    return Recipe(key, build)


def gather(data: FoldData, folds: Sequence[Artifact]) -> pd.DataFrame:
    """All folds' probabilities in one table, with each row's position in the input."""
    tables = []
    for fold, artifact in enumerate(folds):
        table, rows = pd.read_parquet(artifact.directory / PROBABILITIES), data.clauses.iloc[data.unseen_by(fold)]
        parts = table["part"].nunique()
        if len(table) != parts * len(rows):
            raise stale(f"The fold in {artifact.directory}")
        tables.append(table.assign(row=np.tile(rows["row"], parts), is_test=np.tile(rows["fold"] == TEST, parts)))
    return pd.concat(tables, ignore_index=True)


@dataclass(frozen=True)
class Predictions:
    """One model's probabilities, in the order of `FoldData.training` and `FoldData.test`."""

    out_of_fold: Floats
    test: Floats  # by fold, row and class

    @classmethod
    def read(cls, table: pd.DataFrame, data: FoldData, plan: Plan) -> dict[str, "Predictions"]:
        """The member under its own name, and its parts if it has several. Refuses what is out of date."""
        expected = {(fold, data.fingerprint(plan, fold)) for fold in range(data.folds)}
        if set(zip(table["fold"], table["fingerprint"], strict=True)) != expected:
            raise stale(f"A fold of '{plan.name}'")
        parts = {f"{plan.name}_{name}": cls._of(rows, data) for name, rows in table.groupby("part", sort=False)}
        mean = cls(
            *(np.mean([getattr(each, side) for each in parts.values()], axis=0) for side in ("out_of_fold", "test"))
        )
        return {plan.name: mean} | (parts if len(parts) > 1 else {})

    @classmethod
    def _of(cls, table: pd.DataFrame, data: FoldData) -> "Predictions":
        values = table[[CLASS_PREFIX + name for name in data.labels.classes]].to_numpy(dtype=float)
        is_test = table["is_test"].to_numpy()
        out_of_fold = np.empty_like(values[~is_test])
        out_of_fold[np.argsort(data.fold[data.training], kind="stable")] = values[~is_test]
        return cls(out_of_fold, values[is_test].reshape(data.folds, len(data.test), values.shape[1]))


def read_members(
    data: FoldData, plans: Mapping[str, Any], tables: Sequence[pd.DataFrame]
) -> dict[str, dict[str, Predictions]]:
    """For the member of each table, what `Predictions.read` gives."""
    names = [table["model"].iat[0] for table in tables]
    return {name: Predictions.read(table, data, Plan(**plans[name])) for name, table in zip(names, tables, strict=True)}


def stale(what: str, command: str = "kedro run --pipeline=train_level1") -> ClausuleError:
    return ClausuleError(
        f"{what} was made from other data, settings or code than the current ones. "
        f"Run `{command}` first, with the same --env and --params."
    )
