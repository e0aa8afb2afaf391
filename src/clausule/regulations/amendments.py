"""Tell an act that only amends another, and name that other act."""

import re

from clausule.regulations.structure import OPENING_CHARACTERS, operative_start, title_of

UNNAMED = "another act"

_VERB = r"\b(?:amending|adapting|correcting|modifying|to amend|(?:amendment|adaptation|adapting) (?:of|to))\b"
_AMENDS = re.compile(_VERB, re.IGNORECASE)
# Before the verb, these give an act a subject of its own: "on batteries, amending Directive ...".
_OWN_SUBJECT = re.compile(
    r"\b(?:on(?! the (?:\w+ )?$)|concerning|regarding|relating|laying|establishing|setting|supplementing"
    r"|implementing(?! (?:regulation|decision|directive))|providing|and(?! of the council))\b",
    re.IGNORECASE,
)
_ADDS_RULES = re.compile(r"\b(?:and (?:laying down|establishing|supplementing|setting)|(?:and )?to add)\b")
_AMENDMENT_TITLE = re.compile(r"\bAmendments?\b[^.]{0,40}?\b(?:Regulations|Rules|Order|Act|Bill)\b", re.IGNORECASE)

_NUMBER = r"(?:\((?:EU|EC|EEC|Euratom)[^)]{0,12}\) ?)?(?:No\.? ?)?\d{1,4}/ ?\d{1,4}(?:/[A-Za-z]{2,7})?"
_EU_ACTS = re.compile(
    rf"\b(?P<kind>Regulation|Directive|Decision)s? (?P<numbers>{_NUMBER}(?:(?:,| and|, and) {_NUMBER})*)", re.IGNORECASE
)
_NAME_WORD = r"(?:[A-Z(][\w’'()-]{0,30},?|and|of|the|in|for|on)"
_NAMED_ACT = (
    rf"[A-Z][\w’'-]{{0,30}} (?:{_NAME_WORD} ){{0,24}}?(?:(?:Act|Regulations|Rules|Order),? (?:of )?\d{{4}}|Code)"
)
_AMENDED_BY_NAME = re.compile(
    rf"\bamend (?:[^.;]{{0,80}}?\bof )?the ({_NAMED_ACT})|\b[Tt]he ({_NAMED_ACT})[^.;]{{0,20}} (?:is|are) amended"
    r"|\bto amend the ((?:[a-z]{1,30} ){1,5}?(?:law|code))\b"
)
# What follows these describes the amended act or the change, and may cite acts that stay as they are.
_END_OF_OBJECT = re.compile(
    r"\b(?:as regards|with regard|in respect|in order|so as|to|repealing|pursuant|under|implementing|supplementing)\b"
)


def amended_act(text: str) -> str:
    """The acts that this one amends, if that is all it does. Otherwise nothing."""
    title = title_of(text)
    verb = _AMENDS.search(title)
    if verb and not _OWN_SUBJECT.search(title[: verb.start()]) and not _ADDS_RULES.search(title, verb.end()):
        return _numbered(title[verb.end() :]) or _named(text) or UNNAMED
    if _AMENDMENT_TITLE.search(title) and not verb:
        return _named(text) or UNNAMED
    return ""


def _numbered(after_verb: str) -> str:
    first = _EU_ACTS.search(after_verb)
    if first is None:
        return ""
    end = _END_OF_OBJECT.search(after_verb, first.end())
    acts = _EU_ACTS.finditer(after_verb[: end.start() if end else None])
    names = (f"{act['kind'].title()} {number}" for act in acts for number in re.findall(_NUMBER, act["numbers"]))
    return "; ".join(dict.fromkeys(names))


def _named(text: str) -> str:
    for start in (0, operative_start(text)):
        if match := _AMENDED_BY_NAME.search(" ".join(text[start : start + 2 * OPENING_CHARACTERS].split())):
            return next(filter(None, match.groups()))
    return ""
