"""Triage scores over repeated cross-validation: python -m benchmarks.regulations DATA/regulations/eu_acts.parquet"""

import argparse
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd

from benchmarks.common import record, scratch_project
from clausule.regulations.scores import MEASURES, measure

RESAMPLES = 1000


def run_once(project: Path, seed: int, env: str) -> tuple[pd.DataFrame, pd.DataFrame, float]:
    started = time.monotonic()
    parameters = f"regulations.path=acts.parquet,seed={seed}"
    command = ["kedro", "run", "--env", env, "--pipelines", "regulations", "--params", parameters]
    subprocess.run([sys.executable, "-m", *command], cwd=project, check=True, stdout=subprocess.DEVNULL)
    seconds = time.monotonic() - started
    decided = pd.read_parquet(project / "data/07_model_output/regulations_out_of_fold.parquet")
    return decided[~decided["unread"]], pd.read_csv(project / "data/08_reporting/regulations_scores.csv"), seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("acts", type=Path, help="a Parquet table with id, text, label, family and stratum")
    parser.add_argument("--stratum", default="environment")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--env", default="base")
    arguments = parser.parse_args()

    acts = pd.read_parquet(arguments.acts)
    with scratch_project() as project:
        acts[acts["stratum"] == arguments.stratum].to_parquet(project / "acts.parquet")
        runs = [run_once(project, seed, arguments.env) for seed in range(arguments.repeats)]
    repeats, tables, seconds = zip(*runs, strict=True)

    figures = measure(repeats, RESAMPLES)
    for name in MEASURES:
        print(f"{name}: {figures[name]:.3f} ({figures[f'{name}_low']:.3f} to {figures[f'{name}_high']:.3f})")
    readers = pd.concat(tables).groupby(["model", "selection", "preprocessing"], sort=False, dropna=False)
    print(readers[list(MEASURES)].mean().round(3).to_string())
    print(f"The first run took {seconds[0]:.0f} s. Later ones reuse its counts and frozen layers.")
    record(regulations=figures | {"seconds": seconds[0]})


if __name__ == "__main__":
    main()
