"""Split text into comparable words that remember their place."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

# Combining accents, soft hyphens and zero-width joiners are part of the word that they stand in.
LETTER = r"(?:[^\W_]|[\u0300-\u036f\xad\u200c\u200d\u2060])"
HYPHEN = r"[-\u2010\u2011]"
SIGN = r"[€$£%§]"

_WORD = re.compile(rf"{LETTER}+|{SIGN}")
_JOINT = re.compile(rf"{HYPHEN}(?:[ \t]?\r?\n[ \t]*)?")
_LINE_BREAK = re.compile(r"\r?\n[ \t]*")
_FULL_STOP = re.compile(r"[.!?][)\"”’']?\s")


class Word(NamedTuple):
    folded: str
    start: int
    end: int
    sentence: int  # from 0
    joins_previous: bool  # only a hyphen parts the two, so they may be one word


@lru_cache(maxsize=50_000)
def fold(word: str) -> str:
    """The word without capitals, accents and ligatures."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))


def split_words(text: str) -> list[Word]:
    words: list[Word] = []
    sentence = previous_end = 0
    for match in _WORD.finditer(text):
        between, first = text[previous_end : match.start()], match[0][0]
        joins = False
        if words and between != " ":
            after_soft_hyphen = text[previous_end - 1] == "\xad"
            joins = (_LINE_BREAK if after_soft_hyphen else _JOINT).fullmatch(between) is not None
            # Neither "art. 28" nor "o.a. namen" starts a sentence.
            sentence += first.isupper() and _FULL_STOP.search(between) is not None
        words.append(Word(fold(match[0]), match.start(), match.end(), sentence, joins))
        previous_end = match.end()
    return words
