"""The settings of the case_law pipeline."""

from typing import Any

from clausule.models.settings import Settings


class CaseLawSettings(Settings):
    @property
    def graph_shape(self) -> dict[str, Any]:
        """The settings that decide which nodes there are."""
        return {}
