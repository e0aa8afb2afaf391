"""All settings of a project, checked before anything runs."""

import re
from typing import Annotated, Any, Self, get_args

from pydantic import BaseModel, Field, NonNegativeInt, ValidationError, model_validator

from clausule.case_law.fetch_settings import FetchSettings
from clausule.case_law.settings import CaseLawSettings
from clausule.errors import ClausuleError, did_you_mean
from clausule.learning.evaluation import ENSEMBLE, SERVED, SINGLE_SUFFIX, STACK_PREFIX
from clausule.learning.settings import (
    ClauseSettings,
    CurveSettings,
    EvaluationSettings,
    LabelErrorSettings,
    LabelSettings,
    PartitionSettings,
    StackSettings,
)
from clausule.models.settings import ModelSettings, PretrainingSettings, Settings
from clausule.regulations.settings import RegulationSettings
from clausule.review.settings import ReviewSettings


class Config(Settings):
    seed: NonNegativeInt = 0
    clauses: ClauseSettings = ClauseSettings()
    labels: LabelSettings = LabelSettings()
    partition: PartitionSettings = PartitionSettings()
    members: Annotated[list[str], Field(min_length=1)]
    models: dict[str, ModelSettings]
    stack: StackSettings = StackSettings()
    evaluation: EvaluationSettings = EvaluationSettings()
    review: ReviewSettings = ReviewSettings()
    label_errors: LabelErrorSettings = LabelErrorSettings()
    learning_curve: CurveSettings = CurveSettings()
    pretrain_ulmfit: PretrainingSettings = PretrainingSettings()
    case_law: CaseLawSettings = CaseLawSettings()
    fetch_rulings: FetchSettings = FetchSettings()
    regulations: RegulationSettings = RegulationSettings()

    @model_validator(mode="after")
    def _check_members(self) -> Self:
        for name in self.members:
            if name not in self.models:
                raise ValueError(f"'members' names '{name}', which 'models' lacks.{did_you_mean(name, self.models)}")
            if self.members.count(name) > 1:
                raise ValueError(f"'members' names '{name}' twice.")
            is_taken = name == ENSEMBLE or name.startswith((SERVED, STACK_PREFIX)) or name.endswith(SINGLE_SUFFIX)
            if is_taken or not re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII):
                raise ValueError(
                    f"A model cannot be called '{name}'. Use letters, digits and underscores, and not the name of "
                    f"another row of scores ({ENSEMBLE}, {SERVED}*, {STACK_PREFIX}*, *{SINGLE_SUFFIX})."
                )
        for name in [*self.label_errors.members, *self.learning_curve.ablation_members]:
            if name not in self.members:
                raise ValueError(f"'{name}' is not one of the 'members'.{did_you_mean(name, self.members)}")
        return self

    def or_strong_members(self, chosen: list[str]) -> list[str]:
        """By default the side jobs leave out ULMFiT, which adds the least for its time."""
        return chosen or [name for name in self.members if self.models[name].kind != "ulmfit"] or self.members

    @classmethod
    def parse(cls, parameters: dict[str, Any]) -> Self:
        try:
            return cls.model_validate(parameters)
        except ValidationError as error:
            # A misspelt key also makes a required one missing; the misspelling is the cause.
            first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
            raise ClausuleError(_explain(first)) from None

    @property
    def graph_shape(self) -> dict[str, Any]:
        """The settings that decide which nodes there are."""
        return {
            "members": self.members,
            "partition.folds": self.partition.folds,
            "review.batches": self.review.batches,
            "label_errors.members": self.or_strong_members(self.label_errors.members),
            "label_errors.folds": self.label_errors.folds,
            "learning_curve": self.learning_curve,
            **{f"case_law.{name}": value for name, value in self.case_law.graph_shape.items()},
            **{f"regulations.{name}": value for name, value in self.regulations.graph_shape.items()},
        }


def _explain(error: Any) -> str:
    location = list(error["loc"])
    if "models" in location[:-3]:
        del location[location.index("models") + 2]  # pydantic adds the kind
    name, remedy = ".".join(map(str, location)), "Correct it in conf/ or --params; docs/settings.md lists all settings."
    if error["type"] == "extra_forbidden":
        return f"There is no setting '{name}'.{did_you_mean(str(location[-1]), _names(Config))} {remedy}"
    if error["type"] == "value_error":
        return f"{error['ctx']['error']} {remedy}"
    if error["type"] == "missing":
        return f"The setting '{name}' is missing. {remedy}"
    if error["type"] == "union_tag_not_found":
        return f"The model '{name}' has no 'kind'. If it should be an existing model, check its name. {remedy}"
    if error["input"] is None:
        return f"The setting '{name}' is empty. Give it a value, or remove its line."
    return f"The setting '{name}' cannot be {error['input']!r}. {error['msg']}. {remedy}"


def _names(annotation: Any) -> set[str]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = annotation.model_fields
        return set(fields).union(*(_names(field.annotation) for field in fields.values()))
    return set().union(*map(_names, get_args(annotation)))
