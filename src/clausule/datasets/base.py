from pathlib import Path
from typing import Any

from kedro.io import AbstractDataset

from clausule.errors import ClausuleError


class LocalDataset(AbstractDataset[Any, Any]):
    def __init__(self, filepath: str, metadata: dict[str, Any] | None = None) -> None:
        self.path = Path(filepath)
        self.metadata = metadata

    def _describe(self) -> dict[str, Any]:
        return {"filepath": str(self.path)}

    def _exists(self) -> bool:
        # Existing says nothing about being current. Nodes compare fingerprints, so none may be skipped.
        return False

    def require(self, path: Path) -> Path:
        if not path.exists():
            raise ClausuleError(f"{self.path} has not been made yet. `kedro run` runs the steps that come before.")
        return path


class RawDataset(LocalDataset):
    def save(self, data: Any) -> None:
        raise ClausuleError(f"{self.path} is raw data, which is never rewritten.")
