import logging
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeAlias

import pandas as pd

from clausule.case_law import gold as gold_labels
from clausule.case_law import keyword_review, packaging, report, scoring, topics, training
from clausule.case_law.archive import Archive, archive_recipe
from clausule.case_law.classifier import RulingClassifier
from clausule.case_law.settings import CaseLawSettings
from clausule.case_law.weak_labels import SOURCES, weak_labels
from clausule.documents.tables import Row
from clausule.learning.evaluation import ENSEMBLE
from clausule.learning.folds import Plan
from clausule.learning.settings import EvaluationSettings
from clausule.storage import Artifact, Recipe

logger = logging.getLogger(__name__)

Table: TypeAlias = pd.DataFrame


def plan_methods(settings: CaseLawSettings, seed: int) -> dict[str, Any]:
    """Finds every checkpoint, so that a missing one stops the run before the rulings are read."""
    return {each.name: asdict(Plan.of(each.name, settings.models[each.model], seed)) for each in settings.methods}


def read_rulings(path: Path, settings: CaseLawSettings, plans: dict[str, Any]) -> Recipe:
    return archive_recipe(path, settings)


def label_weakly(rulings: Artifact, settings: CaseLawSettings) -> tuple[Table, Table, Table]:
    archive = Archive(rulings.directory)
    index, skipped = archive.index(), archive.skipped()
    is_kept = index["dropped"] == ""
    weak = weak_labels(archive.rulings(index.loc[is_kept, "id"]), settings)
    if len(skipped):
        logger.warning(
            "Skipped %d files or rows; skipped.csv lists them. The first: %s", len(skipped), skipped.iat[0, 1]
        )
    labelled = ", ".join(f"{sum(weak[source] != '')} by {source}" for source in SOURCES)
    logger.info("Read %d rulings and kept %d for training. Weak labels: %s.", len(index), len(weak), labelled)
    return weak, index.loc[~is_kept, ["id", "words", "dropped"]].rename(columns={"dropped": "reason"}), skipped


def match_gold(rows: list[Row], rulings: Artifact, settings: CaseLawSettings) -> Table:
    return gold_labels.tidy_gold(rows, Archive(rulings.directory).index()["id"].tolist(), settings.area_names)


def hold_out(weak: Table, gold: Table, settings: CaseLawSettings) -> Table:
    """The rulings that may be learned from. Of the gold, only the ids are read."""
    return weak[~weak["id"].isin(gold["id"])] if settings.training.hold_out_gold else weak


def sample(rulings: Artifact, weak: Table, settings: CaseLawSettings, seed: int, *, method: str) -> Table:
    return training.training_set(Archive(rulings.directory), weak, settings.method(method), settings, seed)


def share(table: Table, plans: dict[str, Any], settings: CaseLawSettings, *, method: str) -> Recipe:
    return training.sharing_recipe(table, Plan(**plans[method]), settings)


def train_fold(
    table: Table, plans: dict[str, Any], settings: CaseLawSettings, shared: Artifact, *, method: str, fold: int
) -> Recipe:
    return training.training_recipe(table, Plan(**plans[method]), shared, fold, settings)


def self_train(table: Table, plans: dict[str, Any], settings: CaseLawSettings, *folds: Artifact, method: str) -> Table:
    return training.self_train(table, Plan(**plans[method]), folds, settings)


def export(table: Table, plans: dict[str, Any], settings: CaseLawSettings, *folds: Artifact, method: str) -> Recipe:
    return packaging.method_recipe(table, Plan(**plans[method]), folds, settings)


def package(settings: CaseLawSettings, *methods: Artifact) -> Recipe:
    return packaging.classifier_recipe(_by_name(methods, settings), settings)


def predict(rulings: Artifact, classifier: Artifact) -> Table:
    return scoring.label_archive(Archive(rulings.directory), RulingClassifier(classifier.directory))


def find_topics(
    rulings: Artifact, weak: Table, gold: Table, settings: CaseLawSettings, seed: int
) -> tuple[Table, Table]:
    return topics.model_topics(Archive(rulings.directory), weak, gold["id"].tolist(), settings, seed)


def review_keywords(
    rulings: Artifact, weak: Table, predictions: Table, gold: Table, settings: CaseLawSettings, seed: int
) -> tuple[Table, Table, Table]:
    archive, judge = Archive(rulings.directory), keyword_review.Judge(predictions, gold)
    return (
        keyword_review.source_table(weak, judge),
        keyword_review.keyword_table(archive, weak, judge, settings),
        keyword_review.suggest_keywords(archive, weak, judge, settings, seed),
    )


def offer_sample(rulings: Artifact, predictions: Table, settings: CaseLawSettings, seed: int) -> bytes:
    chosen = gold_labels.choose_sample(predictions, settings, seed)
    return gold_labels.sample_sheet(Archive(rulings.directory), chosen, settings.area_names)


def score(
    rulings: Artifact,
    gold: Table,
    predictions: Table,
    by_topics: Table,
    settings: CaseLawSettings,
    evaluation: EvaluationSettings,
    *methods: Artifact,
) -> tuple[Table, Table, Table, Table]:
    given = {"lda": by_topics, ENSEMBLE: predictions}
    answers = scoring.gold_answers(Archive(rulings.directory), gold, _by_name(methods, settings), given, settings)
    scores, by_area = scoring.score(gold, answers, evaluation.resamples)
    if len(gold):
        logger.info("Accuracy on %d gold labels: %.3f.", len(gold), scores["accuracy"].iat[-1])
    return answers, scores, by_area, scoring.confusion_table(gold, answers)


def write_report(rulings: Artifact, settings: CaseLawSettings, **inputs: Any) -> tuple[str, Table]:
    methods = {each.name: inputs.pop(f"method_{each.name}") for each in settings.methods}
    page = report.report_page(Archive(rulings.directory).index(), methods, settings, **inputs)
    return page, report.curve_table(methods)


def _by_name(methods: tuple[Artifact, ...], settings: CaseLawSettings) -> dict[str, Artifact]:
    return {method.name: artifact for method, artifact in zip(settings.methods, methods, strict=True)}
