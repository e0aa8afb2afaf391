"""Count words, word pairs and character 3- to 5-grams.

Character n-grams are made once for each distinct word, not for each occurrence, and features are known by their
hash: a saved model then loads without parsing a vocabulary.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from zlib import crc32

import numpy as np
from scipy.sparse import csr_array

from clausule.clauses.deadlines import notice_deadline
from clausule.clauses.records import Record
from clausule.documents.blocks import CELL_SEPARATOR
from clausule.models.contract import Integers

WORD = re.compile(r"[^\W\d_]+|\d+")
MAX_WORD_CHARACTERS = 60
SHORT_LINE_WORDS = 8


@dataclass(frozen=True)
class Counts:
    keys: Integers  # the hash of each column, ascending
    matrix: csr_array


def count_features(records: Sequence[Record], blocks: Iterable[str]) -> dict[str, Counts]:
    split = cache(words_of)  # a clause comes back as neighbour and as lead-in
    words: dict[str, Callable[[Record], list[str]]] = {
        "words": lambda record: _form(record) + split(record.text),
        "characters": lambda record: split(record.text),
        "heading": lambda record: split(record.heading),
        "lead_in": lambda record: split(record.lead_in),
        "neighbours": lambda record: split(record.previous) + split(record.following),
    }
    return {
        name: (count_words if name == "words" else count_characters)(list(map(words[name], records))) for name in blocks
    }


def words_of(text: str) -> list[str]:
    return WORD.findall(text.lower())


def _form(record: Record) -> list[str]:
    """Pseudo-words for what the words alone do not show."""
    traits = {
        f"<{record.marker}>": True,
        "<deadline>": notice_deadline(record.text) is not None,
        "<lead-in>": record.text.endswith(":"),
        "<row>": CELL_SEPARATOR in record.text,
        "<short>": record.text.count(" ") < SHORT_LINE_WORDS,
    }
    return [name for name, present in traits.items() if present]


def count_words(texts: Sequence[Sequence[str]]) -> Counts:
    rows, positions, distinct = _index(texts)
    hashes = np.array([crc32(word.encode()) for word in distinct], dtype=np.int64)[positions]
    same_row = rows[:-1] == rows[1:]
    pairs = ((hashes[:-1] + 1) << 30 ^ hashes[1:])[same_row]
    return _counts(np.concatenate([rows, rows[1:][same_row]]), np.concatenate([hashes, pairs]), len(texts))


def count_characters(texts: Sequence[Sequence[str]]) -> Counts:
    rows, positions, distinct = _index(texts)
    grams = [_character_grams(word) for word in distinct]
    owners = np.repeat(np.arange(len(distinct)), [len(each) for each in grams])
    by_word = _counts(owners, np.fromiter(chain.from_iterable(grams), np.int64), len(distinct))
    words = csr_array((np.ones(len(rows), np.float32), (rows, positions)), shape=(len(texts), len(distinct)))
    return Counts(by_word.keys, words @ by_word.matrix)


@lru_cache(maxsize=50_000)
def _character_grams(word: str) -> list[int]:
    padded = f" {word[:MAX_WORD_CHARACTERS]} "
    return [
        crc32(padded[start : start + size].encode()) for size in (3, 4, 5) for start in range(len(padded) - size + 1)
    ]


def _index(texts: Sequence[Sequence[str]]) -> tuple[Integers, Integers, list[str]]:
    """For each occurrence its row and its position among the distinct words, and those words."""
    distinct: dict[str, int] = {}
    positions = [distinct.setdefault(word, len(distinct)) for text in texts for word in text]
    rows = np.repeat(np.arange(len(texts)), [len(text) for text in texts])
    return rows, np.array(positions, dtype=np.int64), list(distinct)


def _counts(rows: Integers, hashes: Integers, height: int) -> Counts:
    keys, columns = np.unique(hashes, return_inverse=True)
    return Counts(keys, csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape=(height, len(keys))))
