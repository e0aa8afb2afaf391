"""Score the whole training pipeline on data too small for one test set.

Each outer fold, of whole families, is the test set of one `kedro run`. The predictions are pooled and scored once.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.model_selection import GroupKFold

from benchmarks.common import project_config, read_clauses, record, run_kedro, scratch_project
from clausule.learning.evaluation import by_model, score_table
from clausule.learning.families import group_contracts
from clausule.learning.labelled import read_labelled_lines, tidy_lines
from clausule.learning.metrics import Scorer


def run_fold(project: Path, lines: pd.DataFrame, test_documents: set[str], env: str) -> pd.DataFrame:
    split = np.where(lines["document"].isin(test_documents), "test", "train")
    run_kedro(project, lines.assign(split=split), "train_level1,train_level2,evaluate", env)
    return pd.read_parquet(project / "data" / "07_model_output" / "test_predictions.parquet")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--folds", type=int, default=5)
    parser.add_argument("--env", default="base")
    arguments = parser.parse_args()

    config = project_config(arguments.env)
    lines = tidy_lines(read_labelled_lines(arguments.data), config.labels)
    clauses = read_clauses(arguments.data, config)
    groups = group_contracts(clauses, config.partition.near_copy_overlap)
    with scratch_project() as project:
        predictions = pd.concat(
            run_fold(project, lines, set(clauses["document"].iloc[test]), arguments.env)
            for _, test in GroupKFold(arguments.folds).split(clauses, groups=groups)
        )
    predicted = by_model(predictions.sort_values("row", kind="stable"))
    scores = score_table(Scorer(clauses, config.labels), predicted, config.evaluation.resamples)
    print(scores.to_string(index=False))
    record(outer_folds=scores.to_dict("records"))


if __name__ == "__main__":
    main()
