"""Catalog entries. Unlike Kedro's own, they write atomically and offer `kedro viz` no preview of contract text."""

from clausule.datasets.files import CsvTable, Json, LabelledLines, Page, Table
from clausule.datasets.folders import Documents, Folder, Reports

__all__ = ["CsvTable", "Documents", "Folder", "Json", "LabelledLines", "Page", "Reports", "Table"]
