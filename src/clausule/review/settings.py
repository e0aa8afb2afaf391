"""The settings of the `review` pipeline. docs/settings.md explains them."""

from pydantic import PositiveInt

from clausule.models.settings import Settings
from clausule.review.results import Language

SAMPLE_CONTRACT = "data/01_raw/contracts/voorbeeld.docx"


class ReviewSettings(Settings):
    path: str = SAMPLE_CONTRACT
    playbook: str = "controller"
    language: Language = "nl"
    internal_notes: bool = False
    batches: PositiveInt = 1
