"""Split text into comparable words that remember their place."""

import re
import unicodedata
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

# Combining accents, soft hyphens and zero-width joiners are part of the word that they stand in.
LETTER = r"(?:[^\W_]|[\u0300-\u036f\xad\u200c\u200d\u2060])"
HYPHEN = r"[-\u2010\u2011]"
SIGNS = "€$£%§"
SIGN = f"[{SIGNS}]"

_JOINT = re.compile(rf"(?:(?<=\xad)\r?\n[ \t]*|(?<!\xad){HYPHEN}(?:[ \t]?\r?\n[ \t]*)?)(?={LETTER}|{SIGN})")
_FULL_STOP = re.compile(r"[.!?][)\"”’']?\s")
_OTHER, _STOP, _HYPHEN, _LETTER, _SOFT_HYPHEN, _SIGN = range(6)


def fold(word: str) -> str:
    """The word without capitals, accents and ligatures."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))


class Words:
    """The words of one text. Found with arrays, which is several times as fast as with a pattern."""

    def __init__(self, text: str) -> None:
        codes = np.frombuffer(f" {text} ".encode("utf-32-le", "surrogatepass"), dtype="<u4")
        kinds = _kinds(codes.max().item().bit_length()).take(codes)
        in_word = kinds >= _LETTER
        spaced = np.where(in_word, codes, np.uint32(ord(" "))).tobytes().decode("utf-32-le")
        parted = in_word[:-1] != in_word[1:]
        for sign in SIGNS:
            if sign in text:
                spaced, is_sign = spaced.replace(sign, f" {sign} "), codes == ord(sign)
                parted |= is_sign[:-1] | is_sign[1:]
        self.text, self.spellings, self._kinds = text, spaced.split(), kinds
        self.starts, self.ends = (parted & in_word[1:]).nonzero()[0], (parted & in_word[:-1]).nonzero()[0]

    def joined_to_next(self) -> list[int]:
        """The words that only a hyphen parts from the next, so that the two may be one word."""
        ends = self.ends[:-1]
        likely = ((self._kinds[ends + 1] == _HYPHEN) | (self._kinds[ends] == _SOFT_HYPHEN)).nonzero()[0]
        return [word for word in likely.tolist() if _JOINT.match(self.text, ends[word])]

    @cached_property
    def sentences(self) -> NDArray[np.int64]:
        """The number of each word's sentence. Neither "art. 28" nor "o.a. namen" holds the start of one."""
        following = self.starts.searchsorted((self._kinds == _STOP).nonzero()[0])
        opens = np.zeros(len(self.starts), dtype=np.int64)
        for word in set(following.tolist()) - {0, len(opens)}:
            if self.spellings[word][0].isupper() and _FULL_STOP.search(
                self.text, self.ends[word - 1], self.starts[word]
            ):
                opens[word] = 1
        return opens.cumsum()

    def sentence_starts(self) -> list[int]:
        return self.starts[np.diff(self.sentences, prepend=-1) > 0].tolist()


@cache
def _kinds(bits: int) -> NDArray[np.uint8]:
    """The kind of each character whose code fits in this many bits."""
    characters = "".join(map(chr, range(min(2**bits, 0x110000))))
    kinds = np.full(len(characters), _OTHER, dtype=np.uint8)
    patterns = {"[.!?]": _STOP, HYPHEN: _HYPHEN, f"{LETTER}+": _LETTER, "\xad": _SOFT_HYPHEN, SIGN: _SIGN}
    for pattern, kind in patterns.items():
        for match in re.finditer(pattern, characters):
            kinds[match.start() : match.end()] = kind
    return kinds
