"""The settings of the fetch_rulings pipeline. docs/rulings-sources.md explains them."""

from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, model_validator

from clausule.models.settings import Settings


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Values = Annotated[tuple[str, ...], BeforeValidator(_as_list)]


class FetchSettings(Settings):
    path: Annotated[str, Field(min_length=1)] = "data/01_raw/fetched_rulings"
    start: date | None = None
    end: date | None = None
    subjects: Values = ("bestuursrecht_belastingrecht",)
    courts: Values = ()
    type: Literal["Uitspraak", "Conclusie"] | None = None
    only_with_text: bool = True
    url: Annotated[str, Field(pattern=r"^https?://[^/\s]")] = "https://data.rechtspraak.nl/uitspraken"
    page_size: Annotated[int, Field(ge=2, le=1000)] = 1000
    pause_seconds: NonNegativeFloat = 0.25
    timeout_seconds: PositiveFloat = 60
    retries: NonNegativeInt = 8

    @model_validator(mode="after")
    def _check_dates(self) -> Self:
        if self.start and self.end and self.end < self.start:
            raise ValueError(f"fetch_rulings.end ({self.end}) lies before fetch_rulings.start ({self.start}).")
        return self
