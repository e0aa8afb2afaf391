"""The settings of data, partitions, level 2 and scoring. docs/settings.md explains them."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from clausule.clauses.records import Preparation
from clausule.models.combiner import Method
from clausule.models.settings import Settings, Share

Ablation = Literal["no_heading", "no_markers", "no_noise_filter", "no_context", "split_by_line"]


class ClauseSettings(Settings):
    path: str = "data/01_raw/clauses"
    max_contracts: PositiveInt | None = None
    heading: bool = True
    markers: bool = True
    noise_filter: bool = True
    context: bool = True

    @property
    def preparation(self) -> Preparation:
        return Preparation(self.heading, self.markers, self.noise_filter, self.context)


class LabelSettings(Settings):
    topic_separator: str = "-"
    leftover: list[str] = []
    deadlines: dict[str, PositiveFloat] = {}
    no_deadline: str | None = None
    merge: dict[str, str] = {}
    loss_weights: dict[str, PositiveFloat] = {}
    score_weights: dict[str, NonNegativeFloat] = {}
    beta: PositiveFloat = 1.0

    @property
    def named(self) -> list[str]:
        return [*self.leftover, *self.deadlines, *filter(None, [self.no_deadline]), *self.merge, *self.merge.values()]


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
    calibrate: bool = True
    sure_accuracy: Share = 0.983
    merge_folds: bool = True
    shortcut_agreement: Annotated[float, Field(gt=0, le=1)] = 0.995


class EvaluationSettings(Settings):
    resamples: PositiveInt = 1000


class LabelErrorSettings(Settings):
    members: list[str] = []  # left empty, `Config` chooses
    folds: Annotated[int, Field(ge=2, le=50)] = 5
    min_examples: PositiveInt = 5
    rows: PositiveInt | None = None


class CurveSettings(Settings):
    levels: Annotated[list[Annotated[int, Field(ge=1, le=100)]], Field(min_length=1)] = [20, 40, 60, 80, 100]
    ablations: list[Ablation] = ["no_heading", "no_markers", "no_noise_filter", "split_by_line"]
    ablation_members: list[str] = []  # left empty, `Config` chooses
