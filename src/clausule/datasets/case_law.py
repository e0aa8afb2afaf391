"""Datasets of the case_law pipeline."""

from typing import Any

import pandas as pd

from clausule.datasets.base import RawDataset
from clausule.datasets.files import CsvTable
from clausule.documents.tables import Row, read_tables


class GoldLabels(RawDataset):
    """Without a path there are none."""

    def __init__(self, filepath: str | None, metadata: dict[str, Any] | None = None) -> None:
        super().__init__(filepath or "", metadata)
        self.is_given = bool(filepath)

    def load(self) -> list[Row]:
        return read_tables(self.path, ["id", "label"], ["also"], may_be_empty=True) if self.is_given else []


class Figures(CsvTable):
    """An empty cell is a figure that could not be measured."""

    def load(self) -> pd.DataFrame:
        names = dict.fromkeys(("model", "class", "source", "area", "keyword", "id"), str)
        return pd.read_csv(self.require(self.path), keep_default_na=False, na_values=[""], dtype=names)
