"""Normalise English text as Bass et al. do, leaving the names of chemicals whole and as they are."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from clausule.regulations.chemicals import find_chemicals
from clausule.regulations.settings import TextSettings, Variant

MIN_CORRECTED_LETTERS = 5
MAX_CORRECTED_LETTERS = 25

LEGAL_STOP_WORDS = frozenset(
    """
    accordance accordingly aforementioned aforesaid annex article chapter clause commission council decision directive
    hereby herein hereinafter hereof hereto hereunder member notwithstanding paragraph parliament provision pursuant
    regard regulation said schedule section shall subparagraph subsection thereby therein thereof thereto thereunder
    whereas whereby wherein whereof
    """.split()  # noqa: SIM905
)
# A clause that excludes a product differs by one of these from a clause that covers it.
NEGATIONS = frozenset({"no", "not", "nor", "neither", "never", "none", "except", "without", "cannot"})

_TOKEN = re.compile(r"\w+(?:['’]\w+)*|[^\w\s]")
_CONTRACTION = re.compile(
    r"\b(?:(?P<irregular>can|won|shan)['’]t|(?P<pronoun>it|that|there|he|she|what|who)['’]s)\b"
    r"|(?<=[a-z])(?P<ending>n['’]t|['’](?:re|ve|ll|m|d))\b",
    re.IGNORECASE,
)
_IRREGULAR = {"can": "can not", "won": "will not", "shan": "shall not"}
_ENDINGS = {"nt": "not", "re": "are", "ve": "have", "ll": "will", "m": "am", "d": "would"}


class Preprocessor:
    def __init__(self, variant: Variant, settings: TextSettings) -> None:
        self.variant, self.settings = variant, settings
        steps = (settings.lower_case, settings.remove_punctuation, settings.expand_contractions)
        self.changes_text = variant != "as_is" or settings.correct_spelling or any(steps)
        self.dropped = stop_words(settings) - NEGATIONS if variant == "lemmas_no_stop_words" else frozenset()

    def __call__(self, text: str) -> str:
        return " ".join(self.words(text)) if self.changes_text else text

    def words(self, text: str) -> list[str]:
        if not self.changes_text:
            return text.split()
        words: list[str] = []
        position = 0
        for start, end in find_chemicals(text):
            words += [*self._ordinary(text[position:start]), " ".join(text[start:end].split())]
            position = end
        return [*words, *self._ordinary(text[position:])]

    def _ordinary(self, text: str) -> Iterator[str]:
        settings = self.settings
        for token in _TOKEN.findall(_CONTRACTION.sub(_expanded, text) if settings.expand_contractions else text):
            if settings.remove_punctuation and not token[0].isalnum():
                continue
            spelt = _corrected(token) if settings.correct_spelling else token
            word = spelt if self.variant == "as_is" else _lemma(spelt)
            if word.lower() not in self.dropped and spelt.lower() not in self.dropped:
                yield word.lower() if settings.lower_case else word


def stop_words(settings: TextSettings) -> frozenset[str]:
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    return ENGLISH_STOP_WORDS | LEGAL_STOP_WORDS | {word.lower() for word in settings.extra_stop_words}


def _expanded(match: re.Match[str]) -> str:
    if match["irregular"]:
        return _IRREGULAR[match["irregular"].lower()]
    if match["pronoun"]:
        return f"{match['pronoun']} is"
    return " " + _ENDINGS[re.sub("['’]", "", match["ending"].lower())]


@lru_cache(maxsize=100_000)
def _lemma(word: str) -> str:
    from simplemma import lemmatize

    return lemmatize(word, "en") if word.isalpha() and not word.isupper() else word


@lru_cache(maxsize=100_000)
def _corrected(word: str) -> str:
    """One slip in a word of small letters. Capitals mark names and abbreviations, which no word list knows."""
    from simplemma import is_known

    is_plain = word.isascii() and word.isalpha() and word.islower()
    # The lemmatiser's list has the British spellings that the corrector's lacks.
    if not is_plain or not MIN_CORRECTED_LETTERS <= len(word) <= MAX_CORRECTED_LETTERS or is_known(word, "en"):
        return word
    # Sorted, so that a tie does not depend on the order of a set.
    return max(sorted(_speller().candidates(word) or [word]), key=_speller().__getitem__)


@cache
def _speller() -> Any:
    from spellchecker import SpellChecker

    return SpellChecker(distance=1)
