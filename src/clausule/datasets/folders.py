"""Datasets of one folder."""

import logging

from clausule.datasets.base import LocalDataset
from clausule.storage import Artifact, Recipe, last_complete

logger = logging.getLogger(__name__)


class Folder(LocalDataset):
    """A model artifact. A node saves a recipe, which runs only if the folder was made from something else."""

    def load(self) -> Artifact:
        return Artifact(self.require(last_complete(self.path)))

    def save(self, data: Recipe) -> None:
        if Artifact(self.path).fingerprint == data.fingerprint:
            logger.info("Reusing %s/%s.", self.path.parent.name, self.path.name)
        data.make(self.path)
