"""Small contracts with known labels, for the tests of playbooks."""

import csv
from functools import cache
from pathlib import Path

from clausule.clauses.outline import outline
from clausule.review.playbook import load_playbook
from clausule.review.results import ReviewedLine

STARTER_CORPUS = Path(__file__).parents[2] / "data" / "01_raw" / "clauses"


@cache
def starter_contracts():
    contracts = {}
    for path in sorted(STARTER_CORPUS.glob("*.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            contracts[path.stem] = [(row["label"], row["text"]) for row in csv.DictReader(file)]
    return contracts


@cache
def classes():
    return sorted({label for rows in starter_contracts().values() for label, _ in rows if label})


@cache
def shipped(name="controller"):
    return load_playbook(name, classes())


def contract(*rows):
    """Lines from (label, text) pairs. A row with no label is a heading or noise."""
    lines = []
    for block, ((label, _), line) in enumerate(zip(rows, outline(text for _, text in rows), strict=True)):
        kind = "clause" if label else "noise" if line.kind == "noise" else "heading"
        context = {"number": line.number, "heading": " ".join(line.headings), "lead_in": line.lead_in}
        lines.append(ReviewedLine(line.text, kind, block, dropped_as=line.reason, label=label, **context))
    return lines
