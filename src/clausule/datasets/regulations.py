"""What the regulations pipeline makes only when it trains."""

from enum import Enum
from typing import Any

from kedro.io import AbstractDataset

from clausule.storage import last_complete


class Training(Enum):
    """Kedro refuses None as a node's output."""

    SKIPPED = "skipped"


class IfTrained(AbstractDataset[Any, Any]):
    """A run that only ranks leaves the last trained model, its folds and its scores as they are."""

    def __init__(self, dataset: str, filepath: str, metadata: dict[str, Any] | None = None) -> None:
        self.dataset: Any = AbstractDataset.from_config(filepath, {"type": dataset, "filepath": filepath})
        self.metadata = metadata

    def load(self) -> Any:
        return self.dataset.load() if last_complete(self.dataset.path).exists() else Training.SKIPPED

    def save(self, data: Any) -> None:
        if data is not Training.SKIPPED:
            self.dataset.save(data)

    def _describe(self) -> dict[str, Any]:
        return {"filepath": str(self.dataset.path)}

    def _exists(self) -> bool:
        return False
