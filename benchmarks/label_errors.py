"""Flip a tenth of the labels, and see what share of the most suspect tenth are those flips, beside cleanlab."""

import argparse
import json
from pathlib import Path

import numpy as np
import pandas as pd
from cleanlab.rank import get_label_quality_scores
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_val_predict

from benchmarks.common import project_config, read_clauses, record, run_kedro, scratch_project
from clausule.learning.labelled import read_labelled_lines, records_of, tidy_lines
from clausule.models.contract import topic_of

FLIPPED_SHARE = 0.1


def flip(labels: np.ndarray, seed: int) -> np.ndarray:
    """Half of the flips go to a random sibling class, and half to a random class of another topic."""
    random, classes = np.random.default_rng(seed), sorted(set(labels))
    siblings = {
        name: [each for each in classes if topic_of(each) == topic_of(name) and each != name] for name in classes
    }
    count, order, flipped = round(FLIPPED_SHARE * len(labels)), random.permutation(len(labels)), labels.copy()
    within = [row for row in order if siblings[labels[row]]][: count // 2]
    for row in within:
        flipped[row] = random.choice(siblings[labels[row]])
    for row in random.permutation(np.setdiff1d(order, within))[: count - len(within)]:
        flipped[row] = random.choice([each for each in classes if topic_of(each) != topic_of(labels[row])])
    return flipped


def cleanlab_order(texts: list[str], labels: np.ndarray, seed: int) -> np.ndarray:
    """Self-confidence on out-of-fold word TF-IDF logistic regression, given our marked text and folds by line."""
    features, targets = TfidfVectorizer(sublinear_tf=True).fit_transform(texts), pd.factorize(labels)[0]
    model, folds = LogisticRegression(C=30, max_iter=200), KFold(5, shuffle=True, random_state=seed)
    probabilities = cross_val_predict(model, features, targets, cv=folds, method="predict_proba")
    return np.argsort(get_label_quality_scores(targets, probabilities, method="self_confidence"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=3)
    arguments, config = parser.parse_args(), project_config()
    lines, clauses = (
        tidy_lines(read_labelled_lines(arguments.data), config.labels),
        read_clauses(arguments.data, config),
    )
    labels, shares = clauses["label"].to_numpy(dtype=object), {"clausule": [], "cleanlab": []}
    with scratch_project() as project:
        for seed in range(arguments.seeds):
            flipped = flip(labels, seed)
            is_flip = pd.Series(flipped != labels, index=clauses["row"])
            noisy = lines.assign(also="")  # a second label could give the true one away
            noisy.loc[clauses["row"], "label"] = flipped
            run_kedro(project, noisy, "label_errors")
            ours = pd.read_parquet(project / "data/07_model_output/label_errors.parquet")["row"]
            theirs = cleanlab_order([each.marked for each in records_of(clauses)], flipped, seed)
            shares["clausule"].append(is_flip.loc[ours[: is_flip.sum()]].mean())
            shares["cleanlab"].append(is_flip.iloc[theirs[: is_flip.sum()]].mean())
    figures = {
        name: {"mean": round(np.mean(each), 3), "by_seed": np.round(each, 3).tolist()} for name, each in shares.items()
    }
    print(json.dumps(figures))
    record(label_errors=figures)


if __name__ == "__main__":
    main()
