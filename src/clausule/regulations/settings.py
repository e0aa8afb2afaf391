"""The settings of the regulations pipeline. docs/regulations.md explains them."""

import re
from itertools import product
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from clausule.errors import did_you_mean
from clausule.models.settings import LinearSettings, ModelSettings, Settings, Share

Selection = Literal["ranked", "keywords", "first", "whole"]
Variant = Literal["as_is", "lemmas", "lemmas_no_stop_words"]


class Reader(Settings):
    """A model, and what it gets to read of each document."""

    model: str
    selection: Selection = "ranked"
    preprocessing: Variant = "as_is"

    @property
    def name(self) -> str:
        return f"{self.model}_{self.selection}_{self.preprocessing}"


class Grid(Settings):
    """Every combination of these is a reader."""

    models: list[str]
    selections: list[Selection] = ["ranked"]
    preprocessing: list[Variant] = ["as_is"]

    @property
    def readers(self) -> list[Reader]:
        combinations = product(self.models, self.selections, self.preprocessing)
        return [Reader(model=model, selection=part, preprocessing=variant) for model, part, variant in combinations]


class TextSettings(Settings):
    """How a document becomes a model's input. A saved model remembers its own."""

    max_words: Annotated[int, Field(ge=16)] = 512
    neighbours: Annotated[int, Field(ge=0, le=10)] = 1
    title: bool = True
    chemical_keywords: bool = False
    lower_case: bool = False
    remove_punctuation: bool = False
    expand_contractions: bool = False
    correct_spelling: bool = False
    extra_stop_words: list[str] = []


class RegulationSettings(Settings):
    path: str = "data/01_raw/regulations"
    keywords: str | None = None
    saved_model: str | None = None
    recall: Share = 0.95
    folds: Annotated[int, Field(ge=3, le=20)] = 8
    near_copy_overlap: Share = 0.5
    text: TextSettings = TextSettings()
    whole_text_chunks: PositiveInt = 16
    models: dict[str, ModelSettings] = {"linear": LinearSettings()}
    triage: Annotated[list[Reader], Field(min_length=1)] = [Reader(model="linear")]
    compare: list[Grid] = []

    @model_validator(mode="after")
    def _check_models(self) -> Self:
        for name in (reader.model for reader in self.readers):
            if name not in self.models:
                raise ValueError(f"'regulations.models' lacks '{name}'.{did_you_mean(name, self.models)}")
            if not re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII):
                raise ValueError(f"A model cannot be called '{name}'. Use letters, digits and underscores.")
        if len(set(self.triage)) < len(self.triage):
            raise ValueError("'regulations.triage' names one reader twice.")
        return self

    @property
    def readers(self) -> list[Reader]:
        return list(dict.fromkeys([*self.triage, *(reader for grid in self.compare for reader in grid.readers)]))

    @property
    def graph_shape(self) -> dict[str, Any]:
        """The settings that decide which nodes there are."""
        return {"folds": self.folds, "triage": self.triage, "compare": self.compare}
