"""Read a table of any size, a few rows at a time."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from bs4.dammit import EncodingDetector

from clausule.documents import tables
from clausule.documents.decoding import ENCODINGS
from clausule.documents.tables import Row, read_tables
from clausule.errors import ClausuleError

WHOLE_FILE_BYTES = 20_000_000
ROWS_AT_ONCE = 200
BUFFER_BYTES = 1 << 20


def stream_table(path: Path, required: Sequence[str]) -> Iterator[Row]:
    """The rows that `read_tables` gives for one file. Only a spreadsheet is held in memory whatever its size."""
    suffix = path.suffix.lower()
    if suffix == ".parquet":  # its size says little, because it is compressed
        lines = _parquet_lines(path, required)
    elif suffix in tables.DELIMITED and path.stat().st_size > WHOLE_FILE_BYTES:
        lines = _delimited_lines(path, required)
    else:
        yield from read_tables(path, required)
        return
    top = list(islice(lines, tables.HEADER_SEARCH_ROWS))
    header = tables._find_header(top, required)
    if missing := [name for name in required if name not in header.names]:
        message = f"{path} has no column '{missing[0]}'. Its header row must name {', '.join(required)}."
        raise tables.MissingColumnError(message, missing)
    grid: list[Sequence[Any]] = []
    for position, cells in enumerate(chain(top, lines)):
        # Rows that are done stay in the grid as empty ones, so that messages give the true row number.
        grid.append(cells)
        if position > header.position:
            yield from tables._rows_below(path, grid, replace(header, position=position - 1), list(required))
        grid[-1] = ()


def _parquet_lines(path: Path, wanted: Sequence[str]) -> Iterator[Sequence[Any]]:
    import pyarrow.parquet as parquet  # only installed for training

    try:
        with parquet.ParquetFile(path, buffer_size=BUFFER_BYTES, pre_buffer=False) as file:
            names = [name for name in file.schema_arrow.names if tables._column_name(name) in wanted]
            yield names
            for batch in file.iter_batches(ROWS_AT_ONCE, columns=names, use_threads=False):
                yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)
    except (OSError, ValueError) as error:
        raise ClausuleError(f"{path} cannot be opened as Parquet ({error}). Write it again.") from error


def _delimited_lines(path: Path, required: Sequence[str]) -> Iterator[Sequence[Any]]:
    csv.field_size_limit(tables.MAX_CELL_CHARACTERS)
    with path.open(encoding=_encoding(path), newline="") as file:

        def parse(delimiter: str, strict: bool) -> Any:
            file.seek(0)
            if file.read(1) != "\ufeff":
                file.seek(0)
            return csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=strict)

        try:
            delimiter = max(",;\t|", key=lambda each: tables._find_header(parse(each, False), required).matches)
            yield from parse(delimiter, strict=True)
        except csv.Error as error:
            raise ClausuleError(f"{path} cannot be read ({error}). Check its double quotes.") from error


def _encoding(path: Path) -> str:
    """The first that fits the whole file, in the order of `read_text`."""
    with path.open("rb") as file:
        marked = EncodingDetector.strip_byte_order_mark(file.read(4))[1]
    for encoding in [marked] if marked else ENCODINGS:
        try:
            with path.open(encoding=encoding) as text:
                while text.read(BUFFER_BYTES):
                    pass
            return encoding
        except UnicodeError:
            continue
    raise ClausuleError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
