"""From weak labels to a method's training set and folds, and from one round of self-training to the next."""

import logging
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import pandas as pd

from clausule.case_law.archive import Archive
from clausule.case_law.cleaning import count_words
from clausule.case_law.settings import CaseLawSettings, Method, TrainingSettings
from clausule.case_law.views import TELLTALES, record_of
from clausule.learning.folds import FoldData, Plan, Predictions, fold_recipe, gather, shared_recipe
from clausule.learning.partitions import TEST
from clausule.learning.settings import LabelSettings
from clausule.models.contract import LabelSet
from clausule.storage import Artifact, Recipe, fingerprint

MIN_RULINGS_PER_FOLD = 2
UNTRAINED = "untrained"

logger = logging.getLogger(__name__)


def lot(name: str, purpose: str, seed: int) -> float:
    """A random number from 0 to 1 that stays with the ruling when others are added."""
    return int(fingerprint(name, purpose, seed)[:12], 16) / 16**12


def shuffled(table: pd.DataFrame, purpose: str, seed: int) -> pd.DataFrame:
    return table.iloc[np.argsort([lot(name, purpose, seed) for name in table["id"]], kind="stable")]


def choose_rulings(weak: pd.DataFrame, source: str, settings: CaseLawSettings, seed: int) -> pd.DataFrame:
    """`id` and `label`: a sample of the rulings that the source labels, then some of the rest for self-training."""
    training = settings.training
    weak = shuffled(weak, "sample", seed)

    def labelled_by(name: str) -> pd.DataFrame:
        rows = weak[weak[name] != ""]
        return rows.groupby(name).head(training.max_per_area) if training.max_per_area else rows

    rivals = [method.labels for method in settings.methods] if training.equal_size else []
    size = min([training.max_rulings, *(len(labelled_by(name)) for name in rivals)])
    rest = weak[weak[source] == ""].head(size // 2 if training.self_training_rounds else 0)
    return pd.concat([labelled_by(source).head(size), rest])[["id", source]].rename(columns={source: "label"})


def training_set(
    archive: Archive, weak: pd.DataFrame, method: Method, settings: CaseLawSettings, seed: int
) -> pd.DataFrame:
    """Rows as `FoldData` takes them. Those with no label yet are its test rows, so that each fold predicts them."""
    chosen = choose_rulings(weak, method.labels, settings, seed)
    label_of, rows = dict(zip(chosen["id"], chosen["label"], strict=True)), []
    for ruling in archive.rulings(label_of):
        label = label_of[ruling.id]
        is_masked = label and lot(ruling.id, "mask", seed) < settings.training.mask_share
        record = record_of(ruling.text, ruling.hits, method, TELLTALES[method.labels] if is_masked else ())
        is_excerpt = method.reads == "passages" or count_words(ruling.text) > method.max_words
        rows.append((ruling.id, fingerprint(ruling.text), label, record.text, record.heading, is_excerpt))
    table = pd.DataFrame(rows, columns=["id", "document", "label", "text", "heading", "is_excerpt"])
    # One text under two ids would otherwise be on both sides of a fold.
    table = shuffled(table.drop_duplicates("document"), "fold", seed).sort_values("label", kind="stable")
    dealt = np.arange(len(table)) % settings.training.folds
    known = table["label"] != ""
    return table.assign(has_weak_label=known, home=dealt, fold=np.where(known, dealt, TEST)).reset_index(drop=True)


def can_train(table: pd.DataFrame, settings: TrainingSettings) -> bool:
    labelled = table[table["fold"] != TEST]
    return len(labelled) >= MIN_RULINGS_PER_FOLD * max(settings.folds, 2) and labelled["label"].nunique() > 1


class RulingFolds(FoldData):
    """Every area is a class, with or without examples. A single fold learns from all rows."""

    def __init__(self, table: pd.DataFrame, settings: CaseLawSettings) -> None:
        super().__init__(as_clauses(table), LabelSettings())
        self.areas, self.min_per_area = settings.area_names, settings.training.min_per_area

    @cached_property
    def labels(self) -> LabelSet:
        return LabelSet.of(self.areas, separator="")

    def learned_by(self, fold: int) -> np.ndarray:
        rows = self.training if self.folds == 1 else super().learned_by(fold)
        by_area = pd.Series(rows).groupby(self.clauses["label"].to_numpy()[rows])
        repeats = [np.resize(own, self.min_per_area)[len(own) :] for _, own in by_area]
        return np.concatenate([rows, *repeats])

    def predictions(self, plan: Plan, folds: Sequence[Artifact]) -> Predictions:
        return Predictions.read(gather(self, folds), self, plan)[plan.name]


def as_clauses(table: pd.DataFrame) -> pd.DataFrame:
    context = dict.fromkeys(["marker", "lead_in", "previous", "following"], "")
    return table.assign(row=np.arange(len(table)), has_markers=True, **context)


def sharing_recipe(table: pd.DataFrame, plan: Plan, settings: CaseLawSettings) -> Recipe:
    if can_train(table, settings.training):
        return shared_recipe(as_clauses(table), plan)
    logger.warning(
        "'%s' is not trained: %d rulings of %d areas have a weak label, which is too few for %d folds.",
        *(plan.name, sum(table["label"] != ""), len(set(table["label"]) - {""}), settings.training.folds),
    )
    return Recipe(UNTRAINED, lambda directory: None)


def training_recipe(table: pd.DataFrame, plan: Plan, shared: Artifact, fold: int, settings: CaseLawSettings) -> Recipe:
    if shared.fingerprint == UNTRAINED:
        return Recipe(UNTRAINED, lambda directory: None)
    return fold_recipe(RulingFolds(table, settings), plan, shared, fold)


def self_train(table: pd.DataFrame, plan: Plan, folds: Sequence[Artifact], settings: CaseLawSettings) -> pd.DataFrame:
    """The table with labels for those of the rest that the folds are sure of."""
    if folds[0].fingerprint == UNTRAINED or not (table["fold"] == TEST).any():
        return table
    data = RulingFolds(table, settings)
    probabilities = data.predictions(plan, folds).test.mean(axis=0)
    is_sure = probabilities.max(axis=1) >= settings.training.self_training_confidence
    rows, table = data.test[is_sure], table.copy()
    table.loc[rows, "label"] = [data.areas[best] for best in probabilities[is_sure].argmax(axis=1)]
    table.loc[rows, "fold"] = table.loc[rows, "home"]
    logger.info("Self-training labelled %d of the %d other rulings for '%s'.", len(rows), len(data.test), plan.name)
    return table
