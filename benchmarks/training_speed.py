"""K-fold transformer training, beside `transformers.Trainer` on the same checkpoint.

We train all folds, with the shared layers and the predictions on the clock. The peer trains the first fold, is
stopped at its best epoch in hindsight, and its time is multiplied by the number of folds. F1 is that of the first
fold's models on all rows that they did not see.
"""

import time
from dataclasses import asdict
from pathlib import Path

import numpy as np

from benchmarks.arithmetic import training_share
from benchmarks.trainer_peer import PeerSettings, train_peer
from clausule.learning.folds import FoldData, Plan, Predictions, fold_recipe, gather, shared_recipe
from clausule.learning.metrics import Scorer, interval


def train_ours(project: Path, data: FoldData, plan: Plan) -> tuple[float, np.ndarray, list[Path]]:
    """Seconds for all folds, the first fold's predictions, and the folds, which stay where `kedro run` reuses them."""
    started, folder = time.perf_counter(), project / "data/06_models/folds" / plan.name
    shared = shared_recipe(data.clauses, plan).make(project / "data/04_feature" / plan.name)
    folds = [fold_recipe(data, plan, shared, fold).make(folder / f"fold_{fold}") for fold in range(data.folds)]
    seconds = time.perf_counter() - started
    predictions = Predictions.read(gather(data, folds), data, plan)[plan.name]
    own_fold = predictions.out_of_fold[data.fold[data.training] == 0]
    return seconds, np.vstack([own_fold, predictions.test[0]]).argmax(axis=1), [each.directory for each in folds]


def measure_training(project: Path, data: FoldData, plan: Plan, peer: PeerSettings, peer_only: bool) -> dict:
    """Leaves the peer's best model in the project's folder `peer`."""
    unseen, classes = data.unseen_by(0), np.array(data.labels.classes, dtype=object)
    scorer = Scorer(data.clauses.iloc[unseen], data.settings)

    def f1(predicted: np.ndarray) -> float:
        return round(scorer.scores(classes[predicted])["weighted_f1"], 4)

    examples, records = data.examples(data.learned_by(0)), [data.records[row] for row in unseen]
    epochs = train_peer(examples, records, plan.member().settings, peer, f1, project / "peer")
    best = max(epochs, key=lambda epoch: epoch.score)
    tuning = {
        "trainer_settings": asdict(peer),
        "trainer_epochs": [{"seconds": round(epoch.seconds, 1), "weighted_f1": epoch.score} for epoch in epochs],
    }
    if peer_only:
        return tuning
    seconds, predicted, folds = train_ours(project, data, plan)
    ours, theirs = (scorer.resampled(classes[each], 1000)["weighted_f1"] for each in (predicted, best.predicted))
    return {
        "train_speedup": round(best.seconds * data.folds / seconds, 2),
        "training": {
            "clauses": len(data.clauses),
            "ours": {"seconds": round(seconds, 1), "weighted_f1": f1(predicted)},
            "trainer": {"seconds": round(best.seconds * data.folds, 1), "weighted_f1": best.score},
            "f1_lead_interval": interval(ours - theirs),
            "arithmetic": training_share(data, plan, folds, seconds),
            **tuning,
        },
    }
