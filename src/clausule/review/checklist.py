"""Check that the contract holds everything the playbook asks for."""

from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Literal

from clausule.review.evidence import SearchedLine, cite, clauses_in, search
from clausule.review.playbook import Playbook
from clausule.review.playbook_schema import Part, Requirement
from clausule.review.results import ChecklistItem, Language, ReviewedLine

MAX_LINES = 3  # quoted for an item, unless it has more parts
RUNNER_UP_HINT = 0.1  # a runner-up this likely is worth a look

_NOTES = {
    "lacking": {"nl": "Niet gevonden: {title}.", "en": "Not found: {title}."},
    "possibly": {"nl": "Mogelijk in {places}.", "en": "Possibly in {places}."},
    "part possibly": {"nl": "Mogelijk in {places}: {title}.", "en": "Possibly in {places}: {title}."},
    "limited": {"nl": "Beperkt in {places}: “{words}”.", "en": "Limited in {places}: “{words}”."},
}


@dataclass(frozen=True)
class _Evidence:
    part: Part
    found: list[SearchedLine]
    possible: list[SearchedLine]


def check(lines: list[ReviewedLine], playbook: Playbook, language: Language) -> list[ChecklistItem]:
    clauses = clauses_in(search(lines, playbook.matcher))
    return [_item(name, requirement, clauses, language) for name, requirement in playbook.checklist.items()]


def _item(name: str, requirement: Requirement, clauses: list[SearchedLine], language: Language) -> ChecklistItem:
    parts = [_gather(part, clauses) for part in requirement.parts]
    found = [clause for part in parts for clause in part.found]
    limited = [clause for clause in found if clause.passage.has(requirement.limited_by)][:1]

    status: Literal["found", "partial", "possibly", "missing"]
    if found:
        status = "found" if all(part.found for part in parts) and not limited else "partial"
    else:
        status = "possibly" if any(part.possible for part in parts) else "missing"

    notes = [_note(part, language) for part in parts if not part.found and status != "missing"]
    for clause in limited:
        words = clause.passage.quote(clause.passage.find(requirement.limited_by))[0]
        notes.append(_NOTES["limited"][language].format(places=cite([clause.line], language), words=words))

    in_turn = chain.from_iterable(zip_longest(limited, *(part.found or part.possible for part in parts)))
    positions = list(dict.fromkeys(clause.position for clause in in_turn if clause))
    return ChecklistItem(
        id=name,
        title=requirement.title[language],
        basis=requirement.basis,
        status=status,
        note=" ".join(filter(None, notes)),
        lines=tuple(positions[: max(MAX_LINES, len(parts))]),
        fallback="" if status == "found" else requirement.fallback,
    )


def _gather(part: Part, clauses: list[SearchedLine]) -> _Evidence:
    """The clauses that show the part, by the order of its conditions, and those that may."""
    found: list[SearchedLine] = []
    doubtful: list[SearchedLine] = []
    for condition in part.found:
        for clause in clauses:
            if (words := clause.meets(condition)) is not None:
                # A class that the model is unsure of proves nothing without words to back it.
                is_backed = words or any(clause.meets(hint) for hint in part.possibly)
                (found if is_backed or not clause.line.unsure else doubtful).append(clause)
    if found:
        return _Evidence(part, found, [])
    hinted = [clause for each in part.possibly for clause in clauses if clause.meets(each) is not None]
    by_runner_up = [
        clause
        for clause in clauses
        for label, probability in clause.line.runners_up
        if probability >= RUNNER_UP_HINT and any(clause.meets(each, label) is not None for each in part.found)
    ]
    possible = {clause.position: clause for clause in [*doubtful, *hinted, *by_runner_up]}
    return _Evidence(part, [], list(possible.values())[:MAX_LINES])


def _note(evidence: _Evidence, language: Language) -> str:
    title = evidence.part.title[language] if evidence.part.title else ""
    if not evidence.possible:
        return _NOTES["lacking"][language].format(title=title) if title else ""
    places = cite((clause.line for clause in evidence.possible), language)
    return _NOTES["part possibly" if title else "possibly"][language].format(places=places, title=title)
