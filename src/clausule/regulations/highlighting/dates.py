"""The days from which a law, or a duty in it, applies. Deadlines, end dates and dates of citation are not."""

import re
from collections.abc import Iterator

from clausule.regulations.highlighting.context import Context
from clausule.regulations.highlighting.quantities import DATE, DAY_OF_YEAR, PERIOD


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_NOT_ENDING = r"(?<!cease\sto\s)(?<!ceases\sto\s)"
_HAS_EFFECT = rf"{_NOT_ENDING}(?<!as\sit\s)ha(?:s|ve)\seffect"
_COMMENCES = (
    r"\b(?:(?:c[oa]mes?|coming|enter(?:s|ed|ing)?|entry|go(?:es)?|brought)\sin(?:to)?\s(?:force|operation|effect)"
    rf"|(?:takes?|taking|took|with)\seffect|{_HAS_EFFECT}"
    r"|(?<!that\s)(?<!which\s)(?:be|is|are)\sin\s(?:full\s)?(?:force(?:\sand\seffect)?|effect)"
    r"|(?:ban|prohibition|restriction|requirement|obligation)s?\s(?:will\s|shall\s)?(?:start|begin)s?"
    r"|becomes?\sapplicable|compliance\swith\s[^.;]{1,120}?\s(?:is|be)\srequired"
    r"|(?<!-)(?<!\ban\s)(?<!most\s)(?<!more\s)effective|operative|commences?|have\scommenced)\b"
)
_APPLIES = rf"\b(?:{_NOT_ENDING}appl(?:y|ies|ied|icable)|{_HAS_EFFECT}|(?:is|are|be)\srepealed)\b"
_FROM = (
    r"(?:(?:from\sand|on\sor|on\sand)\safter|(?:as\s|on\sand\s|starting\s)?from|as\sof"
    r"|(?:beginning|starting|commencing)(?:\son|\swith|\safter)?)"
)
_THE = r"[\s,]*(?:the\s|[a-z]{3,6}day,?\s)?$"
_MADE_AFTER = r"(?:manufactured|produced|imported|sold|market|occurring)\safter"
_EITHER = r"(?:lat|earli)e(?:r|st)\sof"

_DATE = _compile(DATE)
_LABELLED = _compile(
    rf"(?:{_COMMENCES}|\bw\.e\.f\.?|\b(?:effective|commencement|compliance|operative|application|applicability)\sdates?"
    r"|\bdate\sof\s(?:effect|application|commencement)|\bcommencement)"
    rf"(?:\s(?:of|for)\s[^.;]{{1,80}}?(?=\s(?:is|shall\sbe)\s))?(?:\s(?:is|shall\sbe))?[\s:.|–—-]*{_THE}"
)
_STARTS_ON = _compile(rf"(?:\b(?:on|after|{_EITHER}|{_FROM})|[:—]|\(\w{{1,4}}\)){_THE}")
_STARTS_FROM = _compile(rf"\b{_FROM}{_THE}")
_AFTER = _compile(rf"(?:(?:^|[),.:;—]\s?)after|\b{_MADE_AFTER}){_THE}")
_BANNED_AFTER = _compile(
    r"\b(?:no\s[\w\s]{1,40}?\s(?:shall|may)|(?:shall|must|may)\snot(?!\sapply)|prohibited|banned|unlawful)\b"
    rf"[^;]{{0,200}}(?<!days)(?<!months)(?<!years)(?<!year)\safter{_THE}"
)
_DELAYED = _compile(
    rf"\b(?:effective|compliance)\sdates?\b[^;]{{0,200}}\b(?:delayed|postponed|deferred|extended)\s(?:until|to){_THE}"
)
_AS_THE_DAY = _compile(rf",?\s(?:as|is|to\sbe)\sthe\s(?:day|date)\s(?:on\swhich|for)\s[^;]*?{_COMMENCES}")
_COMMENCING = _compile(_COMMENCES)
_APPLYING = _compile(_APPLIES)
_DUTY = _compile(r"\b(?:shall|must|may(?!\s\d)|prohibited|banned|unlawful|required\sto|will\sbe\srequired)\b")
_OTHER_EVENT = _compile(r"\b(?:expir|ceas|publish|adopt|sign|issu|approv|made\b|laid\b|held\b|end(?:s|ing)\b|receiv)")
_COUNTS_FROM = _compile(rf"\b(?:within\s(?:\w+\s){{1,3}}|period\s)(?:from|after){_THE}")
_ENDS = _compile(r"\bceases?\sto\b")
_ENDS_TOO = _compile(r"\s(?:to|until|through)\s(?:the\s)?\w+\s\w+,?\s\d{4}")
_TITLE = _compile(
    r"effective|commence|in(?:to)?\sforce|date\sof\s(?:application|effect|prohibition)|compliance\sdate|date/details"
)

