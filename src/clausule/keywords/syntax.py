"""Read a keyword: words, `*` for any beginning or ending, `a|b` for a choice and `...` for a gap."""

import re
from typing import NamedTuple

from clausule.errors import ClausuleError
from clausule.keywords.words import HYPHEN, LETTER, SIGN, fold

MAX_KEYWORD_WORDS = 40

_PART = rf"(?:{LETTER}|\*)+"
_CHOICE = rf"(?:{_PART}(?:{HYPHEN}{_PART})*|{SIGN})"
_TOKEN = re.compile(rf"(?P<gap>\.\.\.|…)|(?P<stop>[.!?])|{_CHOICE}(?:\|{_CHOICE})*")
_HYPHEN = re.compile(HYPHEN)


class Step(NamedTuple):
    """One word of a keyword."""

    choices: frozenset[str]  # folded, with their stars
    after_gap: bool = False
    after_stop: bool = False  # the keyword has a full stop here, as in "St. Maarten"


def parse_keyword(keyword: str) -> list[list[Step]]:
    """The ways to spell the keyword: its hyphenated words as one word, and as several."""
    joined = _steps(keyword, keyword)
    if "|" in keyword or not _HYPHEN.search(keyword):
        return [joined]
    spaced = _HYPHEN.sub(" ", keyword)
    return [joined] if "*" in spaced.split() else [joined, _steps(spaced, keyword)]


def _steps(spelling: str, keyword: str) -> list[Step]:
    steps: list[Step] = []
    after_gap = after_stop = False
    for token in _TOKEN.finditer(spelling):
        if token["gap"]:
            after_gap = True
        elif token["stop"]:
            after_stop = True
        else:
            choices = frozenset(map(fold, _HYPHEN.sub("", token[0]).split("|")))
            if any(not choice.strip("*") or "*" in choice.strip("*") for choice in choices):
                raise ClausuleError(f"The keyword '{keyword}' has a stray *. Put it at the start or end of a word.")
            steps.append(Step(choices, after_gap, after_stop))
            after_gap = after_stop = False
    if not 0 < len(steps) <= MAX_KEYWORD_WORDS:
        raise ClausuleError(f"The keyword '{keyword[:80]}' must have 1 to {MAX_KEYWORD_WORDS} words.")
    if steps[0].after_gap or after_gap:
        raise ClausuleError(f"The keyword '{keyword}' starts or ends with a gap. Put ... between two words.")
    return steps
