"""Write tables as a spreadsheet in which text stays text."""

import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_range_abs

MAX_CELL_UNITS = 32_767  # Excel counts UTF-16 code units
CHOICES_SHEET = "choices"
INPUT_COLOUR = "#FFFBE6"
LINE_HEIGHT = 15
MAX_ROW_HEIGHT = 409

_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

Value = str | float | None
Style = Mapping[str, Any]  # XlsxWriter's format properties


@dataclass(frozen=True)
class Column:
    name: str
    width: int = 14
    choices: Sequence[str] = ()  # makes it a column to fill in, with a drop-down
    number_format: str = "@"


@dataclass(frozen=True)
class Row:
    cells: Mapping[str, Value]  # by column name; the others stay empty
    styles: Mapping[str, Style] = field(default_factory=dict)  # by column name


@dataclass(frozen=True)
class Sheet:
    name: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    note: str = ""  # stands above the header


def workbook_bytes(sheets: Sequence[Sheet]) -> bytes:
    content = io.BytesIO()
    # In memory, because XlsxWriter otherwise passes the text through the system's temporary folder.
    with Workbook(content, {"in_memory": True}) as book:
        worksheets = [book.add_worksheet(sheet.name) for sheet in sheets]
        sources = _add_choices(book, [column.choices for sheet in sheets for column in sheet.columns])
        for worksheet, sheet in zip(worksheets, sheets, strict=True):
            _fill(book, worksheet, sheet, sources)
    return content.getvalue()


def cell_text(text: str) -> str:
    """Text that a cell can hold. If it must be cut, it ends with the number of characters left out."""
    text = _UNWRITABLE.sub(" ", text.replace("\r\n", "\n"))
    units = text.encode("utf-16-le")
    if len(units) <= 2 * MAX_CELL_UNITS:
        return text
    kept = units[: 2 * (MAX_CELL_UNITS - 20)].decode("utf-16-le", "ignore")
    return f"{kept} [… +{len(text) - len(kept)}]"


def _add_choices(book: Workbook, lists: Sequence[Sequence[str]]) -> dict[tuple[str, ...], str]:
    """The range that holds each list. Written into the drop-down itself, a list can have 255 characters at most."""
    sources: dict[tuple[str, ...], str] = {}
    if distinct := dict.fromkeys(tuple(choices) for choices in lists if choices):
        hidden = book.add_worksheet(CHOICES_SHEET)
        hidden.hide()
        for column, choices in enumerate(distinct):
            for row, choice in enumerate(choices):
                hidden.write_string(row, column, cell_text(choice))
            sources[choices] = f"={CHOICES_SHEET}!{xl_range_abs(0, column, len(choices) - 1, column)}"
    return sources


def _fill(book: Workbook, worksheet: Any, sheet: Sheet, sources: Mapping[tuple[str, ...], str]) -> None:
    @cache
    def cell_format(**properties: Any) -> Any:
        return book.add_format({"text_wrap": True, "valign": "top", "align": "left", **properties})

    header = 1 if sheet.note else 0
    last = header + len(sheet.rows)
    if sheet.note:
        _write_note(worksheet, sheet, cell_format(italic=True))
    for position, column in enumerate(sheet.columns):
        worksheet.set_column(position, position, column.width)
        worksheet.write_string(header, position, column.name, cell_format(bold=True, bg_color="#DDE2E8"))
        base: dict[str, Any] = {"num_format": column.number_format}
        if column.choices and sheet.rows:
            base |= {"bg_color": INPUT_COLOUR, "border": 1, "border_color": "#DDE2E8"}
            # A warning and no refusal, so that a person can add a choice of their own.
            drop_down = {"validate": "list", "source": sources[tuple(column.choices)], "error_type": "warning"}
            worksheet.data_validation(header + 1, position, last, position, drop_down)
        for number, row in enumerate(sheet.rows, start=header + 1):
            style = cell_format(**{**base, **row.styles.get(column.name, {})})
            _write_cell(worksheet, number, position, row.cells.get(column.name), style)
    for number, row in enumerate(sheet.rows, start=header + 1):
        heights = (_height(str(row.cells.get(column.name) or ""), column.width) for column in sheet.columns)
        worksheet.set_row(number, max(heights))
    worksheet.freeze_panes(header + 1, 0)
    worksheet.autofilter(header, 0, last, len(sheet.columns) - 1)
    worksheet.set_landscape()
    worksheet.fit_to_pages(1, 0)
    worksheet.repeat_rows(header)


def _write_note(worksheet: Any, sheet: Sheet, style: Any) -> None:
    spanned = sheet.columns[:4]  # about the width of a screen
    if len(spanned) > 1:
        worksheet.merge_range(0, 0, 0, len(spanned) - 1, "", style)
    worksheet.write_string(0, 0, cell_text(sheet.note), style)
    worksheet.set_row(0, _height(sheet.note, sum(column.width for column in spanned)))


def _height(text: str, width: int) -> int:
    """An estimate, because not every program makes a row grow with its text."""
    lines = sum(len(line) // width + 1 for line in text.split("\n"))
    return min(LINE_HEIGHT * lines + 3, MAX_ROW_HEIGHT)


def _write_cell(worksheet: Any, row: int, column: int, value: Value, style: Any) -> None:
    # Never `write`, which turns "=..." into a formula and an address into a link.
    if value is None or value == "":
        worksheet.write_blank(row, column, None, style)
    elif isinstance(value, str):
        worksheet.write_string(row, column, cell_text(value), style)
    else:
        worksheet.write_number(row, column, value, style)
