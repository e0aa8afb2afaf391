"""Joins article numbers to the statutes that they belong to."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from clausule.case_law.references.aliases import apply_aliases
from clausule.case_law.references.articles import find_citations, separator_of
from clausule.case_law.references.context import REACH, Context
from clausule.case_law.references.mentions import Mention, find_mentions, follows_determiner
from clausule.case_law.references.statutes import Statute, Statutes

Basis = Literal["name", "previous", "context"]

_BACK = (
    r"die|dat|deze|dit"
    r"|(?:de |het )?(?:voornoemde?|voormelde?|(?:laatst|eerder |even|boven)?genoemde?|(?:de|het)?zelfde)"
)
_TO_STATUTE = re.compile(
    r"[\s,.)]{0,4}(?:\([^()\n]{1,40}\)[\s,]{0,2})?(?:(?:van(?: de bij)?|der|uit|in|bij|(?:be)?horende? bij)\s{1,2})?"
    rf"(?:(?:de|het|{_BACK})\s{{1,2}})?(?:(?:toenmalige?|huidige?|oude?|nieuwe?|Europe[es]+e?|Nederlandse)\s)?[‘'\"“]?"
)
_POINTS_BACK = re.compile(rf"\b(?:{_BACK})\s$", re.IGNORECASE)
_SAME_ARTICLE = re.compile(r"[Dd](?<!\w.)(?:it|at) (?:wets)?artikel(?:lid)?\b(?! \d)")
_OF_NOTHING = re.compile(r"[).;]|\n|$")
_NUMBER_BEFORE = re.compile(r"(?<![\w.:])(\d{1,2}[:.]\d{1,3}[a-z]{0,2}) (?:van de )?$")
_OF_SOMETHING_ELSE = re.compile(
    r"[,.)]{0,2}\s(?:van\s(?!toepassing|overeenkomstige|belang)|der\s)|[,)]{0,2} \(?[A-Z]|\.? ?[:–—] "
)


class Reference(NamedTuple):
    """`bwb_id` and `area` are empty where the table has none. `basis` says how the statute was found."""

    start: int
    end: int
    bwb_id: str
    area: str
    articles: tuple[str, ...]
    title: str
    basis: Basis


@dataclass(slots=True)
class _Place:
    start: int
    end: int
    articles: tuple[str, ...]
    divisions: tuple[str, ...] = ()
    mention: Mention | None = None
    is_cited: bool = False
    statute: Statute | None = None
    basis: Basis = "name"


def find_references(text: str, statutes: Statutes) -> list[Reference]:
    """The references to statutes of the table, in order and without overlaps."""
    mentions = apply_aliases(text, find_mentions(text, statutes))
    places = list(_places(text, mentions))
    _resolve_names(text, places)
    context = _context(statutes, places)
    for place in places:
        if place.mention and not place.statute:
            _resolve_kind(text, place, place.mention, context)
    context = _context(statutes, places)
    for place in places:
        if not place.mention and _is_bare(text, place):
            place.statute, place.basis = context.of_bare(place.start, place.articles, place.divisions), "context"
    places = sorted([*places, *_repeated(text, places)], key=lambda each: each.start)
    return [
        Reference(each.start, each.end, statute.bwb_id, statute.area, each.articles, statute.title, each.basis)
        for each in places
        if (statute := each.statute) and statute.is_listed
    ]


def _places(text: str, mentions: list[Mention]) -> Iterator[_Place]:
    last = None
    named = (_Place(each.start, each.end, (), mention=each) for each in mentions)
    cited = (_Place(*each, is_cited=True) for each in find_citations(text))
    for place in sorted([*named, *cited], key=lambda each: each.start):
        if last and place.start < last.end and not (place.mention and not last.mention):
            continue
        if last and _belong_together(text, last, place):
            provisions = (last.articles or place.articles, last.divisions or place.divisions)
            last = _Place(last.start, max(last.end, place.end), *provisions, last.mention or place.mention, True)
            continue
        if last:
            yield last
        last = _with_number_before(text, place, last.end if last else 0)
    if last:
        yield last


def _with_number_before(text: str, place: _Place, earliest: int) -> _Place:
    """A number such as 8:54 needs no "artikel", if the statute after it numbers its articles that way."""
    if place.mention and (number := _NUMBER_BEFORE.search(text, max(place.start - 20, earliest), place.start)):
        separators = {each.separator for each in place.mention.candidates}
        if separator_of(number[1]) in separators:
            return _Place(number.start(), place.end, (number[1],), mention=place.mention, is_cited=True)
    return place


def _belong_together(text: str, first: _Place, second: _Place) -> bool:
    gap = text[first.end : min(second.start, first.end + 100)]
    if first.mention and not second.mention:  # "de bij de wet behorende tabel I", "Wet IB 2001, artikel 3.111"
        is_loose = bool(_OF_NOTHING.match(text, second.end)) and not first.is_cited
        return gap in (" behorende ", " horende ") or (gap in (", ", " ", ": ") and is_loose)
    if first.mention or not second.mention:
        return False
    is_new_sentence = re.match(r"\)?(?:\.\s|\n)", gap) and not re.search("[a-z]", gap) and gap != "\n"
    return not is_new_sentence and bool(_TO_STATUTE.fullmatch(gap))


def _resolve_names(text: str, places: list[_Place]) -> None:
    named = [(place, place.mention) for place in places if place.mention and place.mention.candidates]
    certain = [
        mention.candidates[0] for _, mention in named if len(mention.candidates) == 1 and not mention.is_doubtful
    ]
    last_named = dict.fromkeys(certain, -1)
    by_first_word = {statute.title.split()[0]: statute for statute in reversed(certain) if statute.is_listed}
    for place, mention in named:
        if not (first := mention.candidates[0]).is_listed and first.title.endswith("wet"):
            mention.candidates = (by_first_word.get(first.title, first),)  # "de Invoeringswet"
        if mention.is_alias and _points_back(text, mention):
            continue
        if mention.is_alias and not place.is_cited and not follows_determiner(text, mention.start):
            continue
        is_familiar = text[mention.start].isupper() and mention.candidates[0] in last_named
        if mention.is_doubtful and not (place.is_cited or is_familiar):
            continue
        separator = separator_of(place.articles[0]) if place.articles else None
        # "Wet IB" is the act whose numbering fits, or else the one that the document last named in full.
        place.statute = max(
            mention.candidates,
            key=lambda each: (separator is None or (each.separator or "") == separator, last_named.get(each, -2)),
        )
        last_named[place.statute] = place.start


def _resolve_kind(text: str, place: _Place, mention: Mention, context: Context) -> None:
    if mention.candidates and not mention.is_alias:
        return
    if _points_back(text, mention):
        # "Dit besluit" and "deze regeling" are mostly the document itself, or what it is about.
        is_own = text[max(mention.start - 5, 0) : mention.start].lower().endswith(("dit ", "deze "))
        if mention.key == "wet" or (place.articles and not is_own):
            place.statute, place.basis = context.previous(place.start, mention.key), "previous"
    elif not mention.candidates:
        is_name = text[mention.start].isupper() or mention.key.startswith("uitvoerings")
        has_determiner = follows_determiner(text, mention.start)
        if place.articles or (place.is_cited and mention.key == "wet") or (is_name and has_determiner):
            place.statute, place.basis = context.main(mention.key, place.articles), "context"


def _points_back(text: str, mention: Mention) -> bool:
    return bool(_POINTS_BACK.search(text, max(mention.start - 25, 0), mention.start))


def _repeated(text: str, places: list[_Place]) -> Iterator[_Place]:
    """Each "dat artikel" cites again what was cited just before it."""
    cited = [each for each in places if each.articles]
    for match in _SAME_ARTICLE.finditer(text):
        index = bisect_left(cited, match.end(), key=lambda each: each.start)
        if index and 0 <= match.start() - (last := cited[index - 1]).end < REACH:
            yield _Place(*match.span(), last.articles[-1:], statute=last.statute, basis="previous")


def _is_bare(text: str, place: _Place) -> bool:
    is_heading = text[place.start - 1 : place.start] in ("", "\n") and text[place.end : place.end + 1] == "\n"
    return not is_heading and not _OF_SOMETHING_ELSE.match(text, place.end)


def _context(statutes: Statutes, places: list[_Place]) -> Context:
    return Context(
        statutes, ((each.start, each.statute, each.articles + each.divisions) for each in places if each.statute)
    )
