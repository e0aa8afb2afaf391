"""Words to ids, the same way in training and in use."""

import re
from collections.abc import Iterable
from typing import Literal, Self

import numpy as np

from clausule.models.contract import Integers

Direction = Literal["forward", "backward"]
DIRECTIONS: tuple[Direction, ...] = ("forward", "backward")
SPECIAL_WORDS = ["xxunk", "xxpad", "xxbos"]  # fastai's names, in fastai's order
UNKNOWN, PADDING, BEGINNING = range(3)

_TOKEN = re.compile(r"\w+(?:-\w+)*|[^\w\s]")


def tokenize(text: str) -> list[str]:
    return _TOKEN.findall(text.lower())


def exceeds(text: str, max_tokens: int) -> bool:
    return 1 + len(tokenize(text)) > max_tokens


class Vocabulary:
    def __init__(self, words: list[str]) -> None:
        self.words = words
        self.ids = {word: position for position, word in enumerate(words)}

    @classmethod
    def of(cls, texts: Iterable[str]) -> Self:
        """Every word, however rare: contracts have few typos, and one word can decide a class."""
        words = {word for text in texts for word in tokenize(text)}
        return cls(SPECIAL_WORDS + sorted(words.difference(SPECIAL_WORDS)))

    def encode(self, text: str, direction: Direction, max_tokens: int) -> Integers:
        ids = [self.ids.get(word, UNKNOWN) for word in tokenize(text)[: max_tokens - 1]]
        ids = [UNKNOWN if each == PADDING else each for each in ids]
        return np.array([BEGINNING, *(ids if direction == "forward" else ids[::-1])], dtype=np.int64)
