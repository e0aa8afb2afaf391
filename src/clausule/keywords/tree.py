"""Keywords as a tree in arrays, where those that start alike share a path."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from clausule.keywords.syntax import Step, parse_keyword

Integers = NDArray[np.int64]
ROOT = 0


def ranges(starts: Integers, ends: Integers) -> tuple[Integers, Integers]:
    """Every number of each range, after the position of the range that it is in."""
    sizes = ends - starts
    owners = np.arange(len(sizes)).repeat(sizes)
    return owners, np.arange(len(owners)) + (ends - sizes.cumsum())[owners]


class Tree:
    def __init__(self, keywords: Iterable[str]) -> None:
        self.keywords = sorted(set(keywords))
        self.choices: dict[str, int] = {}
        children: dict[tuple[int, Step], int] = {}
        endings = []
        for number, keyword in enumerate(self.keywords):
            for steps in parse_keyword(keyword):
                node = ROOT
                for step in steps:
                    node = children.setdefault((node, step), len(children) + 1)
                endings.append((node, number))
        branches = [
            (node, self.choices.setdefault(choice, len(self.choices)), child, step.after_gap, step.after_stop)
            for (node, step), child in children.items()
            for choice in step.choices
        ]
        nodes = np.arange(len(children) + 2)
        parents, choices, self.children, gaps, stops = _columns(branches, 5)
        self.after_gap, self.after_stop = gaps > 0, stops > 0
        self.has_children, self.has_gap = np.isin(nodes, parents), np.isin(nodes, parents[self.after_gap])
        keys, starts = np.unique(parents * len(self.choices) + choices, return_index=True)
        self._keys, self._starts = np.append(keys, np.iinfo(np.int64).max), np.append(starts, len(parents))
        self._root_starts = np.searchsorted(parents * len(self.choices) + choices, np.arange(len(self.choices) + 1))
        ended, self._ended_keywords = _columns(endings, 2)
        self._ending_starts = np.searchsorted(ended, nodes)

    def openings(self, choices: Integers) -> tuple[Integers, Integers]:
        """The branches from the root for each choice, after the position of that choice."""
        return ranges(self._root_starts[choices], self._root_starts[choices + 1])

    def branches(self, nodes: Integers, choices: Integers) -> tuple[Integers, Integers]:
        """The branches for each pair of node and choice, after the position of that pair."""
        keys = nodes * len(self.choices) + choices
        nearest = self._keys.searchsorted(keys)
        return ranges(self._starts[nearest], self._starts[nearest + (self._keys[nearest] == keys)])

    def endings(self, nodes: Integers) -> tuple[Integers, Integers]:
        """The keywords that end at each node, after the position of that node."""
        owners, positions = ranges(self._ending_starts[nodes], self._ending_starts[nodes + 1])
        return owners, self._ended_keywords[positions]


def _columns(rows: list, width: int) -> Integers:
    return np.array(sorted(rows), dtype=np.int64).reshape(-1, width).T.copy()
