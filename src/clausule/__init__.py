"""Classify and review legal text on your own machine."""

import os
from typing import TYPE_CHECKING

from clausule.errors import ClausuleError

if TYPE_CHECKING:
    from clausule.classifier import Classifier

__all__ = ["ClausuleError", "load"]

DEFAULT_CLASSIFIER = "data/06_models/classifier"


def load(directory: str | os.PathLike[str] = DEFAULT_CLASSIFIER) -> "Classifier":
    """Open a trained classifier. This needs no network, and imports no torch, fastai or Kedro."""
    from clausule.classifier import Classifier

    return Classifier(directory)
