"""Lines joined into one text, with the place of each character."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise

from clausule.documents.pdf.page import BULLETS, Line, Spot, Word

_PUNCTUATION = ".,;:!?()[]\"'“”‘’"
_CONJUNCTIONS = {"en", "of", "en/of", "noch", "tot", "als", "dan", "danwel", "and", "or", "and/or", "to"}
_KEEPS_HYPHEN = {"niet", "non", "ex", "oud", "back", "follow", "opt", "third", "self", "multi"}
_CLASHING_VOWELS = re.compile(r"a[aeiu]|e[eiu]|i[eij]|o[eiou]|u[iu]")


class Joiner:
    """Decides about hyphens at the ends of lines by how the document spells its words elsewhere."""

    def __init__(self, paragraphs: list[list[Line]]) -> None:
        self._words = Counter(_bare(word) for lines in paragraphs for line in lines for word in line.words)
        pairs = [(a.words[-1], b.words[0]) for lines in paragraphs for a, b in pairwise(lines)]
        broken = [(_bare(first)[:-1], _bare(second)) for first, second in pairs if _ends_in_hyphen(first)]
        # Word breaks only at hyphens that the author typed, unless it is told otherwise.
        self._hyphenates = any(head + tail in self._words for head, tail in broken)

    def join(self, lines: list[Line]) -> tuple[str, list[Spot | None]]:
        parts: list[str] = []
        spots: list[Spot | None] = []
        last = None
        for line in lines:
            for position, word in enumerate(line.words):
                if last is None or (position and _touch(last, word)):
                    between = ""
                elif position:
                    between = " "
                else:
                    between = self._line_break(last, word)
                    if not between and _ends_in_hyphen(last) and self._is_soft(last, word):
                        parts[-1] = parts[-1][:-1]
                        spots.pop()
                text, places = _composed(word)
                parts.append(between + text)
                spots += [None] * len(between) + places
                last = word
        return "".join(parts), spots

    def _line_break(self, last: Word, word: Word) -> str:
        head, tail = _bare(last), _bare(word)
        if _ends_in_hyphen(last):
            return " " if tail in _CONJUNCTIONS and head[:-1] + tail not in self._words else ""
        if len(last.text) > 1 and last.text.endswith("/"):
            return ""
        # A cell that is narrower than a word breaks it anywhere.
        cut = len(head) > 6 and last.text[-1].isalpha() and word.text.islower() and head + tail in self._words
        return "" if cut and self._words[head] == self._words[tail] == 1 else " "

    def _is_soft(self, last: Word, word: Word) -> bool:
        head, tail = _bare(last)[:-1], _bare(word)
        whole, hyphenated = self._words[head + tail], self._words[f"{head}-{tail}"]
        if whole or hyphenated:
            return whole > hyphenated
        if len(head) < 2 or head in _KEEPS_HYPHEN or _CLASHING_VOWELS.fullmatch(head[-1:] + tail[:1]):
            return False
        if not (last.text[-2].islower() and word.text[0].islower()):
            return False
        return self._hyphenates


def _bare(word: Word) -> str:
    return word.text.strip(_PUNCTUATION).lower()


def _ends_in_hyphen(word: Word) -> bool:
    return len(word.text) > 1 and word.text[-1] == "-" and word.text[-2] != "-"


def _touch(first: Word, second: Word) -> bool:
    """Raised and lowered characters come as words of their own."""
    shifted = abs(first.baseline - second.baseline) > 0.15 * first.size
    close = abs(second.x0 - first.x1) < 0.1 * first.size
    return close and (shifted or second.text[0] in ".,;:)")


def _composed(word: Word) -> tuple[str, list[Spot | None]]:
    """The word with loose accents on their letters, and a space after a bullet."""
    if word.text.isascii():
        return word.text, list(word.spots)
    letters: list[str] = []
    spots: list[Spot | None] = []
    for letter, spot in zip(word.text, word.spots, strict=True):
        if letters and len(composed := unicodedata.normalize("NFC", letters[-1] + letter)) == 1:
            letters[-1] = composed
        else:
            letters.append(letter)
            spots.append(spot)
    if len(letters) > 1 and letters[0] in BULLETS:
        letters.insert(1, " ")
        spots.insert(1, None)
    return "".join(letters), spots
