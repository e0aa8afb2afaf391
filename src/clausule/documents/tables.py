"""The one table reader: CSV, TSV, spreadsheets and Parquet, as people save them."""

import csv
import re
import unicodedata
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from itertools import chain, islice
from pathlib import Path
from typing import Any

from clausule.documents import limits
from clausule.documents.decoding import encoding_of, read_lines
from clausule.documents.folders import files_in
from clausule.documents.sheets import sheet_grids
from clausule.errors import ClausuleError, did_you_mean, naming_file

DELIMITED = (".csv", ".tsv")
SPREADSHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
SUFFIXES = (*DELIMITED, *SPREADSHEETS, ".parquet")
TEXT = ".txt"  # how Excel names its "Unicode Text", but more often a document
HEADER_SEARCH_ROWS = 30
PARQUET_ROWS_AT_ONCE = 200

_SPREADSHEET_ERROR = re.compile(r"#(?:N/[AB]|(?:NAME|NAAM)\?|[A-Z/0]{3,12}!)")
_NO_DELIMITER = "\uffff"


class MissingColumnError(ClausuleError):
    def __init__(self, message: str, missing: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.missing = missing


@dataclass(frozen=True, slots=True)
class Row:
    """One row, with every cell as stripped text. An absent column reads as empty."""

    path: Path
    number: int  # as a spreadsheet program shows it
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    @property
    def place(self) -> str:
        return f"{self.path}, row {self.number}"


def read_tables(
    path: Path, required: Sequence[str], optional: Sequence[str] = (), *, may_be_empty: bool = False
) -> list[Row]:
    """The named columns of a table, or of all tables below a folder, without the empty rows."""
    files = [file for file in files_in(path) if is_table(file, required)]
    if not files:
        raise ClausuleError(f"There is no table at {path}. Give a {', '.join(SUFFIXES)} file, or a folder of them.")
    return [row for file in files for row in stream_table(file, required, optional, may_be_empty=may_be_empty)]


def is_table(path: Path, required: Sequence[str]) -> bool:
    """By its suffix, or for a text file by its header, in which one name may be misspelt."""
    if path.suffix.lower() != TEXT:
        return path.suffix.lower() in SUFFIXES
    with naming_file(path):
        try:
            matches = _best_delimiter(path, encoding_of(path), required)[1].matches
        except (csv.Error, ClausuleError):
            return False
    return matches >= max(len(required) - 1, min(len(required), 2))


def stream_table(
    path: Path, required: Sequence[str], optional: Sequence[str] = (), *, may_be_empty: bool = False
) -> Iterator[Row]:
    """One file's rows, as they are read. Only a spreadsheet is held in memory whole."""
    with naming_file(path):
        yield from _rows(path, required, optional, may_be_empty)


def _rows(path: Path, required: Sequence[str], optional: Sequence[str], may_be_empty: bool) -> Iterator[Row]:
    suffix = path.suffix.lower()
    if path.stat().st_size == 0:
        raise _empty(path, required)
    limits.check_size(path, limits.MAX_TABLE_BYTES)
    if suffix in (*DELIMITED, TEXT):
        grids = [_delimited_grid(path, required)]
    elif suffix in SPREADSHEETS:
        grids = [iter(grid) for grid in sheet_grids(path)]
    else:
        grids = [_parquet_grid(path, [*required, *optional])]

    tops = [list(islice(grid, HEADER_SEARCH_ROWS)) for grid in grids]
    headers = [_find_header(top, required) for top in tops]
    best = max(headers, key=lambda header: header.matches, default=None)
    if best is None or not best.names:
        raise _empty(path, required)
    # A sheet of notes is passed over, but one that lacks a single column is data that would be lost.
    best = next((each for each in headers if each.matches == len(required) - 1 > 1), best)
    if missing := [name for name in required if name not in best.names]:
        spare = [name for name in best.names if name not in (*required, *optional) and len(name) < 30]
        hint = did_you_mean(missing[0], spare).replace("Did you mean", "Is it the one called")
        message = f"{path} has no column '{missing[0]}'.{hint} Its header row must name {', '.join(required)}."
        raise MissingColumnError(message, missing)
    is_empty = True
    for top, rest, header in zip(tops, grids, headers, strict=True):
        if header.matches == len(required):
            for row in _rows_below(path, chain(top, rest), header, [*required, *optional]):
                is_empty = False
                yield row
    if is_empty and not may_be_empty:
        raise _empty(path, required)


@dataclass(frozen=True)
class _Header:
    position: int
    names: list[str]
    matches: int


def _find_header(grid: Iterable[Sequence[Any]], required: Sequence[str]) -> _Header:
    """The first row that names the most required columns: a title may stand above it."""
    best = _Header(0, [], -1)
    for position, cells in enumerate(islice(grid, HEADER_SEARCH_ROWS)):
        names = [_column_name(cell) for cell in cells]
        if any(names) and (matches := len(set(required) & set(names))) > best.matches:
            best = _Header(position, names, matches)
    return best


def _rows_below(path: Path, grid: Iterable[Sequence[Any]], header: _Header, wanted: list[str]) -> Iterator[Row]:
    if twice := [name for name in wanted if header.names.count(name) > 1]:
        raise ClausuleError(f"{path} has two columns called '{twice[0]}'. Rename or remove one.")
    columns = {name: header.names.index(name) for name in wanted if name in header.names}
    for number, cells in enumerate(islice(grid, header.position + 1, None), start=header.position + 2):
        if any(map(_as_text, cells[len(header.names) :])):
            raise ClausuleError(
                f"{path}, row {number} has more cells than the header. "
                "Put text that holds the separator between double quotes."
            )
        values = {name: _as_text(cells[index]) for name, index in columns.items() if index < len(cells)}
        if broken := [name for name, value in values.items() if _SPREADSHEET_ERROR.fullmatch(value)]:
            raise ClausuleError(f"{path}, row {number} has the error {values[broken[0]]} under '{broken[0]}'. Mend it.")
        repeats_header = all(values.get(name, "").casefold() == name for name in columns)
        if any(values.values()) and not repeats_header:
            yield Row(path, number, values)


def _delimited_grid(path: Path, required: Sequence[str]) -> Iterator[Sequence[Any]]:
    encoding, rows = encoding_of(path), 0
    try:
        delimiter, header = _best_delimiter(path, encoding, required)
        if len(header.names) == 1:  # Dutch Excel puts no quotes around a comma
            delimiter = _NO_DELIMITER
        parse = partial(_parse, path, encoding, delimiter, strict=True)
        # Plain TSV quotes nothing, so a cell may open with a quoted term.
        is_plain = path.suffix.lower() == ".tsv" and _fails(parse())
        # Strict, because a stray quote would otherwise swallow the rows after it without a word.
        for cells in parse(quoting=csv.QUOTE_NONE if is_plain else csv.QUOTE_MINIMAL):
            rows += 1
            yield cells
    except csv.Error as error:
        raise ClausuleError(
            f"{path}, row {rows + 1} cannot be read ({error}). "
            "Check its double quotes, or save the table again from a spreadsheet program."
        ) from error


def _best_delimiter(path: Path, encoding: str, required: Sequence[str]) -> tuple[str, _Header]:
    headers = {each: _find_header(_parse(path, encoding, each), required) for each in ",;\t|"}
    return max(headers.items(), key=lambda pair: (pair[1].matches, len(pair[1].names)))


def _parse(path: Path, encoding: str, delimiter: str, **options: Any) -> Iterator[list[str]]:
    csv.field_size_limit(limits.MAX_CELL_CHARACTERS)
    return csv.reader(read_lines(path, encoding), delimiter=delimiter, skipinitialspace=True, **options)


def _fails(rows: Iterator[list[str]]) -> bool:
    try:
        deque(rows, maxlen=0)
    except csv.Error:
        return True
    return False


def _parquet_grid(path: Path, wanted: list[str]) -> Iterator[Sequence[Any]]:
    if find_spec("pyarrow") is None:
        raise ClausuleError(f'{path} is Parquet, which needs clausule\'s "train" extra. Install that, or use CSV.')
    import pyarrow.parquet as parquet

    try:
        with parquet.ParquetFile(path, buffer_size=2**20, pre_buffer=False) as file:
            names = file.schema_arrow.names
            used = [name for name in names if _column_name(name) in wanted]
            yield used + [name for name in names if name not in used]
            for batch in file.iter_batches(PARQUET_ROWS_AT_ONCE, columns=used, use_threads=False):
                yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)
    except (OSError, ValueError) as error:
        raise ClausuleError(f"{path} cannot be opened as Parquet ({error}). Write it again.") from error


def _column_name(cell: Any) -> str:
    return re.sub(r"[\s_]+", "_", _as_text(cell)).casefold()


def _as_text(cell: Any) -> str:
    if cell is None or cell != cell:
        return ""
    if isinstance(cell, float) and cell.is_integer():  # a spreadsheet stores the class 1 as 1.0
        return str(int(cell))
    text = cell.decode(errors="replace") if isinstance(cell, bytes) else str(cell)  # Parquet may hold text as bytes
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").strip(" \t\r\n\x1a\xa0\u200b\ufeff")


def _empty(path: Path, required: Sequence[str]) -> ClausuleError:
    return ClausuleError(f"{path} is empty. Remove it, or add rows under the header {', '.join(required)}.")
