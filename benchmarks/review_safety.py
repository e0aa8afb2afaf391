"""How often a review says ok to what the playbook would flag, had the model known the true label."""

import argparse
import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import clausule
from benchmarks.common import record
from clausule.documents.blocks import Block, Document
from clausule.documents.tables import Row, read_tables
from clausule.review.results import Verdict
from clausule.review.reviewer import Reviewer
from clausule.review.verdicts import judge


def verdict_pairs(rows: list[Row], reviewer: Reviewer) -> list[tuple[Verdict, Verdict]]:
    """For each labelled line, the verdict on its true label and the verdict that the review gave."""
    review = reviewer.review(Document(Path(rows[0]["document"]), "text", [Block(row["text"]) for row in rows]))
    certain = {"kind": "clause", "confidence": 1.0, "unsure": False, "runners_up": [], "verdict": "not_assessed"}
    truth = [
        replace(line, label=row["label"], findings=[], **certain) if row["label"] else replace(line, kind="noise")
        for line, row in zip(review.lines, rows, strict=True)
    ]
    judge(truth, reviewer.playbook, reviewer.language)
    return [
        (true.verdict, line.verdict) for true, line in zip(truth, review.lines, strict=True) if true.kind == "clause"
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="labelled lines of contracts that the model has not seen")
    parser.add_argument("--model", default=clausule.DEFAULT_CLASSIFIER)
    parser.add_argument("--half", help="only the rows with this value in the column 'half'")
    arguments = parser.parse_args()

    contracts = defaultdict(list)
    for row in read_tables(arguments.data, ["document", "text", "label"], ["half"]):
        if arguments.half in (None, row["half"]):
            contracts[row["document"]].append(row)
    classifier, figures = clausule.load(arguments.model), {}
    for playbook in ("controller", "processor"):
        reviewer = classifier.reviewer(playbook, "en")
        pairs = [pair for rows in contracts.values() for pair in verdict_pairs(rows, reviewer)]
        flagged = [given == "ok" for true, given in pairs if true in ("alert", "not_ok")]
        passed = [given == "ok" for true, given in pairs if true == "ok"]
        figures[playbook] = {
            "would_flag": len(flagged),
            "of_which_ok": round(sum(flagged) / len(flagged), 4),
            "would_pass": len(passed),
            "of_those_ok": round(sum(passed) / len(passed), 4),
        }
    print(json.dumps(figures, indent=2))
    record(review_safety=figures)


if __name__ == "__main__":
    main()
