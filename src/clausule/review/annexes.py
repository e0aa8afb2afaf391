"""Find the annexes that a contract relies on but does not contain."""

import re
from collections.abc import Iterator

from clausule.review.results import ReviewedLine

_KIND = r"\b(?i:(?P<kind>bijlage|annex|appendix|aanhangsel|schedule|exhibit)(?:n|s|es)?)"
_NAME = r"(?:\d{1,2}[a-zA-Z]?|[IVX]{1,4}|[A-Z]\d?)\b"
_REFERENCE = re.compile(rf"{_KIND} (?:nr\.? )?(?P<names>{_NAME}(?:(?:, | en | and | & | t/m ){_NAME}){{0,9}})")
_TITLE = re.compile(rf"[\W\d]{{0,8}}{_KIND}(?: (?:nr\.? )?(?P<name>{_NAME}))?")
_UNNAMED = re.compile(r"\b(?:in|zie|volgens|conform|uit) de (bijlage)n?\b", re.IGNORECASE)
# "Bijlage 2 bij de Hoofdovereenkomst" is a part of another document.
_OF_ANOTHER = re.compile(
    r" (?:bij|van|to|of) (?:de|het|the) (?:hoofd|raam|main|master|uitvoeringsbesluit|besluit|verordening|richtlijn"
    r"|standaard|modelcontract|scc|standard|algemene)",
    re.IGNORECASE,
)
_ROMAN = {"I": "1", "II": "2", "III": "3", "IV": "4", "V": "5", "VI": "6", "VII": "7", "VIII": "8", "IX": "9"}
_TITLE_WORDS = 15


def absent_annexes(lines: list[ReviewedLine]) -> dict[str, list[int]]:
    """For each annex that is absent or empty, the positions of the clauses that name it."""
    present = set(_present(lines))
    # "Bijlage 1" stands for 1A and 1B, and the other way round.
    numbers = {name.rstrip("ABCDEFGH") or name for name in present}
    absent: dict[str, list[int]] = {}
    for position, line in enumerate(lines):
        if line.kind != "clause":
            continue
        named = [
            f"{reference['kind'].capitalize()} {name}"
            for reference in _REFERENCE.finditer(line.text)
            if not _OF_ANOTHER.match(line.text, reference.end())
            for name in re.findall(_NAME, reference["names"])
            if _key(name) not in numbers | present and _key(name).rstrip("ABCDEFGH") not in present - {""}
        ]
        if not named and not present and (unnamed := _UNNAMED.search(line.text)):
            named = [unnamed[1].capitalize()]
        for name in dict.fromkeys(named):
            absent.setdefault(name, []).append(position)
    return absent


def _present(lines: list[ReviewedLine]) -> Iterator[str]:
    """The annexes with a title and some text below it. A list of annexes has only titles."""
    open_annex, previous_was_title = None, False
    for line in lines:
        if line.kind == "noise" and line.dropped_as != "table header":
            continue
        title = _TITLE.match(line.text)
        is_short = len(line.text.split()) <= _TITLE_WORDS and not line.text.endswith((".", ";", ","))
        if title and (line.kind == "heading" or is_short):
            is_listed = line.kind != "heading" and (previous_was_title or line.lead_in is not None)
            open_annex, previous_was_title = None if is_listed else _key(title["name"] or ""), True
        else:
            previous_was_title = False
            if open_annex is not None and line.kind == "clause":
                yield open_annex


def _key(name: str) -> str:
    return _ROMAN.get(name, name.upper().lstrip("0"))
