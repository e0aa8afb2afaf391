"""Cross-validation by family: the folds, each reader's passages, and its scores for what it has not seen."""

import logging
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import pandas as pd

from clausule.errors import ClausuleError
from clausule.learning.families import group_contracts
from clausule.learning.folds import PROBABILITIES, FoldData, Plan, stale
from clausule.learning.partitions import spread_lines
from clausule.learning.settings import LabelSettings
from clausule.models.contract import Member
from clausule.models.settings import TransformerSettings
from clausule.regulations.corpus import IRRELEVANT, RELEVANT, matches_of
from clausule.regulations.counted import CountedLinear
from clausule.regulations.passages import Selector
from clausule.regulations.settings import Reader, RegulationSettings, TextSettings
from clausule.regulations.triage import log_odds
from clausule.storage import Artifact, Recipe, files_fingerprint, fingerprint

MIN_FAMILIES = 4  # of each label
COMMAND = "kedro run --pipeline=regulations"

logger = logging.getLogger(__name__)


class ReaderPlan(Plan):
    @classmethod
    def for_reader(cls, reader: Reader, settings: RegulationSettings, seed: int) -> Plan:
        model = settings.models[reader.model]
        if reader.selection == "whole" and isinstance(model, TransformerSettings):
            model = model.model_copy(update={"max_chunks": settings.whole_text_chunks})
        plan = cls.of(reader.name, model, seed)
        own = [Path(__file__).with_name(name) for name in ("validation.py", "counted.py", "probe.py")]
        return replace(plan, code=fingerprint(plan.code, files_fingerprint(own)))

    def member(self, fold: int = 0, shared: Path | None = None, title: str = "") -> Member:
        plain = super().member(fold, shared, title)
        settings = plain.settings
        if settings.kind == "linear":
            return CountedLinear(settings, seed=plain.seed, shared=shared, name=plain.name)
        if settings.kind == "transformer" and (settings.trained_layers, settings.pooling) == (0, "mean_max"):
            from clausule.regulations.probe import Probe  # imports torch

            return Probe(settings, seed=plain.seed, shared=shared, name=plain.name)
        return plain


def draw_folds(documents: pd.DataFrame, settings: RegulationSettings, seed: int) -> pd.DataFrame:
    """The labelled documents that have text, each with its family and fold. Empty if nothing is to be trained."""
    training = documents[(documents["label"] != "") & (documents["text"] != "")].sort_values("id", ignore_index=True)
    columns = ["id", "label", "family", "keyword_score"]
    if settings.saved_model or (documents["label"] == "").all():
        return training[columns].assign(fold=0).head(0)
    _check_size(training, settings.folds)
    training["family"] = group_contracts(training.rename(columns={"id": "document"}), settings.near_copy_overlap)
    families = training.groupby("family").agg(label=("label", "max"), document=("id", "first"))
    _check_size(families, settings.folds)
    parts = spread_lines(families.assign(given_split="", line=""), [1 / settings.folds] * settings.folds, seed)
    training["fold"] = training["family"].map(dict(zip(families.index, parts, strict=True)))
    if training.groupby("label")["fold"].nunique().min() < 3:  # two folds are held out at a time
        raise ClausuleError("The documents of one label fall into fewer than three folds. Label more of that kind.")
    return training[[*columns, "fold"]]


def _check_size(table: pd.DataFrame, folds: int) -> None:
    relevant, irrelevant = ((table["label"] == label).sum() for label in (RELEVANT, IRRELEVANT))
    if len(table) < folds or min(relevant, irrelevant) < MIN_FAMILIES:
        raise ClausuleError(
            f"There are {relevant} relevant and {irrelevant} irrelevant readable documents (a family or a set of "
            f"near-copies counts once). Training needs {MIN_FAMILIES} of each and {folds} in all. "
            "Label more, or give only unlabelled documents to have them ranked by keywords."
        )


def select_passages(
    documents: pd.DataFrame, training: pd.DataFrame, reader: Reader, plan: Plan, settings: TextSettings
) -> pd.DataFrame:
    """One record for each training document, as the table that `FoldData` takes."""
    selector = Selector(reader, settings, plan.member().is_cut)
    rows = documents.set_index("id").loc[training["id"]].itertuples()
    records = pd.DataFrame([selector.record(row.text, matches_of(row)) for row in rows])
    return records.assign(id=training["id"], label=training["label"], fold=training["fold"]).assign(
        document=training["family"].astype(str)  # early stopping then watches whole families
    )


def fold_recipe(passages: pd.DataFrame, plan: Plan, shared: Artifact, fold: int, nested: bool) -> Recipe:
    """The model without `fold`. If `nested`, it is kept, and this fold's share of the models without two is run too.

    A model without folds j and k scores j for the threshold that is tested on k, and k for the one tested on j.
    """
    data = FoldData(passages, LabelSettings())
    # Each pair of folds belongs to one of the two, alternately, so that all get as much work.
    partners = [other for other in range(data.folds) if other != fold and (other > fold) == (other + fold) % 2]

    def build(directory: Path) -> None:
        tables = []
        for other in [fold, *partners] if nested else [fold]:
            held_out = np.isin(data.fold, [fold, other])
            member = plan.member(fold, shared.directory).fit(data.examples(np.flatnonzero(~held_out)))
            if nested and other == fold:
                member.save(directory)
            rows = np.flatnonzero(held_out)
            scores = log_odds(member.predict_proba([data.records[row] for row in rows]))
            without = np.where(data.fold[rows] == fold, other, fold)
            tables.append(pd.DataFrame({"row": rows, "without": without, "score": scores}))
        pd.concat(tables).to_parquet(directory / PROBABILITIES, index=False)
        logger.info("Trained %s, fold %d of %d.", plan.name, fold + 1, data.folds)

    return Recipe(f"{_key(passages, plan)}-{fold}-{nested}", build)


def _key(passages: pd.DataFrame, plan: Plan) -> str:
    return fingerprint(asdict(plan), passages.to_dict("list"))


def check_folds(name: str, key: str, folds: Sequence[Artifact]) -> None:
    if not all((each.fingerprint or "").startswith(key) for each in folds):
        raise stale(f"A fold of '{name}'", COMMAND)


def gather_scores(passages: pd.DataFrame, plan: Plan, folds: Sequence[Artifact]) -> pd.DataFrame:
    """`score` is the log odds of relevance from the model that saw neither the document's fold nor fold `without`."""
    key = _key(passages, plan)
    check_folds(plan.name, key, folds)
    table = pd.concat(pd.read_parquet(each.directory / PROBABILITIES) for each in folds)
    return table.join(passages[["id", "label", "fold"]], on="row").assign(reader=plan.name, key=key)


def score_matrices(training: pd.DataFrame, tables: Sequence[pd.DataFrame]) -> dict[str, np.ndarray]:
    """For each reader, its scores by document and by the second fold that the model did not see."""
    matrices = {}
    for table in tables:
        name, placement = table["reader"].iat[0], ["id", "label", "fold"]
        scored = table.drop_duplicates("row").sort_values("row")
        if scored[placement].to_numpy().tolist() != training[placement].to_numpy().tolist():
            raise stale(f"The scores of '{name}'", COMMAND)
        matrices[name] = table.pivot(index="row", columns="without", values="score").to_numpy()
    return matrices
