"""`make bench`: training, prediction, a cold review and keyword matching, each beside its best peer."""

import argparse
import json
from dataclasses import fields
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks import keyword_speed
from benchmarks.common import PROJECT, project_config, read_clauses, record, run_kedro, scratch_project
from benchmarks.other_peers import FIRST_FOLD
from benchmarks.serving_speed import measure_cold_review, measure_prediction
from benchmarks.trainer_peer import PeerSettings
from benchmarks.training_speed import measure_training
from clausule.config import Config
from clausule.learning.folds import FoldData, Plan
from clausule.learning.labelled import read_labelled_lines, tidy_lines
from clausule.learning.partitions import TEST, partition
from clausule.models.device import best_device
from clausule.storage import write_json


def split_lines(path: Path, config: Config) -> pd.DataFrame:
    """The lines with their split, and one starter clause to train on for each class that only the playbook has."""
    lines = tidy_lines(read_labelled_lines(path), config.labels)
    clauses = partition(read_clauses(path, config), None, config.partition)[0]
    is_test = lines["document"].isin(clauses.loc[clauses["fold"] == TEST, "document"])
    starter = read_clauses(PROJECT / "data/01_raw/clauses", config).drop_duplicates("label")
    missing = starter.loc[~starter["label"].isin(clauses.loc[clauses["fold"] != TEST, "label"]), ["line", "label"]]
    added = missing.assign(document="starter classes", split="train")
    return pd.concat([lines.assign(split=np.where(is_test, "test", "train")), added], ignore_index=True)


def save_first_fold(data: FoldData, plan: Plan) -> None:
    """For the peers that need an environment of their own."""
    table = data.clauses[["document", "label", "also"]].assign(marked=[each.marked for each in data.records])
    sides = {"learned": data.learned_by(0), "unseen": data.unseen_by(0)}
    content = {name: table.iloc[rows].to_dict("list") for name, rows in sides.items()}
    write_json(FIRST_FOLD, content | {"checkpoint": plan.settings["checkpoint"], "labels": data.settings.model_dump()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="labelled lines")
    parser.add_argument("--env", default="base")
    parser.add_argument("--peer-only", action="store_true", help="only train the peer, to tune it")
    parser.add_argument("--gpu", action="store_true", help="measure training only, and nothing if there is no GPU")
    for field in fields(PeerSettings):
        parser.add_argument(f"--{field.name.replace('_', '-')}", type=type(field.default), default=field.default)
    arguments = parser.parse_args()
    if arguments.gpu and best_device().type != "cuda":
        print("Skipped: there is no CUDA device.")
        return
    peer = PeerSettings(**{field.name: getattr(arguments, field.name) for field in fields(PeerSettings)})
    config = project_config(arguments.env)
    name = next(name for name in config.members if config.models[name].kind == "transformer")
    plan, lines = Plan.of(name, config.models[name], config.seed), split_lines(arguments.data, config)

    def report(figures: dict) -> None:
        print(json.dumps(figures, indent=2), flush=True)
        if not arguments.peer_only:
            record(**({"gpu": figures} if arguments.gpu else figures))

    with scratch_project() as project:
        run_kedro(project, lines, "prepare", arguments.env)
        data = FoldData(pd.read_parquet(project / "data/05_model_input/partitioned_clauses.parquet"), config.labels)
        save_first_fold(data, plan)
        report(measure_training(project, data, plan, peer, arguments.peer_only))
        if arguments.peer_only or arguments.gpu:
            return
        run_kedro(project, lines, "train_level1,train_level2,evaluate", arguments.env)
        report(measure_prediction(project, data, project / "peer", plan))
        report(measure_cold_review(project, data, lines, project / "peer", plan.settings["max_tokens"]))
    report(keyword_speed.measure(lines.groupby("document")["line"].agg("\n".join).tolist()))


if __name__ == "__main__":
    main()
