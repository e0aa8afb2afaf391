"""What a playbook file may hold."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from clausule.review.results import Language, Severity


def _entries(value: Any) -> Any:
    """A list may be written with dashes, with commas, or with both."""
    values = [value] if isinstance(value, str) else value
    if not isinstance(values, list) or not all(isinstance(each, str) for each in values):
        raise ValueError("write a list of words, with commas between them")
    entries = [" ".join(entry.split()) for each in values for entry in each.split(",") if entry.strip()]
    if not entries:
        raise ValueError("the list is empty; fill it or remove it")
    return entries


def _choice(value: Any) -> Any:
    return "_".join(value.lower().replace("-", " ").split()) if isinstance(value, str) else value


Entries = Annotated[tuple[str, ...], BeforeValidator(_entries)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, value: Any) -> Any:
        if isinstance(value, str) and cls is Wording:
            return {"nl": value, "en": value}
        if not isinstance(value, dict):
            return value
        tidied = {_choice(key): each for key, each in value.items()}
        if len(tidied) < len(value):
            raise ValueError("a key is there twice, in two spellings; remove one")
        return tidied


class Wording(Section):
    nl: str = Field(min_length=1)
    en: str = Field(min_length=1)

    def __getitem__(self, language: Language) -> str:
        return self.nl if language == "nl" else self.en


class Condition(Section):
    """Which clauses are meant. Every key that is given must hold."""

    classes: Entries = ()
    except_classes: Entries = ()
    keywords: Entries = ()
    together_with: Entries = ()  # in the keyword's sentence
    about: Entries = ()  # in the clause, its heading or its lead-in
    unless: Entries = ()  # in the keyword's part of the sentence; without keywords, anywhere in the clause
    deadline_over_hours: float | None = Field(default=None, ge=0, allow_inf_nan=False)

    @model_validator(mode="after")
    def _selects_something(self) -> Self:
        if not self.classes and not self.keywords:
            raise ValueError("give classes, keywords or both")
        if self.together_with and not self.keywords:
            raise ValueError("together_with needs keywords")
        return self


class Rule(Condition):
    verdict: Annotated[Literal["ok", "alert", "not_ok"], BeforeValidator(_choice)]
    severity: Annotated[Severity, BeforeValidator(_choice)] = "medium"
    reason: Wording
    fallback: str = ""


class Part(Section):
    """One thing that a checklist item needs."""

    title: Wording | None = None
    found: list[Condition] = Field(min_length=1)
    possibly: list[Condition] = []


class Requirement(Section):
    title: Wording
    basis: str = ""
    parts: list[Part] = Field(min_length=1)
    limited_by: Entries = ()
    fallback: str = ""


class Conflict(Section):
    title: Wording
    between: list[Condition] = Field(min_length=1)
    compare: Annotated[Literal["conditions", "deadlines"], BeforeValidator(_choice)] = "conditions"


class OutsideDocument(Condition):
    title: Wording


class Scope(Section):
    """How to tell the kind of contract that the playbook is for from other texts."""

    titles: Entries
    other_titles: Entries = ()
    subject: Entries
    signs: dict[str, Entries]
    other_signs: dict[str, Entries] = {}
    topics: dict[str, Entries]


class PlaybookFile(Section):
    name: str = ""
    based_on: str = ""
    switch_off: Entries = ()
    words: dict[str, Entries] = {}
    rules: dict[str, Rule] = {}
    checklist: dict[str, Requirement] = {}
    conflicts: dict[str, Conflict] = {}
    outside_documents: dict[str, OutsideDocument] = {}
    placeholders: Entries = ()
    scope: Scope | None = None
