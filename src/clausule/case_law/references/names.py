"""Finds names however they are spaced, hyphenated, capitalised or dotted."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

_WORD = re.compile(r"[^\W\d_]+|\d+")
_NEXT_WORD = re.compile(r"[\s.'’‘`´/()\xad‐‑–-]{0,4}([^\W\d_]+|\d+)")
_SENTENCE_END = re.compile(r"\w{6}\.\s")
# Writers drop and swap these freely: "Wet op de loonbelasting" is also "Wet loonbelasting".
_FILLERS = frozenset(
    {"op", "de", "den", "der", "het", "van", "inzake", "en", "voor", "tot", "ter", "bij", "tussen", "nr", "eg", "eeg", "eu"}
)
_MAX_WORDS = 24


@lru_cache(maxsize=50_000)
def _fold(word: str) -> str:
    plain = unicodedata.normalize("NFKD", word.casefold()).encode("ascii", "ignore").decode()
    return plain.replace("successieregt", "successierecht").replace("algemeene", "algemene").replace("regter", "rechter")


def name_key(name: str) -> str:
    """What all spellings of a name have in common."""
    return "".join(word for word in map(_fold, _WORD.findall(name)) if word not in _FILLERS)


class Names:
    def __init__(self, names: Iterable[str]) -> None:
        keys = {name: key for name in names if (key := name_key(name))}
        self._keys = set(keys.values())
        self._prefixes = {key[:length] for key in self._keys for length in range(1, len(key) + 1)}
        self._first_words = {_fold(_WORD.findall(name)[0]) for name in keys} | self._keys

    def find(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The start, end and key of each longest name, without overlaps."""
        done, prefixes, first_words = 0, self._prefixes, self._first_words
        for match in _WORD.finditer(text):
            word = match[0]
            key = word.lower() if word.isascii() else _fold(word)
            # A capital may open a name that a hyphen or full stops broke up: "Invorde- ringswet", "A.W.R."
            if key in prefixes and (key in first_words or word[0].isupper()) and match.start() >= done:
                end, key = self._longest(text, match.end(), key)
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
            if word in _FILLERS:
                continue
            key += word
            if not word or key not in self._prefixes:
                break
            if key in self._keys:
                best = (position, key)
        return best
