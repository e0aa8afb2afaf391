"""Prediction and a cold review, each beside its peer, on the test set of a trained project."""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

import numpy as np
import pandas as pd

import clausule
from benchmarks.arithmetic import prediction_share
from benchmarks.serving_peer import PIPELINE_SCRIPT, fastest_predictor
from clausule.learning.folds import FoldData, Plan
from clausule.learning.metrics import Scorer
from clausule.models.linear.features import _character_grams

REPEATS = 5
MAX_CLAUSES = 2000


def side_by_side(*jobs: Callable[[], Any]) -> list[float]:
    """The median seconds of each job, run in turns after one run to warm the disk cache."""
    seconds: list[list[float]] = [[] for _ in jobs]
    for _ in range(1 + REPEATS):
        _character_grams.cache_clear()  # or we would meet no new word after the first run
        for job, times in zip(jobs, seconds, strict=True):
            started = time.perf_counter()
            job()
            times.append(time.perf_counter() - started)
    return [median(times[1:]) for times in seconds]


def measure_prediction(project: Path, data: FoldData, peer_folder: Path, plan: Plan) -> dict:
    """On distinct clauses that neither side has learned: with their context, and as bare strings."""
    test = data.clauses.iloc[data.test].drop_duplicates("line").head(MAX_CLAUSES)
    records, scorer = [data.records[row] for row in test.index], Scorer(test, data.settings)
    marked, bare = [record.marked for record in records], test["line"].tolist()
    ours, classes = clausule.load(project / clausule.DEFAULT_CLASSIFIER), np.array(data.labels.classes, dtype=object)
    peer, peer_settings = fastest_predictor(peer_folder, plan.settings["max_tokens"], marked)

    def compare(our_input: list, peer_input: list[str]) -> dict:
        seconds = side_by_side(lambda: ours.predict(our_input), lambda: peer(peer_input))
        answers = ours.predict(our_input), classes[peer(peer_input)]
        figures = {"speedup": round(seconds[1] / seconds[0], 2)}
        if transformer := ours.ensemble.members.get(plan.name):
            with patch.object(transformer, "predict_folds", wraps=transformer.predict_folds) as spy:
                ours.predict(our_input)
            if asked := [record for call in spy.call_args_list for record in call.args[0]]:
                figures["share_to_transformer"] = round(len(asked) / len(test), 2)
                figures["arithmetic"] = prediction_share(plan, asked, seconds[0])
        return figures | {
            name: {"per_second": round(len(test) / each), "weighted_f1": round(scorer.scores(given)["weighted_f1"], 4)}
            for name, each, given in zip(("ours", "onnx"), seconds, answers, strict=True)
        }

    scores = pd.read_csv(project / "data/08_reporting/scores.csv", index_col="model")["weighted_f1"]
    figures = {"with_context": compare(records, marked), "bare": compare(bare, bare)}
    return {
        "predict_speedup": figures["with_context"]["speedup"],
        "prediction": figures
        | {
            "clauses": len(test),
            "test_f1": scores[["ensemble", "served", "served_shortcut"]].to_dict(),
            "onnx_settings": peer_settings,
        },
    }


def measure_cold_review(project: Path, data: FoldData, lines: pd.DataFrame, peer_folder: Path, max_tokens: int) -> dict:
    """Whole processes, on the test contract of median length."""
    test = data.clauses.iloc[data.test]
    sizes = test["document"].value_counts()
    contract = sizes.index[len(sizes) // 2]
    (project / "contract.txt").write_text("\n".join(lines.loc[lines["document"] == contract, "line"]), encoding="utf-8")
    marked = [data.records[row].marked for row in test.index[test["document"] == contract]]
    (project / "clauses.json").write_text(json.dumps(marked), encoding="utf-8")

    def process(*arguments: str) -> Callable[[], Any]:
        return lambda: subprocess.run([sys.executable, *arguments], cwd=project, check=True, capture_output=True)

    ours, peer = side_by_side(
        process("-m", "clausule", "review", "contract.txt"),
        process("-c", PIPELINE_SCRIPT, str(peer_folder), "clauses.json", str(max_tokens)),
    )
    return {
        "cold_review_speedup": round(peer / ours, 2),
        "cold_review": {"clauses": len(marked), "ours_seconds": round(ours, 2), "pipeline_seconds": round(peer, 2)},
    }
