"""The settings of the case_law pipeline. docs/case-law.md explains them."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from clausule.errors import did_you_mean
from clausule.models.settings import ModelSettings, Settings, Share

Source = Literal["keywords", "references", "combined", "cues"]
Spellings = Annotated[list[str], Field(min_length=1)]
Identifier = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_]*$")]
Fraction = Annotated[float, Field(ge=0, le=1)]


class Area(Settings):
    name: Annotated[str, Field(pattern=r"\S")]
    keywords: list[str | Spellings] = []  # a list holds the spellings of one keyword
    names: list[str] = []  # of the subject itself; left empty, the keywords serve
    terms: list[str] = []  # words that merely point to it
    weight: PositiveFloat = 1.0


class Formula(Settings):
    """A standard wording that ends a case without going into it."""

    reason: str
    phrases: Spellings


class CleaningSettings(Settings):
    short_words: NonNegativeInt = 100
    formula_words: NonNegativeInt = 400
    formulas: list[Formula] = []


class WeakLabelSettings(Settings):
    keyword_threshold: NonNegativeInt = 3
    reference_threshold: NonNegativeInt = 3
    conflicts: Literal["most_hits", "drop"] = "most_hits"
    cue_confidence: Fraction = 0.7


class CueSettings(Settings):
    weight: NonNegativeFloat = 1.0
    term_weight: NonNegativeFloat = 0.4
    reference_weight: NonNegativeFloat = 0.7
    opening_boost: NonNegativeFloat = 20.0
    opening_characters: PositiveInt = 500
    fallback_area: str | None = None


class TrainingSettings(Settings):
    max_rulings: PositiveInt = 10_000
    equal_size: bool = False
    max_per_area: PositiveInt | None = None
    min_per_area: NonNegativeInt = 0
    mask_share: Fraction = 0.5
    folds: Annotated[int, Field(ge=1, le=50)] = 5
    self_training_rounds: Annotated[int, Field(ge=0, le=10)] = 1
    self_training_confidence: Share = 0.6
    hold_out_gold: bool = False


class Method(Settings):
    """A model, the weak labels that it learns from, and the part of a ruling that it reads."""

    name: Identifier
    model: str
    labels: Source = "cues"
    reads: Literal["start", "passages"] = "start"
    max_words: PositiveInt = 1500
    opening_words: NonNegativeInt = 0
    weight: NonNegativeFloat = 1.0  # in the final answer; with 0 it is only compared


class TopicSettings(Settings):
    topics: PositiveInt | None = None  # left empty, one for each area
    weighting: Literal["tf_idf", "counts"] = "counts"
    max_rulings: PositiveInt = 7680
    min_rulings: PositiveInt = 15
    max_share: Annotated[float, Field(gt=0, le=1)] = 0.5
    min_letters: PositiveInt = 4
    passes: PositiveInt = 10
    batch_size: PositiveInt = 200
    stemmer: str = "dutch_porter"
    stop_words: str = ""
    areas: dict[str, str] = {}  # by topic number, to overrule the mapping


class GoldSampleSettings(Settings):
    random: NonNegativeInt = 80
    per_area: NonNegativeInt = 5


class CaseLawSettings(Settings):
    path: str = "data/01_raw/rulings"
    gold: str | None = None
    statutes: str | None = None
    areas: list[Area] = []
    cleaning: CleaningSettings = CleaningSettings()
    weak_labels: WeakLabelSettings = WeakLabelSettings()
    cues: CueSettings = CueSettings()
    training: TrainingSettings = TrainingSettings()
    models: dict[str, ModelSettings] = {}
    methods: list[Method] = []
    lda: TopicSettings = TopicSettings()
    gold_sample: GoldSampleSettings = GoldSampleSettings()

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        _check_distinct("areas", self.area_names)
        _check_distinct("methods", [method.name for method in self.methods])
        for method in self.methods:
            if method.name in (*get_args(Source), "lda", "ensemble"):
                raise ValueError(f"A method cannot be called '{method.name}', which is another row of scores.")
            _check_known("methods", method.model, "models", self.models)
        for area in filter(None, [self.cues.fallback_area]):
            _check_known("cues.fallback_area", area, "areas", self.area_names)
        for area in self.lda.areas.values():
            _check_known("lda.areas", area, "areas", self.area_names)
        if not self.cues.weight and not any(method.weight for method in self.methods):
            raise ValueError("'case_law.cues.weight' and the weights of 'case_law.methods' cannot all be 0.")
        return self

    @property
    def area_names(self) -> list[str]:
        return [area.name for area in self.areas]

    def method(self, name: str) -> Method:
        return next(method for method in self.methods if method.name == name)

    @property
    def graph_shape(self) -> dict[str, Any]:
        """The settings that decide which nodes there are."""
        return {
            "methods": [method.name for method in self.methods],
            "training.folds": self.training.folds,
            "training.self_training_rounds": self.training.self_training_rounds,
        }


def _check_distinct(setting: str, names: list[str]) -> None:
    folded = [name.casefold() for name in names]
    if twice := [name for name in names if folded.count(name.casefold()) > 1]:
        raise ValueError(f"'case_law.{setting}' names '{twice[0]}' twice.")


def _check_known(setting: str, name: str, other: str, known: Iterable[str]) -> None:
    if name not in known:
        raise ValueError(
            f"'case_law.{setting}' names '{name}', which 'case_law.{other}' lacks.{did_you_mean(name, known)}"
        )
