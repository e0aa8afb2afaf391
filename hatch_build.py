"""Put the files that `clausule init` writes into the package.

They are listed by name, because users keep their own contracts in the same folders.
"""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class StarterFiles(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root, folder = Path(self.root), "clausule/starter/" if self.target_name == "wheel" else ""
        names = (root / "src/clausule/starter_files.txt").read_text(encoding="utf-8").splitlines()
        build_data["force_include"] |= {str(root / name): folder + name for name in names}
