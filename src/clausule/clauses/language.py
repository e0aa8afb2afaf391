"""Recognise the language of the training text by its commonest words."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

COMMON_WORDS = 40
MAX_COMMON_WORD_LENGTH = 4  # articles and prepositions, never a party's name or a subject's jargon

_WORD = re.compile(r"[^\W\d_]{2,}")


def _count(texts: Iterable[str]) -> Counter[str]:
    return Counter(word for text in texts for word in _WORD.findall(text.lower()))


def common_words(texts: Iterable[str]) -> list[str]:
    return [word for word, _ in _count(texts).most_common() if len(word) <= MAX_COMMON_WORD_LENGTH][:COMMON_WORDS]


def share_of(words: Collection[str], texts: Iterable[str]) -> float:
    counts = _count(texts)
    return sum(counts[word] for word in words) / max(1, counts.total())
