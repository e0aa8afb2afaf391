"""Datasets of one folder."""

import logging
from collections.abc import Callable
from pathlib import Path

from clausule.datasets.base import LocalDataset, RawDataset
from clausule.errors import naming_file
from clausule.storage import Artifact, Recipe, last_complete

logger = logging.getLogger(__name__)


class Folder(LocalDataset):
    """A model artifact. A node saves a recipe, which runs only if the folder was made from something else."""

    def load(self) -> Artifact:
        return Artifact(self.require(last_complete(self.path)))

    def save(self, data: Recipe) -> None:
        if Artifact(self.path).fingerprint == data.fingerprint:
            logger.info("Reusing %s/%s.", self.path.parent.name, self.path.name)
        with naming_file(self.path):
            data.make(self.path)


class Documents(RawDataset):
    """A file or folder of documents. Loads as its path, so that they can be read one at a time."""

    def load(self) -> Path:
        return self.path


class Reports(LocalDataset):
    """A folder that people work in. A node saves a function that adds files to it."""

    def load(self) -> Path:
        return self.require(self.path)

    def save(self, data: Callable[[Path], None]) -> None:
        data(self.path)
