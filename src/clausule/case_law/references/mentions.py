"""The places where a text names a statute: in full, by an abbreviation, or only by its kind."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from clausule.case_law.references.names import name_key
from clausule.case_law.references.statutes import KINDS, Statute, Statutes, kind_of

BARE_KIND = rf"(?:uitvoerings)?(?:{'|'.join(KINDS)})"

_KIND_WORD = re.compile(rf"(?:{'|'.join([*KINDS, *map(str.title, KINDS)])})\b(?!-)")
_WORD_SO_FAR = re.compile(r"(?<![\w-])[\w-]*$")
_BARE_KIND = re.compile(BARE_KIND, re.IGNORECASE)
_OPENS_TITLE = re.compile(
    r" (?:op (?:de|het) (?!voet|datum|wijze|hoogte|moment|tijdstip|onderhavige|door|in\b)"
    r"|van \d|inzake |houdende |nr\b|\(E[EGU]|\d{2,4}/|tussen |[A-Z])"
)
_NEXT_WORD = re.compile(r" ([a-zëï-]{4,})")
# What follows "de Wet" in a sentence, as against the noun or adjective that follows it in a title.
_CONTINUES_SENTENCE = re.compile(
    r"(?:ge|be|ver|ont|op|aan|neer|vast|voor|om|toe|uit|in|af|mee)\w*(?<!heid)(?<!ch)(?<!beleid)(?:[dt]|[dt]e|[dt]en|ven|men|(?<!in)gen)"
    r"|\w+ende?|(?:daar|hier|waar)\w*|(?!werk|loon|zorg|open)\w{4,5}|\w+(?:[dkgfplrmn]t|lijk|baar|ig)"
    r"|worden|werden|moeten|kunnen|hebben|dienen|zullen|blijven|gelden|zouden|vallen|stelde|luidde|diende|volgens"
    r"|slechts|echter|alleen|immers|indien|wanneer|zonder|tussen|alsmede|juncto|derhalve|evenmin|tevens|alsnog"
    r"|anders|binnen|sprake|aldus|terecht|mogelijk|uitsluitend|rekening|recht|betrekking|zowel|ingevolge"
    r"|toepassing|achterwege|onderdeel|plaats\w*|artikel|hierna|jegens|buiten|behoren|brengen|leiden|maken|volgen"
)
_OTHER_YEAR = re.compile(r" (?:18|19|20)\d\d\b")
_NUMBER_BEFORE = re.compile(r"\d\d/\d+ $")
_CODE_AFTER = re.compile(r"[ -]{0,2}\d{2,4} ?[/_-] ?\d|-[a-z]")
_DETERMINER = re.compile(r"\b(?:de|het|der)\s$", re.IGNORECASE)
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


def follows_determiner(text: str, position: int) -> bool:
    return bool(_DETERMINER.search(text, max(position - 5, 0), position))


def _named(text: str, statutes: Statutes) -> Iterator[Mention]:
    editions: dict[tuple[Statute, str], Statute] = {}
    for start, end, key in statutes.names.find(text):
        candidates = statutes.by_key[key]
        if len(key) <= _SHORT + 1 and key.isalpha() and _is_code(text, start, end):
            continue
        if (first := candidates[0]).has_year and not key[-1].isdigit() and (year := _OTHER_YEAR.match(text, end)):
            # An edition that the table lacks has the same area, but not the same id.
            edition = Statute(first.title[:-5] + year[0], area=first.area)
            candidates, end = (editions.setdefault((first, year[0]), edition),), year.end()
        is_plain = len(key) == _SHORT and follows_determiner(text, start)
        yield Mention(start, end, key, candidates, is_doubtful=len(key) <= _SHORT and not is_plain)


def _is_code(text: str, start: int, end: int) -> bool:
    """As in the case numbers "AWB 19/1234" and "18/2190 WOB", or in "WA-verzekering"."""
    return bool(_CODE_AFTER.match(text, end) or _NUMBER_BEFORE.search(text, max(start - 12, 0), start))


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
            statute = unlisted.setdefault(title, Statute(title, is_listed=False))
            yield Mention(word.start(), end, "" if is_bare_kind(name) else name_key(title), (statute,))


def _opens_title(text: str, kind: str, end: int) -> bool:
    if _OPENS_TITLE.match(text, end):
        return True
    following = _NEXT_WORD.match(text, end)
    return bool(kind[0].isupper() and following and not _CONTINUES_SENTENCE.fullmatch(following[1]))
