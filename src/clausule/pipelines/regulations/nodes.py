import logging
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import pandas as pd

from clausule.datasets.regulations import Training
from clausule.learning.folds import shared_recipe, stale
from clausule.regulations import output, ranking, validation
from clausule.regulations.corpus import RELEVANT, describe, read_regulations
from clausule.regulations.dictionary import Dictionary, load_dictionary
from clausule.regulations.saved import SavedModel, model_recipe
from clausule.regulations.scores import score_table
from clausule.regulations.settings import Reader, RegulationSettings
from clausule.regulations.suggestions import suggest_keywords
from clausule.regulations.triage import fit_triage, out_of_fold
from clausule.regulations.validation import ReaderPlan
from clausule.storage import Artifact, Recipe

Plans = dict[str, Any]

logger = logging.getLogger(__name__)


def read(source: Path, settings: RegulationSettings) -> tuple[pd.DataFrame, list[str]]:
    keyword_file = Path(settings.keywords).expanduser() if settings.keywords else None
    if settings.saved_model:
        model = SavedModel(Path(settings.saved_model).expanduser())
        dictionary, text = Dictionary(model.keywords), model.text
        if keyword_file and load_dictionary(keyword_file).keywords != model.keywords:
            logger.warning("The saved model keeps its own keywords. Train again to use those of %s.", keyword_file)
    else:
        dictionary, text = load_dictionary(keyword_file), settings.text
    return describe(read_regulations(source, keyword_file), dictionary, text.chemical_keywords), dictionary.keywords


def plan(documents: pd.DataFrame, settings: RegulationSettings, seed: int) -> tuple[pd.DataFrame, Plans]:
    """No plans means no training, and then no checkpoint is looked for."""
    training = validation.draw_folds(documents, settings, seed)
    readers = [] if training.empty else settings.readers
    return training, {reader.name: asdict(ReaderPlan.for_reader(reader, settings, seed)) for reader in readers}


def if_training(plans: Plans, *inputs: Any, step: Callable[..., Any], outputs: int, **fixed: Any) -> Any:
    if not plans:
        return Training.SKIPPED if outputs == 1 else [Training.SKIPPED] * outputs
    if any(each is Training.SKIPPED for each in inputs):
        raise stale(f"The input of '{step.__name__}'", validation.COMMAND)
    return step({name: ReaderPlan(**each) for name, each in plans.items()}, *inputs, **fixed)


def select(
    plans: Plans, documents: pd.DataFrame, training: pd.DataFrame, settings: RegulationSettings, *, reader: Reader
) -> tuple[pd.DataFrame, Recipe]:
    passages = validation.select_passages(documents, training, reader, plans[reader.name], settings.text)
    return passages, shared_recipe(passages, plans[reader.name])


def train_fold(
    plans: Plans, passages: pd.DataFrame, shared: Artifact, *, reader: Reader, fold: int, nested: bool
) -> Recipe:
    return validation.fold_recipe(passages, plans[reader.name], shared, fold, nested)


def gather(plans: Plans, passages: pd.DataFrame, *folds: Artifact, reader: Reader) -> pd.DataFrame:
    return validation.gather_scores(passages, plans[reader.name], folds)


def evaluate(
    _: Plans,
    documents: pd.DataFrame,
    keywords: list[str],
    training: pd.DataFrame,
    settings: RegulationSettings,
    resamples: int,
    *tables: pd.DataFrame,
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame, str]:
    matrices = validation.score_matrices(training, tables)
    decided = out_of_fold(training, [matrices[reader.name] for reader in settings.triage], settings.recall)
    by_reader = {reader: matrices[reader.name] for reader in settings.readers}
    scores = score_table(training, decided, by_reader, resamples)
    logger.info("Out of fold, recall is %.3f at a specificity of %.3f.", *scores.loc[0, ["recall", "specificity"]])
    for row in scores[scores["always_answers"] != ""].itertuples():
        name = " ".join(filter(None, [row.model, row.selection, row.preprocessing]))
        logger.warning("'%s' answers '%s' for every document.", name, row.always_answers)

    missed = decided.loc[(decided["label"] == RELEVANT) & ~decided["relevant"], "id"].tolist()
    suggestions = suggest_keywords(documents, missed, Dictionary(keywords), settings.text)
    decided = ranking.with_unread(decided, documents)
    return decided, scores, suggestions, output.scores_page(scores, decided, documents, suggestions, settings.recall)


def save_model(
    plans: Plans,
    documents: pd.DataFrame,
    keywords: list[str],
    training: pd.DataFrame,
    settings: RegulationSettings,
    *trained: Any,
) -> Recipe:
    """`trained` is, for each triage reader, its scores and then its folds."""
    groups = [trained[start : start + 1 + settings.folds] for start in range(0, len(trained), 1 + settings.folds)]
    matrices = validation.score_matrices(training, [scores for scores, *_ in groups])
    for scores, *folds in groups:
        validation.check_folds(scores["reader"].iat[0], scores["key"].iat[0], folds)
    texts = documents.loc[documents["id"].isin(training["id"]), "text"]
    folds_by_reader = {name: group[1:] for name, group in zip(matrices, groups, strict=True)}
    return model_recipe(fit_triage(training, [*matrices.values()]), texts, keywords, settings, plans, folds_by_reader)


def rank(
    plans: Plans, documents: pd.DataFrame, keywords: list[str], settings: RegulationSettings, trained: Any, decided: Any
) -> tuple[pd.DataFrame, str, bytes]:
    new = documents[(documents["label"] == "") | (documents["problem"] != "")]
    has_new = (documents["label"] == "").any()
    if not plans and not settings.saved_model:
        table, model = ranking.rank_by_keywords(documents), None
    elif plans and (trained is Training.SKIPPED or decided is Training.SKIPPED):
        raise stale("The triage model", validation.COMMAND)
    else:
        model = SavedModel(Path(settings.saved_model).expanduser() if settings.saved_model else trained.directory)
        if plans and not has_new:
            table = ranking.rank_out_of_fold(documents, decided, model)
        else:
            table = ranking.rank_by_model(new if has_new else documents, model, settings.recall)
    note = output.basis_note(table["basis"].iat[0], settings.recall, model)
    logger.info(note)
    return table, output.ranking_page(table, Dictionary(keywords), note), output.ranking_sheet(table, note)
