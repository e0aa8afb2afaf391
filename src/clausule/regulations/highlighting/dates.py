"""The days from which a law, or a duty in it, applies. Deadlines, end dates and dates of citation are not."""

import re
from collections.abc import Iterator

from clausule.regulations.highlighting.context import Context
from clausule.regulations.highlighting.quantities import DATE, DAY_OF_YEAR, PERIOD


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_COMMENCES = (
    r"\b(?:(?:c[oa]mes?|coming|enter(?:s|ed|ing)?|entry|go(?:es)?|brought)\sin(?:to)?\s(?:force|operation|effect)"
    r"|(?:takes?|taking|took|ha(?:s|ve)|with)\seffect|(?:be|is|are)\sin\s(?:full\s)?(?:force(?:\sand\seffect)?|effect)"
    r"|effective|operative|commences?)\b"
)
_APPLIES = r"\b(?:appl(?:y|ies|ied|icable)|(?:is|are|be)\srepealed)\b"
_FROM = (
    r"(?:(?:from\sand|on\sor|on\sand)\safter|(?:as\s|on\sand\s|starting\s)?from|as\sof"
    r"|(?:beginning|starting|commencing)(?:\son|\swith|\safter)?)"
)
_THE = r"[\s,]*(?:the\s)?$"

_DATE = _compile(DATE)
_LABELLED = _compile(
    rf"(?:{_COMMENCES}|\bw\.e\.f\.?|\b(?:effective|commencement|compliance|operative|application|applicability)\sdates?"
    r"|\bdate\sof\s(?:effect|application|commencement)|\bcommencement)"
    rf"(?:\s(?:of|for)\s[^.;]{{1,80}}?(?=\s(?:is|shall\sbe)\s))?(?:\s(?:is|shall\sbe))?[\s:.|–—-]*{_THE}"
)
_STARTS_ON = _compile(rf"(?:\b(?:on|after|{_FROM})|[:—]|\(\w{{1,4}}\)){_THE}")
_STARTS_FROM = _compile(rf"\b{_FROM}{_THE}")
_AFTER = _compile(rf"(?:(?:^|[),.:;—]\s?)after|\b(?:manufactured|produced|imported|sold|market)\safter){_THE}")
_COMMENCING = _compile(_COMMENCES)
_APPLYING = _compile(_APPLIES)
_DUTY = _compile(r"\b(?:shall|must|may(?!\s\d)|prohibited|banned|unlawful|required\sto|will\sbe\srequired)\b")
_OTHER_EVENT = _compile(r"\b(?:expir|ceas|publish|adopt|sign|issu|approv|made\b|laid\b|held\b|end(?:s|ing)\b|receiv)")
_COUNTS_FROM = _compile(rf"\b(?:within\s(?:\w+\s){{1,3}}|period\s)(?:from|after){_THE}")
_ENDS_TOO = _compile(r"\s(?:to|until|through)\s(?:the\s)?\w+\s\w+,?\s\d{4}")
_TITLE = _compile(
    r"effective|commence|in(?:to)?\sforce|date\sof\s(?:application|effect|prohibition)|compliance\sdate|date/details"
)

_LAW = _compile(
    r"\b(?:acts?|bill|law|regulations?|directive|rules?|order|ordinance|by-?laws?|instrument|parts?|(?:sub)?sections?"
    r"|articles?|(?:sub)?paragraphs?|chapter|(?:sub)?title|division|schedules?|annex|provisions?|amendments?|code"
    r"|notification|this\s(?:decision|standard|determination|agreement|AD))\b"
)
_PRONOUN = _compile(r"(?:^|[).,]\s)(?:it|they)\s")
_UNDER_THE_LAW = _compile(r"\b(?:revocation|notice|licen[cs]e|permit|suspension|withdrawal|transfer|denunciation)\b")
_PAST = _compile(r"(?:came|entered|took)\b")
_OWN = _compile(r"\b(?:it|they|this|these)\b")

