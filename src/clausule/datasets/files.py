"""Datasets of one file."""

import logging
from base64 import b64encode
from typing import Any

import pandas as pd
from kedro_datasets._typing import ImagePreview

from clausule.datasets.base import LocalDataset, RawDataset
from clausule.documents.tables import Row
from clausule.errors import naming_file
from clausule.learning.corrections import read_decisions
from clausule.learning.labelled import read_labelled_lines
from clausule.reports.keeping import write_keeping_edits, write_setting_edits_aside, write_whole
from clausule.storage import atomic_file, read_json, write_json

logger = logging.getLogger(__name__)

FORMULA_START = ("=", "+", "-", "@", "\t", "\r")


class LabelledLines(RawDataset):
    def load(self) -> list[Row]:
        return read_labelled_lines(self.path)


class Decisions(RawDataset):
    def load(self) -> list[Row]:
        return read_decisions(self.path)


class Table(LocalDataset):
    """Parquet. With `optional`, a table that is not there yet loads as None."""

    def __init__(self, filepath: str, optional: bool = False, metadata: dict[str, Any] | None = None) -> None:
        super().__init__(filepath, metadata)
        self.optional = optional

    def load(self) -> pd.DataFrame | None:
        return None if self.optional and not self.path.exists() else pd.read_parquet(self.require(self.path))

    def save(self, data: pd.DataFrame) -> None:
        with naming_file(self.path), atomic_file(self.path) as scratch:
            data.to_parquet(scratch, index=False)


class CsvTable(LocalDataset):
    """A table of figures that people open in a spreadsheet."""

    def load(self) -> pd.DataFrame:
        names = dict.fromkeys(("model", "class", "source"), str)
        return pd.read_csv(self.require(self.path), keep_default_na=False, dtype=names)

    def save(self, data: pd.DataFrame) -> None:
        as_text = data.map(
            lambda cell: f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_START) else cell
        )
        with naming_file(self.path):
            if aside := write_setting_edits_aside(self.path, as_text.to_csv(index=False).encode()):
                logger.warning("%s was edited, and is kept as %s.", self.path, aside.name)


class Json(LocalDataset):
    def load(self) -> Any:
        return read_json(self.require(self.path))

    def save(self, data: Any) -> None:
        with naming_file(self.path), atomic_file(self.path) as scratch:
            write_json(scratch, data, indent=1)


class Page(LocalDataset):
    def load(self) -> str:
        return self.require(self.path).read_text(encoding="utf-8")

    def save(self, data: str) -> None:
        with naming_file(self.path), atomic_file(self.path) as scratch:
            scratch.write_text(data, encoding="utf-8")
        logger.info("Wrote %s", self.path)


class Binary(LocalDataset):
    def load(self) -> bytes:
        return self.require(self.path).read_bytes()

    def save(self, data: bytes) -> None:
        with naming_file(self.path):
            write_whole(self.path, data)


class Chart(Binary):
    """A PNG image: the one kind of dataset that `kedro viz` shows."""

    def preview(self) -> ImagePreview:
        return ImagePreview(b64encode(self.load()).decode())


class Workbook(Binary):
    """A spreadsheet for a person to fill in. Once they have, a rerun writes beside it."""

    def save(self, data: bytes) -> None:
        logger.info("Wrote %s", write_keeping_edits(self.path, lambda path: write_whole(path, data)))
