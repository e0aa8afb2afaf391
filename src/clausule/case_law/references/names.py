"""Finds names however they are spaced, hyphenated, capitalised or dotted."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

_WORD = re.compile(r"[^\W\d_]+|\d+")
_CAPITALISED = r"[A-ZÀ-Þ][^\W\d_]*+"
_NEXT_WORD = re.compile(r"[\s.'’‘`´/()\xad‐‑–-]{0,4}([^\W\d_]+|\d+)")
_SENTENCE_END = re.compile(r"\w{6}\.\s")
# Writers drop and swap these freely: "Wet op de loonbelasting" is also "Wet loonbelasting".
_FILLERS = re.compile("op|de[nr]?|het|van|inzake|en|voor|tot|ter|bij|tussen|nr|ee?g|eu")
_MAX_WORDS = 24


@lru_cache(maxsize=50_000)
def _fold(word: str) -> str:
    plain = unicodedata.normalize("NFKD", word.casefold()).encode("ascii", "ignore").decode()
    return plain.replace("algemeene", "algemene").replace("regt", "recht")  # as older titles were spelt


def name_key(name: str) -> str:
    """What all spellings of a name have in common."""
    return "".join(word for word in map(_fold, _WORD.findall(name)) if not _FILLERS.fullmatch(word))


class Names:
    def __init__(self, names: Iterable[str]) -> None:
        keys = {name: key for name in names if (key := name_key(name))}
        self._keys = set(keys.values())
        self._prefixes = {key[:length] for key in self._keys for length in range(1, len(key) + 1)}
        # A name opens with a capital or with a known word. Passing over other words inside the regex engine is quick.
        words = sorted({_WORD.findall(name)[0].lower() for name in keys})
        by_initial = (
            f"{initial}(?:{'|'.join(word[1:] for word in same)})" for initial, same in groupby(words, itemgetter(0))
        )
        self._opening = re.compile(rf"\b(?:{'|'.join([_CAPITALISED, *by_initial])})(?![^\W\d_])")

    def find(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The start, end and key of each longest name, without overlaps."""
        done = 0
        for match in self._opening.finditer(text):
            if (opening := _fold(match[0])) in self._prefixes and match.start() >= done:
                end, key = self._longest(text, match.end(), opening)
                if key:
                    done = end
                    yield match.start(), end, key

    def _longest(self, text: str, position: int, key: str) -> tuple[int, str]:
        best = (position, key if key in self._keys else "")
        for _ in range(_MAX_WORDS):
            match = _NEXT_WORD.match(text, position)
            if not match or _SENTENCE_END.match(text, max(position - 6, 0)):
                break
            word, position = _fold(match[1]), match.end()
            if _FILLERS.fullmatch(word):
                continue
            key += word
            if not word or key not in self._prefixes:
                break
            if key in self._keys:
                best = (position, key)
        return best
