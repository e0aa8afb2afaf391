"""Load a playbook: merge it with the one it is based on, spell out its word lists and check its classes."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import product
from math import prod
from pathlib import Path

from clausule.errors import ClausuleError, did_you_mean
from clausule.keywords.matcher import Matcher
from clausule.keywords.syntax import parse_keyword
from clausule.review.playbook_file import read_playbook_file
from clausule.review.playbook_schema import (
    Condition,
    Conflict,
    OutsideDocument,
    PlaybookFile,
    Requirement,
    Rule,
    Scope,
)

FOLDER = Path(__file__).with_name("playbooks")
SHIPPED = ("controller", "processor")
MAX_SPELLINGS = 5_000  # of one keyword, once its word lists are filled in

_BASES = (*SHIPPED, "common")
_NAMED_SECTIONS = ("rules", "checklist", "conflicts", "outside_documents")
_LIST_NAME = re.compile(r"<([^<>]*)>")


@dataclass(frozen=True)
class Playbook:
    """Classes are in lower case and keywords are ready for `matcher`, which knows them all."""

    name: str
    rules: dict[str, Rule]
    checklist: dict[str, Requirement]
    conflicts: dict[str, Conflict]
    outside_documents: dict[str, OutsideDocument]
    placeholders: tuple[str, ...]
    scope: Scope | None
    matcher: Matcher


def load_playbook(name_or_path: str | Path, classes: Sequence[str]) -> Playbook:
    """A shipped playbook or a file, checked against the classes that the model knows."""
    path = _locate(name_or_path, Path(), SHIPPED)
    file = _read_with_bases(path, ())
    if not file.rules:
        raise ClausuleError(f"{path} has no rules. Add them under 'rules:', or start with 'based_on: controller'.")
    resolver = _Resolver(file.words, classes)
    try:
        resolver.resolve(file)
    except ClausuleError as error:
        raise ClausuleError(f"{path}, {resolver.place}: {error}") from None
    return Playbook(
        name=file.name or path.stem,
        rules=file.rules,
        checklist=file.checklist,
        conflicts=file.conflicts,
        outside_documents=file.outside_documents,
        placeholders=file.placeholders,
        scope=file.scope,
        matcher=Matcher(resolver.all_keywords),
    )


def _locate(name_or_path: str | Path, folder: Path, names: Sequence[str]) -> Path:
    name = str(name_or_path).strip().lower()
    if name in names:
        return FOLDER / f"{name}.yml"
    path = folder / name_or_path
    if not path.is_file():
        raise ClausuleError(
            f"There is no playbook {path}.{did_you_mean(name, names)} Give {', '.join(names)} or the path of a file."
        )
    return path


def _read_with_bases(path: Path, dependants: tuple[Path, ...]) -> PlaybookFile:
    if path.resolve() in dependants:
        raise ClausuleError(f"{path} is based on itself. Change its 'based_on'.")
    file = read_playbook_file(path)
    if file.based_on:
        base = _read_with_bases(_locate(file.based_on, path.parent, _BASES), (*dependants, path.resolve()))
        for section in ("words", *_NAMED_SECTIONS):
            setattr(file, section, getattr(base, section) | getattr(file, section))
        file.placeholders = file.placeholders or base.placeholders
        file.scope = file.scope or base.scope
    sections = [getattr(file, section) for section in _NAMED_SECTIONS]
    names = [name for section in sections for name in section]
    for name in file.switch_off:
        if name not in names:
            raise ClausuleError(f"{path}, switch_off: nothing is called '{name}'.{did_you_mean(name, names)}")
        for section in sections:
            section.pop(name, None)
    return file


class _Resolver:
    """Replaces, in place, class patterns by classes and `<list>` names by their words."""

    def __init__(self, words: dict[str, tuple[str, ...]], classes: Sequence[str]) -> None:
        self.place = ""  # for messages
        self.all_keywords: dict[str, None] = {}
        self._words = {name.casefold(): entries for name, entries in words.items()}
        self._spelt_lists: dict[str, list[str]] = {}
        self._classes = [name.casefold() for name in classes]

    def resolve(self, file: PlaybookFile) -> None:
        for name, rule in file.rules.items():
            self._conditions(f"rules > {name}", [rule])
        for name, document in file.outside_documents.items():
            self._conditions(f"outside_documents > {name}", [document])
        for name, conflict in file.conflicts.items():
            self._conditions(f"conflicts > {name}", conflict.between)
        for name, requirement in file.checklist.items():
            for part in requirement.parts:
                self._conditions(f"checklist > {name}", [*part.found, *part.possibly])
            requirement.limited_by = self._keywords(requirement.limited_by)
        self.place = "placeholders"
        file.placeholders = self._keywords(file.placeholders)
        if scope := file.scope:
            self.place = "scope"
            for key in ("titles", "other_titles", "subject"):
                setattr(scope, key, self._keywords(getattr(scope, key)))
            for signs in (scope.signs, scope.other_signs):
                signs.update({name: self._keywords(keywords) for name, keywords in signs.items()})
            scope.topics = {name: self._known_classes(patterns) for name, patterns in scope.topics.items()}

    def _conditions(self, place: str, conditions: Iterable[Condition]) -> None:
        self.place = place
        for condition in conditions:
            condition.classes = self._known_classes(condition.classes)
            condition.except_classes = self._known_classes(condition.except_classes)
            for key in ("keywords", "together_with", "about", "unless"):
                setattr(condition, key, self._keywords(getattr(condition, key)))

    def _known_classes(self, patterns: Iterable[str]) -> tuple[str, ...]:
        known: list[str] = []
        for pattern in patterns:
            folded = pattern.casefold()
            fitting = [
                name for name in self._classes if name == folded or ("*" in folded and fnmatchcase(name, folded))
            ]
            if not fitting:
                remedy = did_you_mean(pattern, self._classes) or " Remove it, or use a model that has it."
                raise ClausuleError(f"the model has no class '{pattern}'.{remedy}")
            known += fitting
        return tuple(known)

    def _keywords(self, keywords: Iterable[str]) -> tuple[str, ...]:
        spellings = dict.fromkeys(spelling for keyword in keywords for spelling in self._spell(keyword, ()))
        for spelling in spellings:
            if spelling not in self.all_keywords:
                parse_keyword(spelling)  # here, a fault is reported with its rule
        self.all_keywords |= spellings
        return tuple(spellings)

    def _spell(self, keyword: str, open_lists: tuple[str, ...]) -> list[str]:
        pieces = _LIST_NAME.split(keyword)
        if stray := next((sign for piece in pieces[::2] for sign in piece if sign in "<>\\^+?[]{}"), None):
            raise ClausuleError(f"the keyword '{keyword}' holds '{stray}'. Use only words, *, |, ... and <list>.")
        options = [self._list(piece, open_lists) if odd % 2 else [piece] for odd, piece in enumerate(pieces)]
        if prod(map(len, options)) > MAX_SPELLINGS:
            raise ClausuleError(f"the keyword '{keyword}' has over {MAX_SPELLINGS:,} spellings. Use fewer lists in it.")
        return ["".join(choice) for choice in product(*options)]

    def _list(self, written: str, open_lists: tuple[str, ...]) -> list[str]:
        name = written.strip().casefold()
        if name not in self._words:
            remedy = did_you_mean(name, self._words) or " Add it under 'words:'."
            raise ClausuleError(f"there is no word list '{written}'.{remedy}")
        if name in open_lists:
            raise ClausuleError(f"the word list '{written}' contains itself. Remove it there.")
        if name not in self._spelt_lists:
            entries = [each for entry in self._words[name] for each in self._spell(entry, (*open_lists, name))]
            # Single words become one choice, or two lists in a phrase would multiply.
            single = dict.fromkeys(word for entry in entries if _is_one_word(entry) for word in entry.split("|"))
            phrases = dict.fromkeys(entry for entry in entries if not _is_one_word(entry))
            self._spelt_lists[name] = ["|".join(single), *phrases] if single else [*phrases]
        return self._spelt_lists[name]


def _is_one_word(entry: str) -> bool:
    return re.fullmatch(r"[\w*|-]+", entry) is not None
