"""Find many keywords in one pass over a text."""

from collections.abc import Callable, Iterable
from struct import pack
from typing import NamedTuple

import numpy as np

from clausule.keywords.tree import Integers, Tree, ranges
from clausule.keywords.words import Words, fold

MAX_GAP_WORDS = 8
MAX_HYPHENATED_PARTS = 6
REMEMBERED_SPELLINGS = 200_000
_NEXT_WORD = -1
_END = pack("i", _NEXT_WORD)


class Match(NamedTuple):
    start: int
    end: int
    keyword: str  # as it was given


class _Readings(NamedTuple):
    """Each choice that fits a word, alone or joined to the next, in text order."""

    first: Integers
    last: Integers
    choice: Integers


class _Spellings(dict[str, bytes]):
    """Each spelling is read once. A plain dictionary is looked up twice as fast as an `lru_cache`."""

    def __init__(self, read: Callable[[str], bytes]) -> None:
        self.read = read

    def __missing__(self, spelling: str) -> bytes:
        if len(self) > REMEMBERED_SPELLINGS:
            self.clear()
        packed = self[spelling] = self.read(spelling) + _END
        return packed

    def choices(self, spellings: list[str]) -> tuple[Integers, Integers]:
        """The choices that fit each spelling, after the position of that spelling."""
        values = np.frombuffer(b"".join(map(self.__getitem__, spellings)), dtype=np.intc)
        places = (values != _NEXT_WORD).nonzero()[0]
        return places - np.arange(len(places)), values[places].astype(np.int64)


class Matcher:
    """Matches whole words, whatever their case, accents and hyphens. A phrase stays within one sentence.

    The time is linear in the length of the text, and hardly depends on the number of keywords.
    """

    def __init__(self, keywords: Iterable[str], *, max_gap: int = MAX_GAP_WORDS) -> None:
        self._tree = tree = Tree(keywords)
        self._reach = max_gap * tree.has_gap
        self._names = np.array(tree.keywords, dtype=object)
        self._shapes = {(len(each.strip("*")), each[0] == "*", each[-1] == "*") for each in tree.choices if "*" in each}
        self._packed = {choice: pack("i", number) for choice, number in tree.choices.items()}
        self._spellings = _Spellings(self._look_up)

    def find(self, text: str) -> list[Match]:
        return list(map(Match._make, self.spans(text)))

    def spans(self, text: str) -> list[tuple[int, int, str]]:
        """Every match in text order, overlapping ones too; of one keyword at one place, the shortest.

        As plain tuples, which on a long text takes half the time of `find`.
        """
        words = Words(text)
        first, last, node = self._walk(words, self._readings(words))
        owners, keyword = self._tree.endings(node)
        if not len(owners):
            return []
        first, last = first[owners], last[owners]
        by_length = last.argsort(kind="stable")
        kept = by_length[np.unique((first * len(self._names) + keyword)[by_length], return_index=True)[1]]
        kept = kept[(first * len(words.starts) + last)[kept].argsort(kind="stable")]
        columns = words.starts[first[kept]], words.ends[last[kept]], self._names[keyword[kept]]
        return list(zip(*(column.tolist() for column in columns), strict=True))

    def _look_up(self, spelling: str) -> bytes:
        word = fold(spelling)
        found = self._packed.get(word, b"")
        for size, open_start, open_end in self._shapes:
            if open_start and open_end:
                parts = {f"*{word[start : start + size]}*" for start in range(len(word) - size + 1)}
                found += b"".join(self._packed.get(part, b"") for part in parts)
            elif len(word) >= size:
                found += self._packed.get(f"*{word[-size:]}" if open_start else f"{word[:size]}*", b"")
        return found

    def _readings(self, words: Words) -> _Readings:
        first, choice = self._spellings.choices(words.spellings)
        joints, spans = set(words.joined_to_next()), []
        if not joints:
            return _Readings(first, first, choice)
        for start in joints:
            end = start
            while end in joints and end + 1 - start < MAX_HYPHENATED_PARTS:
                end += 1
                spans.append((start, end))
        owners, joined = self._spellings.choices(["".join(words.spellings[start : end + 1]) for start, end in spans])
        readings = np.hstack([[first, first, choice], [*np.array(spans)[owners].T, joined]])
        return _Readings(*readings[:, readings[0].argsort(kind="stable")])

    def _walk(self, words: Words, readings: _Readings) -> Integers:
        """The first word, last word and node of each path through the tree. All paths take a step together."""
        tree, size = self._tree, len(words.starts)
        reading, branch = tree.openings(readings.choice)
        paths = [np.array([readings.first[reading], readings.last[reading], tree.children[branch]])]
        from_word = np.bincount(readings.first + 1, minlength=size + 1).cumsum()
        while len(going := tree.has_children[paths[-1][2]].nonzero()[0]):
            first, last, node = paths[-1][:, going]
            path, reading = ranges(from_word[last + 1], from_word[np.minimum(last + 2 + self._reach[node], size)])
            owners, branch = tree.branches(node[path], readings.choice[reading])
            if not len(owners):
                break
            path, reading = path[owners], reading[owners]
            before, word = last[path], readings.first[reading]
            is_near = tree.after_gap[branch] | (word == before + 1)
            fits = is_near & (tree.after_stop[branch] | (words.sentences[word] == words.sentences[before]))
            reached = np.array([first[path], readings.last[reading], tree.children[branch]])[:, fits]
            # Gaps reach one place in many ways, and the ways would multiply.
            paths.append(_distinct(reached) if tree.after_gap[branch].any() else reached)
        return np.hstack(paths)


def _distinct(paths: Integers) -> Integers:
    paths = paths[:, np.lexsort(paths)]
    return paths[:, np.diff(paths, prepend=-1).any(axis=0)]
