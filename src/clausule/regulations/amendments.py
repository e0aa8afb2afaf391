"""Tell an act that only amends another, and name that other act."""

import re
from collections.abc import Iterable

from clausule.regulations.structure import title_of

UNNAMED = "another act"
FRONT_CHARACTERS = 20_000

_VERB = r"\b(?:amending|adapting|correcting|modifying|to amend|(?:amendment|adaptation|adapting) (?:of|to))\b"
_AMENDS = re.compile(_VERB, re.IGNORECASE)
# Before the verb, these give an act a subject of its own: "on batteries, amending Directive ...".
_OWN_SUBJECT = re.compile(
    r"\b(?:on(?! the (?:\w+ )?$)|concerning|regarding|relating|laying|establishing|setting|supplementing"
    r"|implementing(?! (?:regulation|decision|directive))|providing|and(?! of the council))\b",
    re.IGNORECASE,
)
_ADDS_RULES = re.compile(r"\b(?:and (?:laying down|establishing|supplementing|setting)|(?:and )?to (?:add|enact))\b")

_KIND = r"(?:Regulations?|Rules?|Order|Act|Bill)"
_ENDS_NAME = r"\b(?![^()]{0,60}\))"  # not the first "Order" of "The Lamps (Order Forms) Order"
_SHORT_TITLE = re.compile(
    rf"\b(?:Th(?:is|ese) {_KIND}|They) (?:may|shall) be (?:cited as|called) the (.{{1,200}}?\b{_KIND}{_ENDS_NAME})",
    re.IGNORECASE,
)
_FIRST_NAME = re.compile(rf".{{0,300}}?\b{_KIND}{_ENDS_NAME}", re.IGNORECASE)
_AMENDMENT = re.compile(r" (?:\((?:\w+ ){0,2}|(?:second|third|fourth|fifth) )?Amendments?\b.*(?= \w+$)", re.IGNORECASE)

# Bills of US states list what they do to the code.
_REENACTED = re.compile(
    r"BY repealing and reenacting, with amendments,? (.{1,200}?),? Sections? \d(?:(?!BY ).){0,600}?"
    r"(Annotated Code of Maryland|Public Local Laws of Maryland|(?= BY | SECTION 1))"
)
_AMENDED_SECTIONS = re.compile(
    r"; (?:and )?(?:reenacting and )?amending ((?:RCW|ORS|K\.S\.A\.) \d[\w.-]*\w|Minnesota Statutes)"
)
_ADDS_SECTIONS = re.compile(r"\bBY adding\b|; (?:and )?(?:adding|creating|proposing coding for) (?:a )?new\b")

_NUMBER = r"(?:\((?:EU|EC|EEC|Euratom)[^)]{0,12}\) ?)?(?:No\.? ?)?\d{1,4}/ ?\d{1,4}(?:/[A-Za-z]{2,7})?"
_EU_ACTS = re.compile(
    rf"\b(?P<kind>Regulation|Directive|Decision)s? (?P<numbers>{_NUMBER}(?:(?:,| and|, and) {_NUMBER})*)", re.IGNORECASE
)
_NAME_WORD = r"(?:[A-Z(][\w’'()-]{0,30},?|and|of|the|in|for|on)"
_NAMED_ACT = (
    rf"(?:[A-Z][\w’'–-]{{0,30}},? (?:{_NAME_WORD} ){{0,24}}?(?:Act|Regulations|Rules|Order|Code){_ENDS_NAME}"
    r"(?:,? (?:of )?\d{4})?|Code of [A-Z]\w+)"
)
_AMENDS_BY_NAME = re.compile(
    rf"\b[Aa]mend(?:ing)? (?:(?:[^.;]|\.(?=\d)){{0,80}}?\b(?:of|to) )??the ({_NAMED_ACT})"
    r"|\b[Tt]o amend (?:the ((?:[a-z]{1,30} ){1,5}?(?:law|code))|(title \d+, United States Code))\b"
)
_IS_AMENDED = re.compile(
    rf"\b[Tt]he ({_NAMED_ACT})[^.;]{{0,20}} (?:is|are) amended|\bAmendments? (?:of|to) the ({_NAMED_ACT})"
    rf"|\b((?:Regulation|Decision) {_NUMBER})[^.;]{{0,300}} is amended"
)
# What follows these describes the amended act or the change, and may cite acts that stay as they are.
_END_OF_OBJECT = re.compile(
    r"\b(?:as regards|with regard|in respect|in order|so as|to|repealing|pursuant|under|implementing|supplementing)\b"
)


def amended_act(text: str) -> str:
    """The acts that this one amends, if that is all it does. Otherwise nothing."""
    title, front = title_of(text), " ".join(text[:FRONT_CHARACTERS].split())
    if _ADDS_SECTIONS.search(front):
        return ""
    if code := _reenacted(front) or _joined(_AMENDED_SECTIONS.findall(title)):
        return code
    own_name = (_SHORT_TITLE.findall(front) or _FIRST_NAME.findall(title) or [""])[0]
    if _AMENDMENT.search(own_name):
        return _named(front) or _AMENDMENT.sub("", own_name).removeprefix("The ")
    verb = _AMENDS.search(title)
    if verb and not _OWN_SUBJECT.search(title[: verb.start()]) and not _ADDS_RULES.search(title, verb.end()):
        return _numbered(title[verb.end() :]) or _named(front) or UNNAMED
    return ""


def _joined(names: Iterable[str]) -> str:
    return "; ".join(dict.fromkeys(names))


def _reenacted(front: str) -> str:
    return _joined(", ".join(filter(None, [code, article])) for article, code in _REENACTED.findall(front))


def _numbered(after_verb: str) -> str:
    first = _EU_ACTS.search(after_verb)
    if first is None:
        return ""
    end = _END_OF_OBJECT.search(after_verb, first.end())
    acts = _EU_ACTS.finditer(after_verb[: end.start() if end else None])
    names = (f"{act['kind'].title()} {number}" for act in acts for number in re.findall(_NUMBER, act["numbers"]))
    return _joined(names)


def _named(front: str) -> str:
    """The act that it sets out to amend, or else those that its provisions amend."""
    found = _AMENDS_BY_NAME.findall(front)[:1] or _IS_AMENDED.findall(front)
    return _joined("".join(groups) for groups in found)
