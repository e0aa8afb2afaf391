"""Each method's answers for the rulings with a gold label, and their scores."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict

import numpy as np
import pandas as pd
from tqdm.auto import tqdm

from clausule.case_law.archive import Archive, Scanned, in_batches
from clausule.case_law.classifier import RulingClassifier, ServedMethod
from clausule.case_law.cues import Cues
from clausule.case_law.settings import CaseLawSettings
from clausule.case_law.training import UNTRAINED
from clausule.case_law.weak_labels import weak_labels
from clausule.learning.evaluation import ENSEMBLE, by_model, class_table, score_table
from clausule.learning.metrics import Scorer
from clausule.learning.settings import LabelSettings
from clausule.models.contract import Floats
from clausule.storage import Artifact

NO_LABEL = "(none)"
RULES = ("keywords", "references", "combined")


def label_archive(archive: Archive, classifier: RulingClassifier) -> pd.DataFrame:
    rows = []
    for batch in in_batches(tqdm(archive.rulings(), "Labelling", unit=" rulings", leave=False, disable=None)):
        ids, texts, hits = zip(*batch, strict=True)
        rows += [{"id": name, **asdict(each)} for name, each in zip(ids, classifier.answers(texts, hits), strict=True)]
    return pd.DataFrame(rows)


def gold_answers(
    archive: Archive,
    gold: pd.DataFrame,
    methods: Mapping[str, Artifact],
    given: Mapping[str, pd.DataFrame],
    settings: CaseLawSettings,
) -> pd.DataFrame:
    """`model`, `id` and `predicted`, in the order of `gold`, for the rules, the methods and the `given` answers."""
    weak, cues = weak_labels(archive.rulings(gold["id"]), settings), Cues(settings.areas, settings.cues)

    def best(probabilities: Callable[[Sequence[Scanned]], Floats]) -> pd.Series:
        batches = in_batches(archive.rulings(gold["id"]))
        return pd.Series(
            [cues.names[top] for batch in batches for top in probabilities(batch).argmax(axis=1)], weak["id"]
        )

    def by_method(artifact: Artifact) -> pd.Series:
        served = ServedMethod(artifact.directory)
        return best(lambda batch: served.predict_proba([each.text for each in batch], [each.hits for each in batch]))

    answers = {source: weak.set_index("id")[source].replace("", NO_LABEL) for source in RULES}
    answers["cues"] = best(lambda batch: np.array([cues.probabilities(each.hits) for each in batch]))
    answers |= {name: by_method(each) for name, each in methods.items() if each.fingerprint != UNTRAINED}
    answers |= {name: table.set_index("id")["label"] for name, table in given.items() if len(table)}
    tables = [gold[["id"]].assign(model=name, predicted=gold["id"].map(each)) for name, each in answers.items()]
    return pd.concat(tables, ignore_index=True).astype(str)


def scorer_of(gold: pd.DataFrame) -> Scorer:
    return Scorer(gold.assign(document=gold["id"]), LabelSettings())


def confusion_table(gold: pd.DataFrame, answers: pd.DataFrame) -> pd.DataFrame:
    """The cells of each method's confusion matrix that are not zero."""
    cells = answers.merge(gold, on="id")
    cells["predicted"] = cells["predicted"].mask(cells["predicted"] == cells["also"], cells["label"])
    return cells.groupby(["model", "label", "predicted"]).size().reset_index(name="rulings")


def score(gold: pd.DataFrame, answers: pd.DataFrame, resamples: int) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The comparison of methods, and each one's figures by area. Without gold both are empty."""
    if gold.empty:
        return pd.DataFrame(columns=["model", "accuracy"]), pd.DataFrame(columns=["model", "class"])
    scorer, predicted = scorer_of(gold), by_model(answers)
    predicted[ENSEMBLE] = predicted.pop(ENSEMBLE)  # last in the table
    scores = score_table(scorer, predicted, resamples)
    return scores.loc[:, ~scores.columns.str.contains("fbeta")], class_table(scorer, predicted)
