"""All rulings with their hits, on disk, so that no step holds more than a batch of them."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as parquet
from tqdm.auto import tqdm

from clausule.case_law.cleaning import Cleaner, count_words
from clausule.case_law.hits import Hit, Scanner
from clausule.case_law.references import Statutes
from clausule.case_law.settings import CaseLawSettings
from clausule.case_law.sources import Ruling, Skipped, rulings_in
from clausule.documents.folders import files_in
from clausule.errors import ClausuleError
from clausule.storage import Recipe, files_fingerprint, fingerprint

RULINGS, SKIPPED = "rulings.parquet", "skipped.parquet"
RULINGS_AT_ONCE = 200

_HIT = pa.struct({"start": pa.int32(), "end": pa.int32(), "area": pa.string(), "kind": pa.string(), "key": pa.string()})
_SCHEMA = pa.schema(
    {
        "id": pa.string(),
        "text": pa.large_string(),
        "words": pa.int64(),
        "dropped": pa.string(),
        "formula": pa.string(),
        "hits": pa.list_(_HIT),
    }
)

Item = TypeVar("Item")


class Scanned(NamedTuple):
    id: str
    text: str
    hits: list[Hit]


class Archive:
    def __init__(self, directory: Path) -> None:
        self.directory = directory

    def index(self) -> pd.DataFrame:
        """`id`, `words`, the `formula` that it holds, and why it was `dropped` (empty if it was not)."""
        return pd.read_parquet(self.directory / RULINGS, columns=["id", "words", "formula", "dropped"])

    def skipped(self) -> pd.DataFrame:
        return pd.read_parquet(self.directory / SKIPPED)

    def rulings(self, ids: Collection[str] | None = None) -> Iterator[Scanned]:
        """All of them, or those with these ids, in the order of the input."""
        wanted = None if ids is None else set(ids)
        with parquet.ParquetFile(self.directory / RULINGS) as file:
            for group in range(file.num_row_groups):
                table = file.read_row_group(group, columns=list(Scanned._fields), use_threads=False)
                if wanted is not None:
                    table = table.filter([name in wanted for name in table["id"].to_pylist()])
                for row in table.to_pylist():
                    yield Scanned(row["id"], row["text"], [Hit(**hit) for hit in row["hits"]])


def in_batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, RULINGS_AT_ONCE)):
        yield batch


def archive_recipe(path: Path, settings: CaseLawSettings) -> Recipe:
    statutes = Path(settings.statutes) if settings.statutes else None
    scanner, cleaner = Scanner(settings.areas, Statutes.load(statutes)), Cleaner(settings.cleaning)
    files = [*files_in(path), *(files_in(statutes) if statutes else [])]
    contents = [(str(file), _content(file)) for file in files]
    key = fingerprint(contents, settings.model_dump(include={"areas", "cleaning"}), code_fingerprint())
    return Recipe(key, lambda directory: _write(directory, path, scanner, cleaner))


def code_fingerprint() -> str:
    """Changes whenever the code does that reads, scans or labels a ruling."""
    package = Path(__file__).parent.parent
    files = [file for part in ("case_law", "documents", "keywords", "models") for file in files_in(package / part)]
    return files_fingerprint([file for file in files if file.suffix not in (".pyc", ".html")])


def _content(file: Path) -> str:
    try:
        return files_fingerprint([file])
    except OSError:  # it will be listed as skipped
        return ""


def _write(directory: Path, path: Path, scanner: Scanner, cleaner: Cleaner) -> None:
    skipped: list[Skipped] = []
    read = 0
    with parquet.ParquetWriter(directory / RULINGS, _SCHEMA, compression="zstd") as writer:
        for batch in in_batches(tqdm(rulings_in(path), "Reading", unit=" rulings", leave=False, disable=None)):
            skipped += [each for each in batch if isinstance(each, Skipped)]
            if rows := [_row(each, scanner, cleaner) for each in batch if isinstance(each, Ruling)]:
                writer.write_table(pa.Table.from_pylist(rows, _SCHEMA))
                read += len(rows)
    if not read:
        cause = f"The first of {len(skipped)} that were skipped: {skipped[0].reason}" if skipped else "Check the path."
        raise ClausuleError(f"There is no ruling with text in {path}. {cause}")
    pd.DataFrame(skipped, columns=list(Skipped._fields), dtype=str).to_parquet(directory / SKIPPED)


def _row(ruling: Ruling, scanner: Scanner, cleaner: Cleaner) -> dict[str, Any]:
    text = ruling.text
    return {
        "id": ruling.id,
        "text": text,
        "words": count_words(text),
        "dropped": cleaner.drop_reason(text),
        "formula": cleaner.formula_in(text),
        "hits": [hit._asdict() for hit in scanner.scan(text)],
    }
