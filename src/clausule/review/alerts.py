"""Find problems of the contract as a whole."""

import re
from collections.abc import Iterator
from typing import Literal

from clausule.review.annexes import absent_annexes
from clausule.review.evidence import MAX_QUOTES, SearchedLine, cite, clauses_in, search
from clausule.review.playbook import Playbook
from clausule.review.playbook_schema import Conflict
from clausule.review.results import Alert, Language, ReviewedLine

AlertKind = Literal["conflict", "placeholder", "missing_annex", "outside_document"]

_MESSAGES = {
    "conflict": {
        "nl": "Mogelijk tegenstrijdig, {what}: zie {places}.",
        "en": "Possible conflict on {what}: see {places}.",
    },
    "placeholder": {"nl": "Nog niet ingevuld: {what}.", "en": "Not filled in: {what}."},
    "missing_annex": {
        "nl": "{what} wordt genoemd in {places}, maar ontbreekt of is leeg.",
        "en": "{what} is relied on in {places}, but is absent or empty.",
    },
    "outside_document": {
        "nl": "Niet bijgevoegd en niet beoordeeld: {what}, genoemd in {places}.",
        "en": "Not attached and not reviewed: {what}, relied on in {places}.",
    },
}

_FIELD = re.compile(
    r"\[(?![ xX✓✔]?\]|\d{1,3}\]|sic\]|[\d./-]{6,10}\])[^\[\]]{1,120}\](?!\()"  # no tick box, note, date or link
    r"|\{\{?[^{}]{1,80}\}\}?|<<?(?!https?:)[^\W\d][^<>@]{1,80}>>?|«[^«» ]{1,40}»|\b(?:X{3,20}|x{3,20})\b"
)
_BLANK = re.compile(r"_{3,}|\.{5,}|…{2,}")
_SIGNATURE_FIELD = re.compile(
    r"\b(?:handtekening|naam|functie|datum|plaats|namens|getekend|ondertekend|signature|name|title|date|place)\b",
    re.IGNORECASE,
)
_SIGNATURE_LINE_WORDS = 8


def find_alerts(lines: list[ReviewedLine], playbook: Playbook, language: Language) -> list[Alert]:
    searched = search(lines, playbook.matcher)
    clauses = clauses_in(searched)
    alerts: list[Alert] = []

    def add(kind: AlertKind, what: str, positions: list[int]) -> None:
        if positions:
            places = cite((lines[position] for position in positions), language)
            alerts.append(Alert(kind, _MESSAGES[kind][language].format(what=what, places=places), tuple(positions)))

    for conflict in playbook.conflicts.values():
        add("conflict", conflict.title[language], _conflicting(conflict, clauses))

    fields = {each.position: found for each in searched if (found := list(_placeholders(each, playbook)))}
    names = list(dict.fromkeys(name for found in fields.values() for name in found))
    add("placeholder", ", ".join(names[:MAX_QUOTES]) + " …" * (len(names) > MAX_QUOTES), list(fields))

    for name, positions in absent_annexes(lines).items():
        add("missing_annex", name, positions)

    for document in playbook.outside_documents.values():
        relying = [clause.position for clause in clauses if clause.meets(document) is not None]
        add("outside_document", document.title[language], relying)
    return alerts


def _conflicting(conflict: Conflict, clauses: list[SearchedLine]) -> list[int]:
    """The first clause of each position that the contract takes, if it takes several."""
    sides: dict[float, int] = {}
    for clause in clauses:
        met = [side for side, condition in enumerate(conflict.between) if clause.meets(condition) is not None]
        if conflict.compare == "deadlines":
            if met and clause.deadline_hours:
                sides.setdefault(clause.deadline_hours, clause.position)
        # An item that departs from its lead-in is an exception to it, not a contradiction.
        elif len(met) == 1 and not clause.line.unsure and clause.line.lead_in not in sides.values():
            sides.setdefault(met[0], clause.position)
    return list(sides.values()) if len(sides) > 1 else []


def _placeholders(searched: SearchedLine, playbook: Playbook) -> Iterator[str]:
    line = searched.line
    if line.dropped_as == "contents":
        return
    yield from searched.passage.quote(searched.passage.find(playbook.placeholders))
    bare = _BLANK.sub(" ", _FIELD.sub(" ", line.text))
    words = re.findall(r"\w+", bare)
    is_short = len(words) <= _SIGNATURE_LINE_WORDS
    if line.dropped_as == "signature" or (is_short and line.kind == "noise" and _SIGNATURE_FIELD.search(bare)):
        return
    yield from _FIELD.findall(line.text)
    if words and not (is_short and _SIGNATURE_FIELD.search(bare)):
        yield from (blank[:5] for blank in _BLANK.findall(line.text))
