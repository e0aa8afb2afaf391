"""The settings of the fetch_rulings pipeline."""

from clausule.models.settings import Settings


class FetchSettings(Settings):
    pass
