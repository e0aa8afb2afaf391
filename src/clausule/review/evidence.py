"""Search a contract's lines for a playbook's keywords, and test its conditions."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from clausule.clauses.deadlines import notice_deadline
from clausule.keywords.matcher import Match, Matcher
from clausule.keywords.words import Words
from clausule.review.playbook_schema import Condition
from clausule.review.results import Language, ReviewedLine

MAX_QUOTES = 5

# An exception or a contrast has a negation of its own, with or without a comma before it.
_PART_START = re.compile(r"(?<=[,;:|] )|(?<= )(?=(?:tenzij|behalve|behoudens|maar|doch|mits)\b)", re.IGNORECASE)


class Passage:
    """A text, with the place of every keyword in it."""

    def __init__(self, text: str, matcher: Matcher) -> None:
        self.text = text
        self._matches: dict[str, list[Match]] = {}
        for match in matcher.find(text):
            self._matches.setdefault(match.keyword, []).append(match)

    def find(self, keywords: Iterable[str]) -> list[Match]:
        return sorted(match for keyword in self._matches.keys() & keywords for match in self._matches[keyword])

    def has(self, keywords: Iterable[str]) -> bool:
        return not self._matches.keys().isdisjoint(keywords)

    def leaves_open(self, keywords: Iterable[str]) -> bool:
        """Whether the text ends in a colon, with one of the keywords in the part before it."""
        return self.text.endswith(":") and len(self._part_starts) in self.parts(self.find(keywords))

    def quote(self, matches: Iterable[Match]) -> tuple[str, ...]:
        """The words of the first few matches, leaving out those that lie within another."""
        quotes, covered = {}, 0
        for match in sorted(matches, key=lambda match: (match.start, -match.end)):
            if match.end > covered:
                quotes[self.text[match.start : match.end]] = covered = match.end
        return tuple(islice(quotes, MAX_QUOTES))

    def sentences(self, matches: Iterable[Match]) -> set[int]:
        return _covered(self._sentence_starts, matches)

    def parts(self, matches: Iterable[Match]) -> set[int]:
        """The parts of sentences that the matches lie in."""
        return _covered(self._part_starts, matches)

    @cached_property
    def _sentence_starts(self) -> list[int]:
        return Words(self.text).sentence_starts()

    @cached_property
    def _part_starts(self) -> list[int]:
        return sorted({*self._sentence_starts, *(match.start() for match in _PART_START.finditer(self.text))})


def _covered(starts: list[int], matches: Iterable[Match]) -> set[int]:
    return {
        index
        for match in matches
        for index in range(bisect_right(starts, match.start), bisect_right(starts, match.end - 1) + 1)
    }


@dataclass(frozen=True)
class SearchedLine:
    position: int
    line: ReviewedLine
    passage: Passage
    heading: Passage
    lead_in: Passage

    def meets(self, condition: Condition, label: str | None = None) -> tuple[str, ...] | None:
        """The words that meet the condition (none if the class does), or None. `label` replaces the line's own."""
        label = (label or self.line.label).casefold()
        if (condition.classes and label not in condition.classes) or label in condition.except_classes:
            return None
        own = self.passage
        if condition.keywords and not own.has(condition.keywords):
            return None
        if condition.about and not any(each.has(condition.about) for each in (own, self.heading, self.lead_in)):
            return None
        if condition.deadline_over_hours is not None and (self.deadline_hours or 0) <= condition.deadline_over_hours:
            return None
        if not condition.keywords:
            return None if own.has(condition.unless) else ()
        matches = own.find(condition.keywords)
        # An item finishes the sentence that its lead-in starts: "zal de gegevens niet:".
        if self.lead_in.leaves_open(condition.unless):
            return None
        if condition.together_with and not self.lead_in.has(condition.together_with):
            sentences = own.sentences(own.find(condition.together_with))
            matches = [match for match in matches if own.sentences([match]) & sentences]
        if own.has(condition.unless):
            excused = own.parts(own.find(condition.unless))
            matches = [match for match in matches if not own.parts([match]) & excused]
        return own.quote(matches) or None

    @cached_property
    def deadline_hours(self) -> float | None:
        deadline = notice_deadline(self.line.text)
        return deadline.hours if deadline and not deadline.for_other_duty else None


def search(lines: Sequence[ReviewedLine], matcher: Matcher) -> list[SearchedLine]:
    texts = {"", *(line.text for line in lines), *(line.heading for line in lines)}
    passages = {text: Passage(text, matcher) for text in texts}
    return [
        SearchedLine(
            position,
            line,
            passages[line.text],
            passages[line.heading],
            passages["" if line.lead_in is None else lines[line.lead_in].text],
        )
        for position, line in enumerate(lines)
    ]


def clauses_in(searched: Iterable[SearchedLine]) -> list[SearchedLine]:
    return [each for each in searched if each.line.kind == "clause"]


def cite(lines: Iterable[ReviewedLine], language: Language) -> str:
    """The first few lines by their number, or else by their heading or opening words."""
    names = list(dict.fromkeys(line.number or f"“{line.heading or _opening(line.text)}”" for line in lines))
    more = {"nl": " en elders", "en": " and elsewhere"}[language] if len(names) > MAX_QUOTES else ""
    return ", ".join(names[:MAX_QUOTES]) + more


def _opening(text: str) -> str:
    return text if len(text) <= 40 else text[:40].rsplit(" ", 1)[0] + "…"
