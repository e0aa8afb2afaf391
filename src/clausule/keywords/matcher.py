"""Find many keywords in one pass over a text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from clausule.keywords.syntax import Step, parse_keyword
from clausule.keywords.words import Word, split_words

MAX_GAP_WORDS = 8
MAX_HYPHENATED_PARTS = 6


class Match(NamedTuple):
    start: int
    end: int
    keyword: str  # as it was given


@dataclass(eq=False, slots=True)
class _Node:
    """A point in the tree of keywords, where keywords that start alike share a path."""

    children: dict[Step, "_Node"] = field(default_factory=dict)
    by_choice: dict[str, list[tuple[Step, "_Node"]]] = field(default_factory=dict)
    reach: int = 0  # how many words may come before the next step
    keywords: list[str] = field(default_factory=list)

    def child(self, step: Step) -> "_Node":
        if step not in self.children:
            self.children[step] = _Node()
            for choice in step.choices:
                self.by_choice.setdefault(choice, []).append((step, self.children[step]))
        return self.children[step]


class Matcher:
    """Matches whole words, whatever their case, accents and hyphens. A phrase stays within one sentence.

    The time is linear in the length of the text, and hardly depends on the number of keywords.
    """

    def __init__(self, keywords: Iterable[str], *, max_gap: int = MAX_GAP_WORDS) -> None:
        self._root = _Node()
        choices: set[str] = set()
        for keyword in dict.fromkeys(keywords):
            for steps in parse_keyword(keyword):
                node = self._root
                for step in steps:
                    node.reach = max(node.reach, max_gap * step.after_gap)
                    node = node.child(step)
                    choices |= step.choices
                node.keywords.append(keyword)
        self._choices = choices
        self._shapes = {(len(each.strip("*")), each[0] == "*", each[-1] == "*") for each in choices if "*" in each}
        self._choices_for = lru_cache(maxsize=50_000)(self._look_up)

    def find(self, text: str) -> list[Match]:
        """Every match in text order, overlapping ones too; of one keyword at one place, the shortest."""
        words = split_words(text)
        readings = [list(self._readings(words, position)) for position in range(len(words))]
        return sorted(
            Match(words[first].start, words[last].end, keyword)
            for first in range(len(words))
            if readings[first]
            for keyword, last in self._walk(words, readings, first).items()
        )

    def _look_up(self, word: str) -> frozenset[str]:
        forms = {word}
        for size, open_start, open_end in self._shapes:
            if open_start and open_end:
                forms.update(f"*{word[start : start + size]}*" for start in range(len(word) - size + 1))
            else:
                forms.add(f"*{word[-size:]}" if open_start else f"{word[:size]}*")
        return frozenset(forms & self._choices)

    def _readings(self, words: list[Word], first: int) -> Iterator[tuple[str, int]]:
        """Each choice that fits the word at `first`, alone or joined to the next, and the last word it covers."""
        spelling = ""
        for last in range(first, min(first + MAX_HYPHENATED_PARTS, len(words))):
            if last > first and not words[last].joins_previous:
                return
            spelling += words[last].folded
            for choice in self._choices_for(spelling):
                yield choice, last

    def _walk(self, words: list[Word], readings: list[list[tuple[str, int]]], first: int) -> dict[str, int]:
        ends: dict[str, int] = {}
        pending = [(self._root, first)]
        visited = set(pending)
        while pending:
            node, following = pending.pop()
            for position in range(following, min(following + node.reach + 1, len(words))):
                crosses = node is not self._root and words[position].sentence != words[following - 1].sentence
                for choice, last in readings[position]:
                    for step, child in node.by_choice.get(choice, ()):
                        if (position > following and not step.after_gap) or (crosses and not step.after_stop):
                            continue
                        for keyword in child.keywords:
                            ends[keyword] = min(last, ends.get(keyword, last))
                        if child.children and (child, last + 1) not in visited:
                            visited.add((child, last + 1))
                            pending.append((child, last + 1))
        return ends
