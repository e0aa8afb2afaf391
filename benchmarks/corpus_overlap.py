"""How much wording the starter corpus shares with other labelled lines, and with itself."""

import argparse
import json
import re
from collections.abc import Iterable
from pathlib import Path

from sklearn.feature_extraction.text import CountVectorizer

from benchmarks.common import PROJECT, project_config, read_clauses, record

RUN = 8
NEAR_DUPLICATE = 0.8


def word_runs(texts: Iterable[str]) -> set[tuple[str, ...]]:
    tokenised = (re.findall(r"\w+", text.lower()) for text in texts)
    return {tuple(words[start : start + RUN]) for words in tokenised for start in range(len(words) - RUN + 1)}


def near_duplicate_share(texts: list[str]) -> float:
    """The share of clauses whose word pairs overlap another clause's by a Dice coefficient of 0.8 or more."""
    pairs = CountVectorizer(ngram_range=(2, 2), binary=True).fit_transform(texts)
    sizes, shared = pairs.getnnz(axis=1), (pairs @ pairs.T).tocoo()
    near = (2 * shared.data >= NEAR_DUPLICATE * (sizes[shared.row] + sizes[shared.col])) & (shared.row != shared.col)
    single_words = [text.lower() for text, size in zip(texts, sizes, strict=True) if not size]
    return (len(set(shared.row[near])) + sum(single_words.count(word) > 1 for word in single_words)) / len(texts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    config = project_config()
    starter = read_clauses(PROJECT / "data" / "01_raw" / "clauses", config)["text"].tolist()
    ours, theirs = word_runs(starter), word_runs(read_clauses(parser.parse_args().data, config)["text"])
    figures = {
        "share_of_starter_runs_in_data": round(len(ours & theirs) / len(ours), 4),
        "share_of_data_runs_in_starter": round(len(ours & theirs) / len(theirs), 4),
        "starter_near_duplicates": round(near_duplicate_share(starter), 4),
    }
    print(json.dumps(figures, indent=2))
    record(corpus_overlap=figures)


if __name__ == "__main__":
    main()
