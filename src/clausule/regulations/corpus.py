"""Read regulations from a table or folders into one table, with their keywords."""

import logging
import re
from collections.abc import Iterator
from math import log1p
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from clausule.documents import tables
from clausule.documents.folders import files_in
from clausule.documents.reading import read_document
from clausule.errors import ClausuleError, quoted
from clausule.keywords.matcher import Match
from clausule.regulations.amendments import amended_act
from clausule.regulations.chemicals import find_chemicals
from clausule.regulations.dictionary import Dictionary
from clausule.regulations.structure import title_of
from clausule.reports.spreadsheets import MAX_CELL_UNITS

RELEVANT, IRRELEVANT = "relevant", "irrelevant"
_LABELS = {
    **dict.fromkeys([RELEVANT, "yes", "y", "true", "1", "1.0", "ja", "waar"], RELEVANT),
    **dict.fromkeys([IRRELEVANT, "not relevant", "no", "n", "false", "0", "0.0", "nee", "onwaar"], IRRELEVANT),
    **dict.fromkeys(["", "new"], ""),
}
# What a download leaves when the site, or a PDF form, shows a notice instead of the document.
_PLACEHOLDER = re.compile(
    r"\b(?:javascript|captcha|enable cookies|access (?:is )?denied|(?:page|file|document|404) not found|403 forbidden"
    r"|(?:page|document) (?:you requested )?(?:does not exist|(?:could not|cannot) be found)|too many requests"
    r"|service unavailable|(?:log|sign) in to (?:view|continue)|not a robot|you are (?:a )?human|your pdf viewer)\b",
    re.IGNORECASE,
)
MAX_PLACEHOLDER_CHARACTERS = 1_500

logger = logging.getLogger(__name__)


class Regulation(NamedTuple):
    id: str
    text: str
    label: str = ""
    family: str = ""
    problem: str = ""  # why all or part of it is unread


def read_regulations(path: Path, skipped: Path | None = None) -> list[Regulation]:
    """A file that cannot be read is kept, with the reason. `skipped` is a keyword list that may lie among them."""
    found: dict[str, Regulation] = {}
    for file in files_in(path):
        if skipped is not None and file.resolve() == skipped.resolve():
            continue
        for place, regulation in _read_file(file, path):
            if regulation.id in found:
                raise ClausuleError(f"{place} repeats the id '{regulation.id}'. Give each regulation its own.")
            found[regulation.id] = _unless_placeholder(regulation)
    if not found:
        raise ClausuleError(f"{path} holds no regulations. Put documents in its relevant/, irrelevant/ or new/ folder.")
    if unread := [each.id for each in found.values() if each.problem]:
        logger.warning("Unread, wholly or in part, and so at the top of the list: %s", ", ".join(unread))
    return list(found.values())


def _unless_placeholder(regulation: Regulation) -> Regulation:
    is_short = len(regulation.text) <= MAX_PLACEHOLDER_CHARACTERS
    if is_short and (notice := _PLACEHOLDER.search(" ".join(regulation.text.split()))):
        problem = f"It holds only a notice ('{notice[0]}') instead of a regulation. Download it again."
        return regulation._replace(text="", problem=problem)
    return regulation


def _read_file(file: Path, root: Path) -> Iterator[tuple[str, Regulation]]:
    name = file.name if file == root else file.relative_to(root).as_posix()
    folder = name.split("/")[0].strip().casefold()
    label = folder if folder in (RELEVANT, IRRELEVANT) else ""
    if file.suffix.lower() not in tables.SUFFIXES:
        yield str(file), _document(file, name, label)
        return
    try:
        rows = tables.read_tables(file, ["id", "text"], ["label", "family"])
    except ClausuleError as error:
        if file == root:
            raise
        yield str(file), Regulation(name, "", label, problem=str(error))
    else:
        yield from ((row.place, _row(row, label)) for row in rows)


def _document(file: Path, name: str, label: str) -> Regulation:
    try:
        document = read_document(file)
    except ClausuleError as error:
        return Regulation(name, "", label, problem=str(error))
    pages = ", ".join(map(str, document.unread_pages))
    text = "\n".join(block.text for block in document.blocks if not block.noise)
    return Regulation(name, text, label, problem=f"These pages gave no text: {pages}." if pages else "")


def _row(row: tables.Row, folder_label: str) -> Regulation:
    label = _LABELS.get(" ".join(row["label"].casefold().replace("_", " ").split()))
    if label is None:
        raise ClausuleError(
            f"{row.place} has the label {quoted(row['label'])}. Write {RELEVANT} or {IRRELEVANT}, or leave it empty."
        )
    if not row["id"]:
        raise ClausuleError(f"{row.place} has no id. Give each regulation one.")
    text, problem = row["text"].replace("\xa0", " "), ""
    if not any(map(str.isalpha, text)):
        text, problem = "", f"{row.place} holds no text."
    elif row.path.suffix.lower() in tables.SPREADSHEETS and 0 <= MAX_CELL_UNITS - len(text) < 5:
        problem = f"{row.place} fills its cell, so the spreadsheet has cut the text. Give it as a document."
    return Regulation(row["id"], text, label or folder_label, row["family"], problem)


def describe(regulations: list[Regulation], dictionary: Dictionary, with_chemicals: bool) -> pd.DataFrame:
    return pd.DataFrame([each._asdict() | _facts(each.text, dictionary, with_chemicals) for each in regulations])


def _facts(text: str, dictionary: Dictionary, with_chemicals: bool) -> dict[str, Any]:
    title, matches = title_of(text), dictionary.find(text)
    if with_chemicals:
        named = {(start, end) for start, end, _ in matches}
        spans = (span for span in find_chemicals(text) if span not in named)
        matches = sorted([*matches, *(Match(start, end, text[start:end].casefold()) for start, end in spans)])
    per_thousand_words = 1000 * len(matches) / max(1, len(text.split()))
    return {
        "title": title,
        "amends": amended_act(text),
        "keyword_score": log1p(per_thousand_words) + bool(dictionary.find(title)),
        **{f"match_{field}s": [getattr(match, field) for match in matches] for field in Match._fields},
    }


def matches_of(document: Any) -> list[Match]:
    """Of one row of the table that `describe` makes."""
    columns = zip(document.match_starts, document.match_ends, document.match_keywords, strict=True)
    return [Match(int(start), int(end), keyword) for start, end, keyword in columns]
