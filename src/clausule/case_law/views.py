"""What a model reads of a ruling."""

import re
from collections.abc import Collection, Iterable, Sequence

from clausule.case_law.hits import Hit, Kind
from clausule.case_law.settings import Method, Source
from clausule.clauses.records import Record

# What gave a ruling its weak label, and what a model must therefore learn to do without.
TELLTALES: dict[Source, tuple[Kind, ...]] = {
    "keywords": ("keyword",),
    "references": ("reference",),
    "combined": ("keyword", "reference"),
    "cues": ("name", "reference"),
}
CHARACTERS_AROUND = 100
OPENING_CHARACTERS = 400

_CUT_WORD = re.compile(r"\S*")

Span = tuple[int, int]


def record_of(text: str, hits: Sequence[Hit], method: Method, masked: Collection[Kind] = ()) -> Record:
    """Hits of the `masked` kinds are left out, not replaced: a placeholder would tell that something was there."""
    spans = _passages(text, hits) if method.reads == "passages" else [(0, len(text))]
    hidden = _merged((hit.start, hit.end) for hit in hits if hit.kind in masked)
    pieces = [text[end:start] + " " * (stop - start) for (_, end), (start, stop) in _with_previous(hidden, len(text))]
    blanked = "".join(pieces)
    words = " ".join(blanked[start:end] for start, end in spans).split(maxsplit=method.max_words)[: method.max_words]
    return Record(" ".join(words), heading=" ".join(words[: method.opening_words]))


def _with_previous(spans: list[Span], length: int) -> Iterable[tuple[Span, Span]]:
    return zip([(0, 0), *spans], [*spans, (length, length)], strict=True)


def _passages(text: str, hits: Sequence[Hit]) -> list[Span]:
    """The opening, and the surroundings of the first mention of each keyword, name and statute."""
    firsts = {(hit.kind, hit.key): hit for hit in reversed(hits) if hit.kind != "term"}.values()
    around = [(hit.start - CHARACTERS_AROUND, hit.end + CHARACTERS_AROUND) for hit in firsts]
    return _merged(
        (_word_edge(text, start), _word_edge(text, end)) for start, end in [(0, OPENING_CHARACTERS), *around]
    )


def _word_edge(text: str, position: int) -> int:
    rest = _CUT_WORD.match(text, position, position + CHARACTERS_AROUND // 2)
    return rest.end() if rest and position > 0 else 0


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged
