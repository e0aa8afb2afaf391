"""The settings of data, partitions, level 2 and scoring. docs/settings.md explains them."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from clausule.models.combiner import Method
from clausule.models.settings import Settings, Share


class ClauseSettings(Settings):
    path: str = "data/01_raw/clauses"
    max_contracts: PositiveInt | None = None


class LabelSettings(Settings):
    topic_separator: str = "-"
    leftover: list[str] = []
    deadlines: dict[str, PositiveFloat] = {}
    no_deadline: str | None = None

    @property
    def named(self) -> list[str]:
        return [*self.leftover, *self.deadlines, *filter(None, [self.no_deadline])]


class PartitionSettings(Settings):
    by: Literal["contract", "line"] = "contract"
    test_share: Share = 0.2
    folds: Annotated[int, Field(ge=2, le=50)] = 5
    near_copy_overlap: Share = 0.5
    seed: NonNegativeInt = 0


class StackSettings(Settings):
    methods: Annotated[list[Method], Field(min_length=1)] = ["product", "average", "logistic", "lda"]
    read_deadlines: bool = True
    drop_members: bool = True
    sure_accuracy: Share = 0.985


class EvaluationSettings(Settings):
    resamples: PositiveInt = 1000
