"""The settings of the regulations pipeline."""

from typing import Any

from clausule.models.settings import Settings


class RegulationSettings(Settings):
    @property
    def graph_shape(self) -> dict[str, Any]:
        """The settings that decide which nodes there are."""
        return {}