_LAW = _compile(
    r"\b(?:acts?|bill|law|regulations?|directive|rules?|order|ordinance|by-?laws?|instrument|parts?|(?:sub)?sections?"
    r"|articles?|(?:sub)?paragraphs?|chapter|(?:sub)?title|division|schedules?|annex|provisions?|amendments?|code"
    r"|notification|this\s(?:decision|standard|determination|agreement|AD))\b"
)
_THIS_LAW = _compile(r"(?:^|[).]\s|\d\s)(?:this|these)\s(?!notice|licen[cs]e|permit)")
_ANY_ONE = _compile(r"(?:^|[).]\s)(?:an?|any|each|every)\s(?!provision|amendment|section|act\b)")
_PRONOUN = _compile(r"(?:^|[).,]\s)(?:it|they)\s")
_UNDER_THE_LAW = _compile(
    r"\b(?:revocation|revoke|notice|licen[cs]e|permit|suspension|withdrawal|transfer|denunciation|cancellation"
    r"|resignation|appointment|certificate|variation)\b"
)
_PAST = _compile(r"(?:came|entered|took)\b")
_OWN = _compile(r"\b(?:it|they|this|these)\b")

_EVENT = (
    r"(?:(?:its|their|the|final)\s){0,2}(?:royal\sassent|assent|passage|enactment|publication|approval|signature"
    r"|adoption|notification|registration|filing|promulgation|proclamation|becoming|entry\sinto\sforce)"
)
_PERIOD_AFTER = rf"{PERIOD}\s(?:after|from|following|as\sof)"
_COUNTED_DAY = (
    rf"(?:(?:the|a|such)\s(?:[\w-]+\s){{0,3}}?(?:days?|dates?|anniversary)|{_PERIOD_AFTER}|in\s{PERIOD}"
    r"|when(?=[^.,;]{1,120}\b(?:force|effect|law|commences|assent|signed|approved|published|registered|filed|made)\b)"
    r"|immediately\s(?:before|after|upon|on|following)"
    rf"|the\s(?:end|expiry|expiration|start|beginning)\sof|{_EVENT}|(?:exit|IP\scompletion)\sday|{DAY_OF_YEAR}(?!,?\s?\d))\b"
)
_NEXT_CLAUSE = r"\s(?:and|but|except|unless)\s(?:shall|appl|different|it\b|is\b|for\b)"
_INNER_COMMA = r",(?=\sby\s|\shas\sthe\ssame)|(?<=Gazette),|(?<=that),"
_REST = rf"(?:(?!{_NEXT_CLAUSE})[^.,;:|\n(]|\((?:E[CU]|\w)\)|{_INNER_COMMA}){{0,200}}"
_RELATIVE = _compile(
    rf"(?:{_COMMENCES}(?:,[^,.;]{{1,80}},)?|{_APPLIES}(?=\s(?:{_FROM}|{_PERIOD_AFTER})))\s"
    rf"(?:(?:(?:on|upon|at|after|{_FROM})\s)?(?P<day>{_COUNTED_DAY}{_REST})"
    r"|(?:with\s)?(?P<now>immediately|immediate\seffect|forthwith|at\sonce))"
)
_LISTED = _compile(rf"(?:\b(?:on|at)|\|)\s(?P<day>{_COUNTED_DAY}{_REST})")
_STARTS_DUTY = _compile(
    rf"\b(?:{_FROM}|effective(?:\son)?|{_MADE_AFTER})\s"
    r"(?P<day>(?:(?:a|the|such)\sdate\s(?:to\sbe\s)?(?:established|fixed|appointed)\b"
    r"|(?<!from\s)the\sdate\sof\s(?:the\s)?enactment"
    rf"|(?:the\sda(?:te|y)\s(?:that|which)\sis\s)?{_PERIOD_AFTER}(?=[^.,;]{{0,40}}(?:enact|effect|force|assent))){_REST})"
)
_ALTERNATIVE = _compile(rf"(?:\b{_EITHER}|\b\d{{4}},?\s(?:or|and))\s(?P<day>{_COUNTED_DAY}{_REST})")
_WHICHEVER = _compile(rf"\b(?:{_EITHER}|whichever)\b")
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
    after = context.after(end)
    if _AS_THE_DAY.match(after) or _DELAYED.search(before) or _BANNED_AFTER.search(before):
        return True
    verbs = list(_COMMENCING.finditer(before))
    if verbs and _STARTS_ON.search(near) and not _OTHER_EVENT.search(before, verbs[-1].end()):
        return not _is_history(before, verbs[-1])
    if not (_STARTS_FROM.search(near) or _AFTER.search(near)):
        return False
    if _COUNTS_FROM.search(near) or _ENDS.search(near):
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
    for match in _STARTS_DUTY.finditer(context.text):
        if _DUTY.search(context.after(match.start())) or _APPLYING.search(context.before(match.start())):
            yield match
    for match in _ALTERNATIVE.finditer(context.text):
        before = context.before(match.start("day"))
        is_choice = _WHICHEVER.search(before + context.after(match.end()))
        if is_choice and (_COMMENCING.search(before) or _APPLYING.search(before)):
            yield match


def _is_about_law(context: Context, position: int) -> bool:
    """Notices and licences take effect too."""
    subject = context.before(position)
    if _THIS_LAW.search(subject):
        return True
    if _ANY_ONE.search(subject[:30]):
        return False
    if _PRONOUN.search(subject[-40:]) and not _LAW.search(subject):
        return not _UNDER_THE_LAW.search(context.previous_sentence(position))
    return bool(_LAW.search(subject)) and not _UNDER_THE_LAW.search(subject[-60:])
