"""Apply a lawyer's decisions on suspect labels, without rewriting the raw data."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd

from clausule.clauses.cleaning import clean
from clausule.documents.folders import files_in
from clausule.documents.tables import MissingColumnError, Row, is_table, read_tables
from clausule.errors import ClausuleError, did_you_mean, quoted
from clausule.learning.settings import LabelSettings

KEEP, ACCEPT = "(keep)", "(use suggested)"
REQUIRED = ("contract", "clause", "given", "decision")
OPTIONAL = ("heading", "suggested")
LOG_COLUMNS = ["file", "sheet_row", "row", "given", "decided", "outcome"]


def read_decisions(raw_data: Path) -> list[Row]:
    """The filled-in rows of every table in the folder `corrections`, and of such tables that lie beside it."""
    rows: list[Row] = []
    inside = files_in(raw_data / "corrections") if (raw_data / "corrections").is_dir() else []
    beside = [path for path in sorted(raw_data.glob("[!.~]*")) if path.is_file()]
    for path in [*inside, *beside]:
        if is_table(path, REQUIRED):
            try:
                rows += read_tables(path, REQUIRED, OPTIONAL, may_be_empty=True)
            except MissingColumnError as error:
                if path in inside or len(error.missing) < len(REQUIRED) - 1:
                    raise
    return [row for row in rows if row["decision"]]


def apply_decisions(
    clauses: pd.DataFrame, decisions: Sequence[Row], settings: LabelSettings
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The clauses with `raw_label` and `is_decided`, and a log of what each decision did.

    A decision finds its clause by contract and text, never by position.
    """
    raw, headings = clauses["label"].tolist(), clauses["heading"].tolist()
    valid = {name.casefold(): name for name in [*settings.named, *raw]}
    valid |= {source.casefold(): valid.get(target.casefold(), target) for source, target in settings.merge.items()}
    places = defaultdict(list)
    for position, (document, line) in enumerate(zip(clauses["document"], clauses["line"], strict=True)):
        places[document, clean(line) if decisions else ""].append(position)

    decided: dict[int, tuple[str, Row]] = {}
    log = []
    for decision in decisions:
        entry = {"file": decision.path.name, "sheet_row": decision.number, "given": decision["given"]}
        same_text = places.get((decision["contract"], clean(decision["clause"])), [])
        given = valid.get(_single_spaced(decision["given"]).casefold())
        found = [position for position in same_text if raw[position] == given]
        found = [position for position in found if headings[position] == decision["heading"]] or found
        if not found:
            outcome = "not applied: " + ("the label has changed since" if same_text else "no such clause")
            log.append(entry | {"row": -1, "decided": decision["decision"], "outcome": outcome})
        for position in found:
            label = _decided_label(decision, valid)
            earlier, other = decided.setdefault(position, (label, decision))
            if earlier != label:
                raise ClausuleError(f"{other.place} and {decision.place} decide one clause differently. Clear one.")
            outcome = "confirmed" if label == given else "changed"
            log.append(entry | {"row": clauses["row"].iat[position], "decided": label, "outcome": outcome})
    labels = [decided[position][0] if position in decided else label for position, label in enumerate(raw)]
    is_decided = [position in decided for position in range(len(raw))]
    return clauses.assign(label=labels, raw_label=raw, is_decided=is_decided), pd.DataFrame(log, columns=LOG_COLUMNS)


def _decided_label(decision: Row, valid: Mapping[str, str]) -> str:
    answer = _single_spaced(decision["decision"])
    shortcuts = {KEEP: _single_spaced(decision["given"]), ACCEPT: _single_spaced(decision["suggested"])}
    if answer.casefold() not in valid:
        answer = shortcuts.get(f"({answer.casefold().strip('()')})", answer)
    if not answer:
        raise ClausuleError(f"{decision.place} says {ACCEPT}, but has nothing under 'suggested'. Write the class.")
    if answer.casefold() not in valid:
        nearest = did_you_mean(answer, [*valid.values(), *shortcuts], cutoff=0)
        raise ClausuleError(f"{decision.place} has {quoted(answer)} as its decision, which is no known label.{nearest}")
    return valid[answer.casefold()]


def _single_spaced(label: str) -> str:
    return " ".join(label.split())
