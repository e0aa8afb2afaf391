"""The one table reader: CSV, TSV, spreadsheets and Parquet, as people save them."""

import csv
import re
import unicodedata
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import chain, islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile, is_zipfile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from clausule.documents import limits
from clausule.documents.decoding import encoding_of, read_lines
from clausule.documents.folders import files_in
from clausule.errors import ClausuleError, did_you_mean

DELIMITED = (".csv", ".tsv")
SPREADSHEETS = (".xlsx", ".xls", ".ods")
SUFFIXES = (*DELIMITED, *SPREADSHEETS, ".parquet")
HEADER_SEARCH_ROWS = 30
PARQUET_ROWS_AT_ONCE = 200

_SPREADSHEET_ERROR = re.compile(r"#(?:N/[AB]|(?:NAME|NAAM)\?|(?:REF|VERW|VALUE|WAARDE)!)")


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
    files = [file for file in files_in(path) if file.suffix.lower() in SUFFIXES]
    if not files:
        raise ClausuleError(f"There is no table at {path}. Give a {', '.join(SUFFIXES)} file, or a folder of them.")
    return [row for file in files for row in stream_table(file, required, optional, may_be_empty=may_be_empty)]


def stream_table(
    path: Path, required: Sequence[str], optional: Sequence[str] = (), *, may_be_empty: bool = False
) -> Iterator[Row]:
    """One file's rows, as they are read. Only a spreadsheet is held in memory whole."""
    suffix = path.suffix.lower()
    if path.stat().st_size == 0:
        raise _empty(path, required)
    limits.check_size(path, limits.MAX_TABLE_BYTES)
    if suffix in DELIMITED:
        grids = [_delimited_grid(path, required)]
    elif suffix in SPREADSHEETS:
        grids = [iter(grid) for grid in _sheet_grids(path)]
    else:
        grids = [_parquet_grid(path, [*required, *optional])]

    tops = [list(islice(grid, HEADER_SEARCH_ROWS)) for grid in grids]
    headers = [_find_header(top, required) for top in tops]
    best = max(headers, key=lambda header: header.matches)
    if not best.names:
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
    csv.field_size_limit(limits.MAX_CELL_CHARACTERS)

    def parse(delimiter: str, **options: Any) -> Iterator[list[str]]:
        return csv.reader(read_lines(path, encoding), delimiter=delimiter, skipinitialspace=True, **options)

    try:
        delimiter = max(",;\t|", key=lambda each: _find_header(parse(each), required).matches)
        # Plain TSV quotes nothing, so a cell may open with a quoted term.
        is_plain = path.suffix.lower() == ".tsv" and _fails(parse(delimiter, strict=True))
        # Strict, because a stray quote would otherwise swallow the rows after it without a word.
        for cells in parse(delimiter, strict=True, quoting=csv.QUOTE_NONE if is_plain else csv.QUOTE_MINIMAL):
            rows += 1
            yield cells
    except csv.Error as error:
        raise ClausuleError(
            f"{path}, row {rows + 1} cannot be read ({error}). "
            "Check its double quotes, or save the table again from a spreadsheet program."
        ) from error


def _fails(rows: Iterator[list[str]]) -> bool:
    try:
        deque(rows, maxlen=0)
    except csv.Error:
        return True
    return False


def _sheet_grids(path: Path) -> list[list[Sequence[Any]]]:
    try:
        if is_zipfile(path):
            with ZipFile(path) as archive:
                limits.check_unpacked_size(path, archive, limits.MAX_UNPACKED_SHEET_BYTES)
        with CalamineWorkbook.from_path(path) as book:
            visible = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
            sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in visible)
            return [_sheet_grid(path, sheet) for sheet in sheets]
    except (CalamineError, BadZipFile) as error:
        if "Cell limit exceeded" in str(error):
            raise _too_many_cells(path) from error
        raise ClausuleError(
            f"{path} cannot be opened as a spreadsheet ({error}). Save it again, without a password."
        ) from error


def _sheet_grid(path: Path, sheet: CalamineSheet) -> list[Sequence[Any]]:
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > limits.MAX_SHEET_CELLS:
        raise _too_many_cells(path)
    return list(sheet.to_python(skip_empty_area=False))


def _too_many_cells(path: Path) -> ClausuleError:
    return ClausuleError(
        f"A sheet of {path} spans more cells than the limit of {limits.MAX_SHEET_CELLS:,}. "
        "Look for a stray cell with Ctrl+End, or save the table as CSV."
    )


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
    return unicodedata.normalize("NFC", str(cell)).replace("\r\n", "\n").strip(" \t\r\n\xa0\u200b\ufeff")


def _empty(path: Path, required: Sequence[str]) -> ClausuleError:
    return ClausuleError(f"{path} is empty. Remove it, or add rows under the header {', '.join(required)}.")
