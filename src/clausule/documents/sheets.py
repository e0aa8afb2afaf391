"""The cells of a spreadsheet, as a person sees them."""

from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile, is_zipfile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from clausule.documents import limits
from clausule.errors import ClausuleError


def sheet_grids(path: Path) -> list[list[list[Any]]]:
    """The rows of each visible sheet."""
    knows_merges = path.suffix.lower() != ".ods"
    try:
        if is_zipfile(path):
            with ZipFile(path) as archive:
                limits.check_unpacked_size(path, archive, limits.MAX_UNPACKED_SHEET_BYTES)
        with CalamineWorkbook.from_path(path) as book:
            visible = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
            sheets = (book.get_sheet_by_name(name, load_merged_cells=knows_merges) for name in visible)
            return [_grid(path, sheet, knows_merges) for sheet in sheets]
    except (CalamineError, BadZipFile) as error:
        if "Cell limit exceeded" in str(error):
            raise _too_many_cells(path) from error
        raise ClausuleError(
            f"{path} cannot be opened as a spreadsheet ({error}). Save it again, without a password."
        ) from error


def _grid(path: Path, sheet: CalamineSheet, knows_merges: bool) -> list[list[Any]]:
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > limits.MAX_SHEET_CELLS:
        raise _too_many_cells(path)
    # Otherwise a failed lookup would read as an empty cell.
    grid: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    # A cell merged downwards holds for each filled row beside it, but is stored in the first only.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges if knows_merges else []:
        for row in grid[top + 1 : bottom + 1]:
            if column < len(row) and any(cell != "" for cell in row):
                row[column] = grid[top][column]
    return grid


def _too_many_cells(path: Path) -> ClausuleError:
    return ClausuleError(
        f"A sheet of {path} spans more cells than the limit of {limits.MAX_SHEET_CELLS:,}. "
        "Look for a stray cell with Ctrl+End, or save the table as CSV."
    )
