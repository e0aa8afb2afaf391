"""Turn a table of labelled lines into clauses with their context."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import pandas as pd

from clausule.clauses.outline import outline
from clausule.clauses.records import ALL_STEPS, Preparation, Record, build_records
from clausule.documents.limits import MAX_BLOCK_CHARACTERS
from clausule.documents.tables import Row, read_tables
from clausule.errors import ClausuleError, did_you_mean, quoted
from clausule.learning.settings import LabelSettings
from clausule.storage import fingerprint

REQUIRED = ("document", "text", "label")
OPTIONAL = ("split", "family", "also", "origin", "suggested", "confirmed", "order")
SPLITS = ("", "train", "test")
YES = {"x", "yes", "y", "ja", "j", "true", "waar", "1", "ok", "v", "✓"}
NO = {"", "no", "n", "nee", "false", "onwaar", "0", "-"}

_REVIEW_COLUMNS = {"suggested", "confirmed", "order"}


def read_labelled_lines(path: Path) -> list[Row]:
    by_file = groupby(read_tables(path, REQUIRED, OPTIONAL), key=lambda row: row.path)
    return [row for _, rows in by_file for row in _unsorted(list(rows))]


def _unsorted(rows: list[Row]) -> list[Row]:
    """People sort a review's spreadsheet, and a clause's context is the lines around it in the contract."""
    if not any(row.cells.keys() >= _REVIEW_COLUMNS for row in rows):
        return rows
    documents: dict[str, int] = {}
    places: list[tuple[int, int, int]] = []
    order = 0
    for row in rows:
        order = int(row["order"]) if row["order"].isdecimal() else order  # an added row stays below its neighbour
        places.append((documents.setdefault(row["document"], len(documents)), order, len(places)))
    return [rows[position] for *_, position in sorted(places)]


def tidy_lines(rows: Sequence[Row], labels: LabelSettings, max_contracts: int | None = None) -> pd.DataFrame:
    """The rows as a table, checked, with one spelling for each label. `row` is the position in the input."""
    table = pd.DataFrame([{"row": position, **_tidy(row)} for position, row in enumerate(rows)])
    spellings = _spellings([*table["label"], *table["also"]], labels.named)
    for column in ("label", "also"):
        table[column] = table[column].map(spellings).map(lambda name: labels.merge.get(name, name))
    _check_names("merge", labels.merge, set(spellings.values()))
    for setting in ("loss_weights", "score_weights"):
        _check_names(setting, getattr(labels, setting), set(table["label"]))
    # A family or a split is often named on a contract's first row only.
    families = table[table["family"] != ""].groupby("document")["family"].unique()
    if len(mixed := families[families.map(len) > 1]):
        raise ClausuleError(f"The contract '{mixed.index[0]}' is in more than one family. Give it one.")
    table["family"] = [families[document][0] if document in families else "" for document in table["document"]]
    marked = table[table["given_split"] != ""].drop_duplicates("document", keep=False)
    on_first_row = marked.loc[marked.index.isin(table.drop_duplicates("document").index)].set_index("document")
    splits = on_first_row["given_split"].to_dict()
    table["given_split"] = [splits.get(*each) for each in zip(table["document"], table["given_split"], strict=True)]
    if max_contracts:
        sample = sorted(set(table["document"]), key=fingerprint)[:max_contracts]
        table = table[table["document"].isin(sample)]
    return table


def _check_names(setting: str, names: Iterable[str], classes: set[str]) -> None:
    if unknown := [name for name in names if name not in classes]:
        hint = did_you_mean(unknown[0], classes - {""})
        raise ClausuleError(f"labels.{setting} names '{unknown[0]}', which is no class of the data.{hint}")


def _tidy(row: Row) -> dict[str, str]:
    label = row["label"] or _confirmed_suggestion(row)
    if row["text"] and not row["document"]:
        raise ClausuleError(f"{row.place} has text but no 'document'. Name the contract on every row.")
    if label and not row["text"]:
        raise ClausuleError(f"{row.place} has a label but no text. Add the text, or remove the row.")
    if (longest := max(map(len, [row["text"]] if label else row["text"].split("\n")))) > MAX_BLOCK_CHARACTERS:
        raise ClausuleError(
            f"{row.place} has a line of {longest:,} characters, and the limit is {MAX_BLOCK_CHARACTERS:,}. Split it."
        )
    if row["split"].casefold() not in SPLITS:
        raise ClausuleError(f"{row.place} has {quoted(row['split'])} under 'split'. Write train, test or nothing.")
    return {
        "source": row.path.name,
        "document": row["document"],
        "line": row["text"],
        "label": " ".join(label.split()),
        "also": " ".join(row["also"].split()),
        "family": row["family"].casefold(),
        "given_split": row["split"].casefold(),
        "origin": row["origin"].casefold(),
    }


def _confirmed_suggestion(row: Row) -> str:
    """A review's own suggestion becomes a label only when a person has confirmed it."""
    answer = row["confirmed"].casefold()
    if answer not in YES | NO:
        raise ClausuleError(
            f"{row.place} has {quoted(row['confirmed'])} under 'confirmed'. Write yes, or leave it empty."
        )
    return row["suggested"] if answer in YES else ""


def _spellings(labels: list[str], configured: list[str]) -> dict[str, str]:
    """Labels that differ in letter case only are one class, spelt as configured or else as most often."""
    counts = Counter(labels)
    chosen: dict[str, str] = {}
    for label in [*configured, *sorted(counts, key=lambda label: (-counts[label], label.swapcase()))]:
        chosen.setdefault(label.casefold(), label)
    return {label: chosen[label.casefold()] for label in counts}


def extract_clauses(lines: pd.DataFrame, preparation: Preparation = ALL_STEPS) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The labelled rows with their records, and every other line with the reason it is not trained on."""
    contracts: dict[tuple[str, str], list[dict[str, Any]]] = defaultdict(list)
    for row in lines.to_dict("records"):
        contracts[row["source"], row["document"]].extend(_split_lines(row))
    clauses, unused = [], []
    for rows in contracts.values():
        outlined = outline((row["line"] for row in rows), filter_noise=preparation.noise_filter)
        for row, line, record in zip(rows, outlined, build_records(outlined, preparation), strict=True):
            if row["label"]:
                clauses.append(row | record._asdict())
            else:
                reason = "no label" if line.kind == "clause" else line.reason or line.kind
                unused.append({name: row[name] for name in ("row", "document", "line")} | {"reason": reason})
    if len(classes := {clause["label"] for clause in clauses}) < 2:
        found = f"Every labelled line has the class {quoted(classes.pop())}" if classes else "No line has a label"
        raise ClausuleError(f"{found}. Fill the 'label' column with at least two classes.")
    return (
        pd.DataFrame(clauses).sort_values("row", ignore_index=True).assign(preparation=" ".join(preparation.steps)),
        pd.DataFrame(unused, columns=["row", "document", "line", "reason"]),
    )


def _split_lines(row: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """A labelled row is one clause, line breaks and all. Unlabelled text is split into its lines."""
    for text in [row["line"]] if row["label"] else row["line"].splitlines():
        if text.strip():
            yield row | {"line": text}


def records_of(clauses: pd.DataFrame) -> list[Record]:
    return [Record(*fields) for fields in zip(*(clauses[name].tolist() for name in Record._fields), strict=True)]
