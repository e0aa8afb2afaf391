"""K-fold transformer training, beside `transformers.Trainer` on the same checkpoint.

We train all folds, with the shared layers and the predictions on the clock. The peer trains the first fold, is
stopped at its best epoch in hindsight, and its time is multiplied by the number of folds. F1 is that of the first
fold's models on all rows that they did not see.
"""

import argparse
import json
import time
from dataclasses import asdict, fields
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.common import project_config, read_clauses, record
from benchmarks.trainer_peer import PeerSettings, train_peer
from clausule.learning.folds import FoldData, Plan, Predictions, fold_recipe, gather, shared_recipe
from clausule.learning.metrics import Scorer, interval
from clausule.learning.partitions import partition
from clausule.models.settings import TransformerSettings


def train_ours(data: FoldData, plan: Plan) -> tuple[float, np.ndarray]:
    """Seconds for all folds, and the first fold's predictions."""
    with TemporaryDirectory() as scratch:
        started = time.perf_counter()
        shared = shared_recipe(data.clauses, plan).make(Path(scratch) / "shared")
        folds = [fold_recipe(data, plan, shared, fold).make(Path(scratch) / str(fold)) for fold in range(data.folds)]
        seconds = time.perf_counter() - started
        predictions = Predictions.read(gather(data, folds), data, plan)[plan.name]
    own_fold = predictions.out_of_fold[data.fold[data.training] == 0]
    return seconds, np.vstack([own_fold, predictions.test[0]]).argmax(axis=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--env", default="base")
    parser.add_argument("--peer-only", action="store_true", help="to tune the peer")
    for field in fields(PeerSettings):
        parser.add_argument(f"--{field.name.replace('_', '-')}", type=type(field.default), default=field.default)
    arguments = parser.parse_args()
    peer_settings = PeerSettings(**{field.name: getattr(arguments, field.name) for field in fields(PeerSettings)})

    config = project_config(arguments.env)
    name = next(name for name in config.members if config.models[name].kind == "transformer")
    settings = config.models[name]
    assert isinstance(settings, TransformerSettings)
    data = FoldData(partition(read_clauses(arguments.data, config), None, config.partition)[0], config.labels)
    unseen, classes = data.unseen_by(0), np.array(data.labels.classes, dtype=object)
    scorer = Scorer(data.clauses.iloc[unseen], config.labels)

    def f1(predicted: np.ndarray) -> float:
        return round(scorer.scores(classes[predicted])["weighted_f1"], 4)

    epochs = train_peer(
        data.examples(data.learned_by(0)), [data.records[row] for row in unseen], settings, peer_settings
    )
    best = max(epochs, key=lambda epoch: f1(epoch.predicted))
    by_epoch = [{"seconds": round(epoch.seconds, 1), "weighted_f1": f1(epoch.predicted)} for epoch in epochs]
    print(json.dumps({"peer": asdict(peer_settings), "epochs": by_epoch}))
    if arguments.peer_only:
        return

    seconds, predicted = train_ours(data, Plan.of(name, settings, config.seed))
    ours, peer = (scorer.resampled(classes[each], 1000)["weighted_f1"] for each in (predicted, best.predicted))
    figures = {
        "train_speedup": round(best.seconds * data.folds / seconds, 2),
        "training": {
            "clauses": len(data.clauses),
            "ours": {"seconds": round(seconds, 1), "weighted_f1": f1(predicted)},
            "trainer": {"seconds": round(best.seconds * data.folds, 1), "weighted_f1": f1(best.predicted)},
            "f1_lead_interval": interval(ours - peer),
            "trainer_settings": asdict(peer_settings),
            "trainer_epochs": by_epoch,
        },
    }
    print(json.dumps(figures, indent=2))
    record(**figures)


if __name__ == "__main__":
    main()
