"""Catalog entries. Unlike Kedro's own, they write atomically and offer `kedro viz` no preview of contract text."""

from clausule.datasets.files import Chart, CsvTable, Decisions, Json, LabelledLines, Page, Table, Workbook
from clausule.datasets.folders import Documents, Folder, Reports

__all__ = [
    "Chart",
    "CsvTable",
    "Decisions",
    "Documents",
    "Folder",
    "Json",
    "LabelledLines",
    "Page",
    "Reports",
    "Table",
    "Workbook",
]
