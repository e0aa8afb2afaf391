"""Accuracy of the case_law pipeline on labelled rulings and decrees, and its time and memory on many rulings.

python -m benchmarks.case_law DATA/case_law [--settings MORE.yml]
python -m benchmarks.case_law DATA/case_law --rulings 5000 50000
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from zlib import crc32

import pandas as pd

from benchmarks.common import record, scratch_project


def read_corpus(data: Path) -> pd.DataFrame:
    """All texts, with their gold labels. Versions of one decree share a half."""
    labels = pd.read_csv(data / "tax_rulings_labels.csv")
    rulings = pd.read_parquet(data / "tax_rulings.parquet").merge(labels, on="id", how="left")
    decrees = pd.read_parquet(data / "decrees.parquet")
    corpus = pd.concat([rulings.assign(kind="rulings", family=rulings["id"]), decrees.assign(kind="decrees")])
    corpus["half"] = ["check" if crc32(str(family).encode()) % 2 else "develop" for family in corpus["family"]]
    return corpus[["id", "text", "label", "also", "kind", "half"]].fillna("")


def run(project: Path, parameters: str, *options: str) -> dict[str, float]:
    command = [sys.executable, "-m", "kedro", "run", "--pipelines", "case_law", "--params", parameters, *options]
    started = time.monotonic()
    _, status, usage = os.wait4(subprocess.Popen(command, cwd=project).pid, 0)
    if status:
        raise SystemExit("The pipeline failed.")
    return {
        "seconds": round(time.monotonic() - started, 1),
        "cpu_seconds": round(usage.ru_utime + usage.ru_stime, 1),
        "peak_megabytes": usage.ru_maxrss // (1 << 20 if sys.platform == "darwin" else 1 << 10),
    }


def measure_accuracy(data: Path, settings: Path | None) -> None:
    corpus = read_corpus(data)
    with scratch_project() as project:
        if settings:
            shutil.copy(settings, project / "conf" / "local" / "parameters_benchmark.yml")
        corpus[["id", "text"]].to_parquet(project / "corpus.parquet")
        corpus[["id", "label", "also"]].to_parquet(project / "gold.parquet")
        cost = run(project, "case_law.path=corpus.parquet,case_law.gold=gold.parquet")
        answers = pd.read_parquet(project / "data/07_model_output/case_law_gold_answers.parquet").merge(corpus, on="id")
        for name in ("sources", "training_curves"):
            print(pd.read_csv(project / f"data/08_reporting/case_law/{name}.csv").to_string(index=False))
    answers["is_right"] = (answers["predicted"] == answers["label"]) | (answers["predicted"] == answers["also"])
    both = pd.concat([answers, answers.assign(half="all")])
    accuracy = both.pivot_table("is_right", "model", ["kind", "half"], sort=False).sort_index(axis=1).round(3)
    print(accuracy.to_string(), cost, sep="\n")
    if not settings:
        record(case_law={"_".join(part): value for part, value in accuracy.loc["ensemble"].items()} | cost)


def write_many(data: Path, size: int, path: Path) -> None:
    """The tax rulings and decrees, repeated under new ids, in one row group as pandas writes it."""
    texts = read_corpus(data)["text"].sample(frac=1, random_state=0).tolist()
    many = pd.DataFrame({"id": range(size), "text": [texts[row % len(texts)] for row in range(size)]})
    many.to_parquet(path, use_dictionary=False)


def measure_scale(data: Path, sizes: list[int]) -> None:
    """Reading, cleaning and weak labelling."""
    costs = {}
    for size in sizes:
        with scratch_project() as project:
            with ProcessPoolExecutor(1) as apart:  # a child's peak memory starts at its parent's
                apart.submit(write_many, data, size, project / "many.parquet").result()
            costs[size] = run(project, "case_law.path=many.parquet", "--to-nodes", "case_law_label_weakly")
    print(pd.DataFrame(costs).T.rename_axis("rulings").to_string())
    record(case_law_scale=costs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--settings", type=Path, help="a parameters file to lay over conf/base")
    parser.add_argument("--rulings", type=int, nargs="+", help="measure time and memory at these sizes instead")
    arguments = parser.parse_args()
    if arguments.rulings:
        measure_scale(arguments.data, arguments.rulings)
    else:
        measure_accuracy(arguments.data, arguments.settings)
