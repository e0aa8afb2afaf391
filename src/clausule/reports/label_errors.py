"""The spreadsheet in which a lawyer decides on suspect labels, and the page that goes with it."""

import pandas as pd

from clausule.learning.corrections import ACCEPT, KEEP
from clausule.learning.label_errors import TOO_FEW
from clausule.reports.pages import render
from clausule.reports.spreadsheets import Column, Row, Sheet, workbook_bytes

INSTRUCTION = (
    f"Under 'decision', choose {KEEP}, {ACCEPT} or the right class; leave it empty to decide later. "
    "Then save this file in data/01_raw. The next run applies your decisions."
)


def decision_sheet(clauses: pd.DataFrame, ranked: pd.DataFrame, conflicts: pd.DataFrame) -> bytes:
    table = ranked.merge(clauses[["row", "document", "heading", "line"]], on="row").rename(
        columns={"document": "contract", "line": "clause", "label": "given"}
    )
    undecided = table[~table["is_decided"]].set_index("row")
    suspect = undecided[undecided["is_suspect"] & (undecided["given"] != undecided["suggested"])]
    conflicting = undecided.loc[
        [row for row in conflicts["row"] if row in undecided.index and row not in suspect.index]
    ]
    choices = [KEEP, ACCEPT, *sorted({*clauses["label"], *ranked["suggested"]})]
    columns = [
        Column("clause", 70),
        Column("heading", 24),
        Column("given", 26),
        Column("suggested", 26),
        Column("decision", 26, choices),
        Column("note", 16),
        Column("contract", 20),
        Column("loss", 8, number_format="0.0"),
    ]

    def sheet(name: str, rows: pd.DataFrame) -> Sheet:
        distinct = rows.drop_duplicates(["contract", "clause", "heading", "given"])  # one decision serves them all
        return Sheet(name, columns, [Row(cells) for cells in distinct.to_dict("records")], INSTRUCTION)

    return workbook_bytes([sheet("Suspect labels", suspect), sheet("Same text, other label", conflicting)])


def render_label_errors(ranked: pd.DataFrame, conflicts: pd.DataFrame, chart: bytes) -> str:
    suspect = ranked[ranked["is_suspect"] & (ranked["label"] != ranked["suggested"])]
    return render(
        "label_errors.html",
        total=len(ranked),
        cut_off=int(ranked["is_suspect"].sum()),
        decided=int(ranked["is_decided"].sum()),
        swaps=suspect.value_counts(["label", "suggested"]).head(20).to_dict(),
        tiny=sorted(set(ranked.loc[ranked["note"] == TOO_FEW, "label"])),
        conflicts=conflicts.to_dict("records"),
        chart=chart,
    )
