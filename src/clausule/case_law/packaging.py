"""Write each method, and then the whole classifier, as files that need no training library."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from clausule.case_law.archive import code_fingerprint
from clausule.case_law.classifier import FORMAT_VERSION, MANIFEST, METHOD_FILE, METHODS, STATUTES
from clausule.case_law.references.statutes import SHIPPED_TABLE
from clausule.case_law.settings import CaseLawSettings
from clausule.case_law.training import UNTRAINED, RulingFolds
from clausule.documents.folders import files_in
from clausule.errors import ClausuleError
from clausule.learning.folds import Plan, gather
from clausule.storage import Artifact, Recipe, files_fingerprint, fingerprint, read_json, write_json


def method_recipe(table: pd.DataFrame, plan: Plan, folds: Sequence[Artifact], settings: CaseLawSettings) -> Recipe:
    if folds[0].fingerprint == UNTRAINED:
        return Recipe(UNTRAINED, lambda directory: None)
    data = RulingFolds(table, settings)
    agreement = _agreement(data, plan, folds)  # also refuses folds that are out of date
    labelled = table.iloc[data.training]
    too_long = gather(data, folds).query("is_cut")["row"]
    description = {
        "method": settings.method(plan.name).model_dump(),
        "kind": plan.settings["kind"],
        "fold_of": dict(zip(labelled["document"], labelled["fold"].tolist(), strict=True)) if data.folds > 1 else {},
        "training": {
            "rulings": len(labelled),
            "self_trained": int((~labelled["has_weak_label"]).sum()),
            "cut": int((labelled["is_excerpt"] | labelled.index.isin(too_long)).sum()),
            "validation_accuracy": agreement,
            "history": _history(folds[0]),
        },
    }

    def build(directory: Path) -> None:
        plan.member().export([fold.directory for fold in folds], directory)
        write_json(directory / METHOD_FILE, description)

    return Recipe(fingerprint(description, [fold.fingerprint for fold in folds], code_fingerprint()), build)


def _agreement(data: RulingFolds, plan: Plan, folds: Sequence[Artifact]) -> float | None:
    """Accuracy against the weak labels of rulings that were not learned from: out of fold, or in the inner split."""
    is_right = np.zeros(len(data.fold), dtype=bool)
    given = data.predictions(plan, folds).out_of_fold.argmax(axis=1)
    is_right[data.training] = given == data.examples(data.training).targets
    rows = data.training
    if data.folds == 1:
        # The linear model has no inner split, and that of a chunked model is drawn over its chunks.
        if plan.settings.get("last_epoch_on_all", True) or plan.settings["max_chunks"] > 1:
            return None
        rows = data.learned_by(0)
        rows = np.unique(rows[data.examples(rows).inner_split(plan.settings["validation_share"], plan.seed)[1]])
    return float(is_right[rows[data.clauses["has_weak_label"].to_numpy()[rows]]].mean())


def _history(fold: Artifact) -> list[dict[str, Any]]:
    """A transformer's figures for each epoch."""
    path = fold.directory / "top.json"
    return read_json(path)["history"] if path.exists() else []


def classifier_recipe(methods: Mapping[str, Artifact], settings: CaseLawSettings) -> Recipe:
    used = [each for each in settings.methods if each.weight and methods[each.name].fingerprint != UNTRAINED]
    if not used and not settings.cues.weight:
        raise ClausuleError(
            "Too few rulings have a weak label to train on, and 'case_law.cues.weight' is 0. "
            "Add rulings, lower the thresholds in 'case_law.weak_labels', or give the cues a weight."
        )
    kept = settings.model_dump(include={"areas", "cleaning", "cues"}) | {
        "methods": [method.model_dump() for method in used],
        "models": {method.model: _described(settings, method.model) for method in used},
    }
    statutes = files_in(Path(settings.statutes or SHIPPED_TABLE))

    def build(directory: Path) -> None:
        for method in used:
            _copy_folder(methods[method.name].directory, directory / METHODS / method.name)
        (directory / STATUTES).mkdir()
        for number, file in enumerate(statutes):
            shutil.copyfile(file, directory / STATUTES / f"{number}{file.suffix}")
        write_json(directory / MANIFEST, {"format_version": FORMAT_VERSION, "settings": kept}, indent=1)

    parts = [methods[method.name].fingerprint for method in used]
    return Recipe(fingerprint(kept, parts, files_fingerprint(statutes), code_fingerprint()), build)


def _copy_folder(source: Path, target: Path) -> None:
    """`shutil.copytree` turns errors into text, and a full disk could then not be told from a bug."""
    for file in filter(Path.is_file, source.rglob("*")):
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def _described(settings: CaseLawSettings, model: str) -> dict[str, Any]:
    """A local checkpoint's full path would tell the receiver of a classifier about the machine that made it."""
    described = settings.models[model].model_dump(include={"kind", "checkpoint"})
    return {name: Path(value).name for name, value in described.items()}
