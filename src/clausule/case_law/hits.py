"""Find all that points to an area in a ruling: keywords, names, terms and statute references."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from clausule.case_law.references import Statutes, find_references
from clausule.case_law.references.statutes import area_key
from clausule.case_law.settings import Area
from clausule.errors import ClausuleError
from clausule.keywords.matcher import Matcher

Kind = Literal["keyword", "name", "term", "reference"]


class Hit(NamedTuple):
    start: int
    end: int
    area: str
    kind: Kind
    key: str  # the keyword's first spelling, or the statute's BWB id


class Scanner:
    def __init__(self, areas: Sequence[Area], statutes: Statutes) -> None:
        if len(areas) < 2:
            raise ClausuleError(
                "'case_law.areas' needs two areas or more. List them in conf/, as docs/case-law.md shows."
            )
        self.statutes = statutes
        self.area_named = {area_key(area.name): area.name for area in areas}
        self.meanings: dict[str, list[tuple[str, Kind, str]]] = defaultdict(list)
        for area in areas:
            for spelling, kind, key in dict.fromkeys(_entries(area)):
                self.meanings[spelling].append((area.name, kind, key))
        self.matcher = Matcher(self.meanings)

    def scan(self, text: str) -> list[Hit]:
        """In text order. A keyword counts once at a place, a name or term not inside a longer one or a reference."""
        text = text.replace("\xa0", " ")
        rivals: dict[tuple[str, ...], list[Hit]] = defaultdict(list)
        for start, end, keyword in self.matcher.spans(text):
            for area, kind, key in self.meanings[keyword]:
                rivals[(area, key) if kind == "keyword" else ()].append(Hit(start, end, area, kind, key))
        references = [
            Hit(each.start, each.end, self.area_named[each.area], "reference", each.bwb_id)
            for each in find_references(text, self.statutes)
            if each.area in self.area_named
        ]
        cited = {position for hit in references for position in range(hit.start, hit.end)}
        words = (hit for group in rivals.values() for hit in _longest(group))
        return sorted([*references, *(hit for hit in words if hit.kind == "keyword" or hit.start not in cited)])


def keyword_spellings(area: Area) -> list[list[str]]:
    return [[keyword] if isinstance(keyword, str) else keyword for keyword in area.keywords]


def _entries(area: Area) -> Iterator[tuple[str, Kind, str]]:
    for spellings in keyword_spellings(area):
        for spelling in spellings:
            yield spelling, "keyword", spellings[0]
            if not area.names:
                yield spelling, "name", spellings[0]
    yield from ((name, "name", name) for name in area.names)
    yield from ((term, "term", term) for term in area.terms)


def _longest(hits: Iterable[Hit]) -> Iterator[Hit]:
    end = 0
    for hit in sorted(hits, key=lambda hit: (hit.start, -hit.end, hit.kind)):
        if hit.end > end:
            end = hit.end
            yield hit
