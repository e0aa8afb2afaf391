"""The short names that a document gives to statutes: "(hierna: de Wet)", or a list of abbreviations."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from clausule.case_law.references.mentions import BARE_KIND, Mention, is_bare_kind
from clausule.case_law.references.names import Names, name_key
from clausule.case_law.references.statutes import Statute, kind_of

_ALIAS = r"(?:(?:de|het)\s)?[‘'\"“„]?(?:(?:de|het)\s)?(?P<alias>[^\W\d][\w.' -]{1,40}?)[’'\"”]?"
_ANNOUNCED = re.compile(
    r"[(,;] ?(?:hierna|verder|in het vervolg|nader)"
    r"(?:\s(?:ook|wel|verder|kortweg|mede|te|noemen|aangeduid|aan|duiden|als|met|genoemd)\b){0,5}"
    rf"\s?[:,]?\s{{0,2}}{_ALIAS}(?: genoemd| te noemen)?(?:[),;]| of )"
)
_IN_BRACKETS = re.compile(rf"[’'\"”]? ?\({_ALIAS}\)")
_LISTED_BEFORE = re.compile(rf"(?:^|\n)[|•–\- ]{{0,3}}(?:[a-z]\. )?{_ALIAS}(?: ?[:=|\t]){{1,2}} ?(?:de |het )?$", re.I)
# A list that lost its line breaks: "wet: Wet op de accijns besluit: Uitvoeringsbesluit accijns".
_KIND_BEFORE = re.compile(rf"\b(?P<alias>{BARE_KIND}) ?[:=] (?:de |het )?$", re.IGNORECASE)
_LISTED_AFTER = re.compile(rf"(?: ?[:=|\t]){{1,2}} ?{_ALIAS}[ |;]{{0,3}}(?:\n|$)")
_ENDS_ENTRY = re.compile(r"[ |;.]{0,3}(?:\n|$)| \(")
_ASIDE = re.compile(r"[’'\"”]?(?:,? ?\(?(?:wet)?tekst[^()\n]{0,40}\)?| \([^()\n]{1,40}\))?\s?")
_ABBREVIATION = re.compile(r"[A-Z][\w.]{1,7}(?: [A-Z\d][\w.]{1,5}){0,2}")
_TITLE_LENGTH = 300


class Definition(NamedTuple):
    alias: str
    start: int
    end: int
    target: Mention | None  # none if it stands for something else: "de brief (hierna: het besluit)"


def apply_aliases(text: str, mentions: list[Mention]) -> list[Mention]:
    """The mentions with the document's own names among them. A definition is no mention itself."""
    definitions = sorted([*_announced(text, mentions), *_beside(text, mentions)], key=lambda each: each.start)
    if not definitions:
        return mentions
    by_key: dict[str, list[Definition]] = defaultdict(list)
    for definition in definitions:
        by_key[name_key(definition.alias)].append(definition)

    new_names = {each.alias for each in definitions if each.target and not is_bare_kind(each.alias)}
    new_names -= {text[each.start : each.end] for each in mentions}
    if new_names:
        found = [Mention(*each, ()) for each in Names(new_names).find(text)]
        found = [each for each in found if text[each.start].isupper() or by_key[each.key][0].alias[0].islower()]
        mentions = _longest_first(mentions + found)

    defined_at = {each.start for each in definitions}
    return [_explained(text, each, by_key.get(each.key)) for each in mentions if each.start not in defined_at]


def _explained(text: str, mention: Mention, definitions: list[Definition] | None) -> Mention:
    if not definitions:
        return mention
    latest = definitions[max(bisect_right(definitions, mention.start, key=lambda each: each.start) - 1, 0)]
    meant = latest.target.candidates if latest.target else (Statute(latest.alias, is_listed=False),)
    if mention.candidates and not (meant[0].is_listed and mention.candidates != meant):
        return Mention(mention.start, mention.end, mention.key, mention.candidates)
    if len(mention.candidates) == 1 and mention.candidates[0] in meant:
        return mention
    # Where "het Besluit" is a statute, "het besluit" is mostly a decision.
    is_doubtful = latest.alias[0].isupper() and text[mention.start].islower()
    return Mention(mention.start, mention.end, mention.key, meant, is_doubtful, is_alias=is_bare_kind(latest.alias))


def _announced(text: str, mentions: list[Mention]) -> Iterator[Definition]:
    named = [each for each in mentions if each.candidates]
    for match in _ANNOUNCED.finditer(text):
        alias, position = match["alias"], match.start()
        kind, last = kind_of(alias), bisect_left(named, position, key=lambda each: each.start)
        recent = [each for each in named[max(last - 3, 0) : last] if position - each.end < _TITLE_LENGTH]
        # A long title runs on after the words that were recognised, and may name another statute on its way.
        same_kind = [each for each in recent if kind and each.candidates[0].kind == kind]
        adjacent = [each for each in recent if _ASIDE.fullmatch(text, each.end, position)]
        targets = [each for each in adjacent if each in same_kind] or same_kind or adjacent
        if kind or (targets and _ABBREVIATION.fullmatch(alias)):
            yield Definition(alias, *match.span("alias"), targets[-1] if targets else None)


def _beside(text: str, mentions: list[Mention]) -> Iterator[Definition]:
    for mention in mentions:
        if not mention.candidates:
            continue
        match = _IN_BRACKETS.match(text, mention.end)
        is_title = mention.end - mention.start > 10 or not mention.candidates[0].is_listed
        if not match and is_title:
            before = (text, max(mention.start - 50, 0), mention.start)
            if _ENDS_ENTRY.match(text, mention.end) or not mention.candidates[0].is_listed:
                match = _LISTED_BEFORE.search(*before)
            match = match or _KIND_BEFORE.search(*before)
            if not match and not text[max(mention.start - 2, 0) : mention.start].rpartition("\n")[2].strip("| "):
                match = _LISTED_AFTER.match(text, mention.end)
        if match and _is_short_name(match["alias"], text[mention.start : mention.end]):
            yield Definition(match["alias"], *match.span("alias"), mention)


def _is_short_name(alias: str, name: str) -> bool:
    if is_bare_kind(alias):
        return True
    is_shorter = len(alias) < len(name) and not alias.lower().startswith(("hierna", "verder"))
    is_word = alias.istitle() and alias[0] != name[0].upper()  # "Bron: Wet op de accijns" defines nothing
    is_abbreviation = _ABBREVIATION.fullmatch(alias) and not is_word and not alias.startswith(("Stb", "Stcrt"))
    return is_shorter and bool(kind_of(alias) or is_abbreviation)


def _longest_first(mentions: list[Mention]) -> list[Mention]:
    kept: list[Mention] = []
    for mention in sorted(mentions, key=lambda each: (each.start, -each.end)):
        if not kept or mention.start >= kept[-1].end:
            kept.append(mention)
    return kept
