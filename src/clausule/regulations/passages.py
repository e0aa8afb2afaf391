"""Choose the part of a long document that a model reads."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from math import sqrt

from clausule.clauses.records import Record
from clausule.keywords.matcher import Match
from clausule.regulations.preprocessing import Preprocessor
from clausule.regulations.settings import Reader, Selection, TextSettings
from clausule.regulations.structure import operative_start, sentence_spans, title_of

PREAMBLE_WEIGHT = 0.3
SCOPE_WEIGHT = 2.0
SHORT_SENTENCE_CHARACTERS = 150

_SCOPE = re.compile(r"\b(?:appl(?:y|ies) to|scope|lays down|establishes|means|shall not|prohibit)", re.IGNORECASE)

IsCut = Callable[[Sequence[Record]], list[bool]]


class Sentences:
    """A document's sentences, and the keywords in each."""

    def __init__(self, text: str, matches: Iterable[Match]) -> None:
        self.text, self.spans = text, sentence_spans(text)
        self.starts = [start for start, _ in self.spans]
        self.matches: dict[int, list[Match]] = defaultdict(list)
        for match in matches:
            self.matches[self._at(match.start)].append(match)

    def __getitem__(self, number: int) -> str:
        return self.text[slice(*self.spans[number])]

    def __len__(self) -> int:
        return len(self.spans)

    @cached_property
    def first_operative(self) -> int:
        return self._at(operative_start(self.text))

    def ranked(self) -> list[int]:
        """The sentences with a keyword: those rich in keywords and about scope first, and the preamble's last."""

        def score(number: int) -> float:
            sentence, keywords = self[number], {match.keyword for match in self.matches[number]}
            weight = PREAMBLE_WEIGHT if number < self.first_operative else 1.0
            weight *= SCOPE_WEIGHT if _SCOPE.search(sentence) else 1.0
            return weight * len(keywords) / sqrt(max(len(sentence), SHORT_SENTENCE_CHARACTERS))

        return sorted(sorted(self.matches), key=score, reverse=True)

    def in_reading_priority(self, selection: Selection, neighbours: int) -> Iterator[int]:
        """Sentence numbers, with repeats, in the order in which they claim the budget."""
        if selection == "first":
            yield from range(len(self))
            return
        for number in self.ranked() if selection == "ranked" else sorted(self.matches):
            yield number
            yield from range(max(0, number - neighbours), min(len(self), number + neighbours + 1))
        if selection == "ranked":  # one stray keyword says little, so the first articles fill what is left
            yield from range(self.first_operative, len(self))

    def _at(self, position: int) -> int:
        return max(0, bisect_right(self.starts, position) - 1)


class Selector:
    """Fills a model's budget: `max_words`, or fewer if its own tokenizer says that they do not fit."""

    def __init__(self, reader: Reader, settings: TextSettings, is_cut: IsCut) -> None:
        self.selection, self.settings, self.is_cut = reader.selection, settings, is_cut
        self.preprocess = Preprocessor(reader.preprocessing, settings)

    def record(self, text: str, matches: Sequence[Match]) -> Record:
        title = self.preprocess(title_of(text)) if self.settings.title else ""
        if self.selection == "whole":
            return Record("\n".join(map(self.preprocess, text.split("\n"))), heading=title)
        sentences = Sentences(text, matches)
        if matches or self.selection == "first":
            words = self._words(sentences, sentences.in_reading_priority(self.selection, self.settings.neighbours))
        else:
            words = self._both_ends(sentences)

        def first(count: int) -> Record:
            return Record(" ".join(word for _, _, word in sorted(words[:count])), heading=title)

        if not self.is_cut([first(len(words))])[0]:
            return first(len(words))
        return first(bisect_right(range(1, len(words)), False, key=lambda count: self.is_cut([first(count)])[0]))

    def _words(self, sentences: Sentences, order: Iterable[int], step: int = 1) -> list[tuple[int, int, str]]:
        """Words in order of priority, each with its sentence and its place there. A chemical's name is one word."""
        words: list[tuple[int, int, str]] = []
        seen = set()
        for number in order:
            if len(words) >= self.settings.max_words:
                break
            if number not in seen:
                seen.add(number)
                own = list(enumerate(self.preprocess.words(sentences[number])))
                words += [(number, place, word) for place, word in own[::step]]
        return words[: self.settings.max_words]

    def _both_ends(self, sentences: Sentences) -> list[tuple[int, int, str]]:
        numbers = range(len(sentences))
        start, end = self._words(sentences, numbers), self._words(sentences, reversed(numbers), step=-1)
        in_turn = dict.fromkeys(word for pair in zip(start, end, strict=True) for word in pair)
        return list(in_turn)[: self.settings.max_words]
