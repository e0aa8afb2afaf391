"""The places where a text names a statute: in full, by an abbreviation, or only by its kind."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from clausule.case_law.references.statutes import KINDS, Statute, Statutes, kind_of

_KIND_WORD = re.compile(rf"(?:{'|'.join(kind[1:] for kind in KINDS)})\b")
_WORD_SO_FAR = re.compile(r"(?<![\w-])[\w-]*$")
_BARE_KIND = re.compile(rf"(?:uitvoerings)?(?:{'|'.join(KINDS)})", re.IGNORECASE)
_OPENS_TITLE = re.compile(r" (?:op (?:de|het) (?!\w+e\b)|van \d|inzake |houdende |nr\b|\(E[EGU]|\d{2,4}/|tussen |[A-Z])")
_NEXT_WORD = re.compile(r" ([a-zëï-]{4,})")
# What follows "de Wet" in a sentence, as against the noun or adjective that follows it in a title.
_CONTINUES_SENTENCE = re.compile(
    r"(?:ge|be|ver|ont|op|aan|neer|vast|voor|om|toe|uit|in|mee)\w*(?<!heid)(?<!ch)(?<!beleid)(?:[dt]|[dt]e|[dt]en|ven|men)"
    r"|\w+ende?|(?:daar|hier|waar)\w*|\w{1,5}|\w+(?:dt|kt|gt|ft|pt|lt|rt|mt|nt)"
    r"|worden|werden|moeten|kunnen|hebben|dienen|zullen|blijven|gelden|zouden|vallen|stelde|luidde|diende|volgens"
    r"|slechts|echter|alleen|immers|indien|wanneer|zonder|tussen|alsmede|juncto|derhalve|evenmin|tevens|alsnog"
    r"|anders|binnen|sprake|aldus|terecht|mogelijk|uitsluitend|rekening|recht|betrekking|zowel|ingevolge|opgenomen"
)
_OTHER_YEAR = re.compile(r" (?:18|19|20)\d\d\b")
_CASE_NUMBER = re.compile(r"[ -]{0,2}\d{2,4} ?[/_-] ?\d|-[a-z]")
_DETERMINER = re.compile(r"\b(?:de|het)\s$", re.IGNORECASE)
_SHORT = 3


@dataclass(slots=True)
class Mention:
    start: int
    end: int
    key: str
    candidates: tuple[Statute, ...]  # none for "de wet", which only its context explains
    is_doubtful: bool = False  # "WA" is a statute after an article number, and else an insurance
    is_alias: bool = False


def find_mentions(text: str, statutes: Statutes) -> list[Mention]:
    named = list(_named(text, statutes))
    starts = [each.start for each in named]
    others = []
    for mention in _unlisted(text):
        before = bisect_right(starts, mention.end - 1) - 1
        if before < 0 or named[before].end <= mention.start:
            others.append(mention)
    return sorted(named + others, key=lambda each: each.start)


def is_bare_kind(name: str) -> bool:
    return bool(_BARE_KIND.fullmatch(name))


def _named(text: str, statutes: Statutes) -> Iterator[Mention]:
    editions: dict[tuple[Statute, str], Statute] = {}
    for start, end, key in statutes.names.find(text):
        candidates = statutes.by_key[key]
        if len(key) <= _SHORT + 1 and (_CASE_NUMBER.match(text, end) and not key[-1].isdigit()):
            continue
        if (first := candidates[0]).has_year and not key[-1].isdigit() and (year := _OTHER_YEAR.match(text, end)):
            # An edition that the table lacks has the same area, but not the same id.
            edition = Statute(first.title[:-5] + year[0], area=first.area)
            candidates, end = (editions.setdefault((first, year[0]), edition),), year.end()
        is_plain = text[start].isupper() and _DETERMINER.search(text, max(start - 5, 0), start)
        yield Mention(start, end, key, candidates, is_doubtful=len(key) <= _SHORT and not is_plain)


def _unlisted(text: str) -> Iterator[Mention]:
    """Bare kinds, and statutes outside the table, whose articles must not go to one inside it."""
    unlisted: dict[str, Statute] = {}
    for match in _KIND_WORD.finditer(text):
        end = match.end()
        word = _WORD_SO_FAR.search(text, max(end - 50, 0), end)
        if not word or not kind_of(name := word[0]):
            continue
        if is_bare_kind(name) and not _opens_title(text, name, end):
            yield Mention(word.start(), end, name.lower(), ())
        elif name[0].isupper() or is_bare_kind(name):
            title = " ".join([name, *text[end : end + 40].split()[:1]]) if is_bare_kind(name) else name
            yield Mention(word.start(), end, "", (unlisted.setdefault(title, Statute(title, is_listed=False)),))


def _opens_title(text: str, kind: str, end: int) -> bool:
    if _OPENS_TITLE.match(text, end):
        return True
    following = _NEXT_WORD.match(text, end)
    return bool(kind[0].isupper() and following and not _CONTINUES_SENTENCE.fullmatch(following[1]))