_EVENT = (
    r"(?:(?:its|their|the|final)\s){0,2}(?:royal\sassent|assent|passage|enactment|publication|approval|signature"
    r"|adoption|notification|registration|filing|promulgation|proclamation|becoming|entry\sinto\sforce)"
)
_COUNTED_DAY = (
    rf"(?:(?:the|a|such|that)\s(?:[\w-]+\s){{0,3}}?(?:days?|dates?|anniversary)|{PERIOD}\s(?:after|from|following|as\sof)"
    rf"|the\s(?:end|expiry|expiration|start|beginning)\sof|{_EVENT}|(?:exit|IP\scompletion)\sday|{DAY_OF_YEAR}(?!,?\s?\d))\b"
)
_NEXT_CLAUSE = r"\s(?:and|but|except|unless)\s(?:shall|appl|different|it\b|is\b|for\b)"
_REST = rf"(?:(?!{_NEXT_CLAUSE})[^.,;:|\n(]|\((?:E[CU]|\w)\)|,(?=\sby\s)|(?<=Gazette),){{0,200}}"
_RELATIVE = _compile(
    rf"(?:{_COMMENCES}(?:,[^,.;]{{1,80}},)?|{_APPLIES}(?=\s{_FROM}))\s"
    rf"(?:(?:(?:on|upon|at|after|{_FROM})\s)?(?P<day>{_COUNTED_DAY}{_REST})|(?P<now>immediately|forthwith|at\sonce))"
)
_LISTED = _compile(rf"(?:\b(?:on|at)|\|)\s(?P<day>{_COUNTED_DAY}{_REST})")
_APPOINTED = _compile(
    rf"\b{_FROM}\s(?P<day>(?:a|the|such)\sdate\s(?:to\sbe\s)?(?:established|fixed|appointed)\b{_REST})"
)
_OPENS_LIST = _compile(rf"{_COMMENCES}[^.;:—]{{0,60}}[:—]")


def find_effective_dates(context: Context) -> Iterator[tuple[int, int]]:
    """Spans may overlap."""
    for written in _DATE.finditer(context.text):
        if _starts_something(context, *written.span()):
            yield written.span()
    for match in _counted_days(context):
        start, end = match.span("day" if match["day"] else "now")
        date = _DATE.search(context.text, start, end + len(", 2000"))
        if not date or date.start() - start > len("the twenty-seventh "):  # else it is a calendar date, found above
            yield start, start + len(context.text[start : max(end, date.end() if date else 0)].rstrip())


def _starts_something(context: Context, start: int, end: int) -> bool:
    before = context.before(start)
    near = before[-40:]
    if label := _LABELLED.search(before[-160:]):
        return not _is_history(before[-160:], label)
    if near.endswith("| ") and _TITLE.search(context.column_title(start)):
        return True
    verbs = list(_COMMENCING.finditer(before))
    if verbs and _STARTS_ON.search(near) and not _OTHER_EVENT.search(before, verbs[-1].end()):
        return not _is_history(before, verbs[-1])
    if not (_STARTS_FROM.search(near) or _AFTER.search(near)):
        return False
    after = context.after(end)
    if _COUNTS_FROM.search(near):
        return False
    if _APPLYING.search(before):
        return True
    # "From 1 May 2020 to 30 April 2021" is mostly a period to report on.
    return not _ENDS_TOO.match(after) and bool(_DUTY.search(before) or _DUTY.search(after) or _APPLYING.search(after))


def _is_history(before: str, verb: re.Match[str]) -> bool:
    """A preamble tells when treaties and earlier laws came into force."""
    return bool(_PAST.match(verb[0])) and not _OWN.search(before[max(verb.start() - 40, 0) : verb.start()])


def _counted_days(context: Context) -> Iterator[re.Match[str]]:
    for match in _RELATIVE.finditer(context.text):
        if _is_about_law(context, match.start()):
            yield match
    for match in _LISTED.finditer(context.text):
        if match[0][0] == "|":
            if _TITLE.search(context.column_title(match.start("day"))):
                yield match
        elif _OPENS_LIST.search(context.before(match.start())) and _is_about_law(context, match.start()):
            yield match
    for match in _APPOINTED.finditer(context.text):
        if _DUTY.search(context.after(match.start())):
            yield match


def _is_about_law(context: Context, position: int) -> bool:
    """Notices and licences take effect too."""
    subject = context.before(position)
    if _PRONOUN.search(subject[-40:]) and not _LAW.search(subject):
        return not _UNDER_THE_LAW.search(context.previous_sentence(position))
    return bool(_LAW.search(subject)) and not _UNDER_THE_LAW.search(subject[-60:])
