"""Fines and prison terms. A sum is a fine if the nearest word that says what it is for says so."""

import re
from collections.abc import Iterator

from clausule.regulations.highlighting.context import Context
from clausule.regulations.highlighting.quantities import MONEY, NUMBER, PERIOD

_RATE = (
    r"(?:,?\s(?:per|for\s(?:each|every)|a(?=\sday))\s(?:(?:such|separate|calendar|additional|subsequent)\s)?"
    r"(?:day|week|month|violation|offen[cs]e|contravention|tonne|ton|kilogram|unit|item|product)\b){0,2}"
)
_SHARE = (
    rf"(?<![\w.,]){NUMBER}\s?(?:%|per\s?cent\b\.?)\sof\s(?:[\w’'-]+\s){{0,7}}?(?:turnover|revenues?|sales|value|amount|fee|tax|profits?)\b"
    rf"|\b(?:twice|double|{NUMBER}\stimes)\sthe\s(?:[\w-]+\s){{0,2}}?(?:value|amount|gain|benefit)\b"
)
_AMOUNT = re.compile(rf"(?P<sum>{MONEY}|{_SHARE}){_RATE}", re.IGNORECASE)
_PURPOSE = re.compile(
    r"\b(?:(?P<penalty>fine[sd]?\b(?!\s(?:partic|dust|pitch|paper|chemical))|penalt(?:y|ies)(?!\sunit)|forfeit\w*|punish\w*"
    r"|sanctions?|conviction|liable\s(?:to|for)(?:\spay)?(?=\s(?:an?\s(?:sum|amount)|up\sto|not\smore|\W?\d))"
    r"|environmental\scompensation|civil\sliability|civilly\sliable)"
    r"|fees?|appropriat(?:ion|ions|ed)|budgets?|costs?|grants?|loans?|bonds?|balance|deposits?|refunds?|salar(?:y|ies)"
    r"|prices?|tax(?:es)?|lev(?:y|ies)\sof|rewards?|awards?|insurance|damages?|expenditures?|fund|worth|valued"
    r"|estimated|credited|allocat\w+|not\sapply"
    r"|(?:revenues?|turnover|sales|income|assets|value|loss)(?=\s(?:of\s|is\s)?(?:\W?\d|less|more|at\s|exceed|over|under|in\sexcess)))\b",
    re.IGNORECASE,
)
_NAMED_AFTER = re.compile(
    r"\s(?:(?:as|by\sway\sof)\s(?:an?\s)?)?(?:(?:civil|administrative|criminal|fixed|monetary|daily)\s){0,2}"
    r"(?:fine|penalty)\b",
    re.IGNORECASE,
)
_FOR_A_BREACH = re.compile(
    r"(?:\sper\sday)?\s(?:per|for\s(?:each|every|an?|the))\s(?:\w+\s){0,2}(?:violation|offen[cs]e|contravention)\b",
    re.I,
)
_OTHER_AFTER = re.compile(r"\s(?:or\s(?:more|less)\s)?(?:in\s)?(?:\w+\s){0,2}(?:fees?|revenues?|sales|damages)\b", re.I)
# Words that name another sum, and are done with it.
_ASIDE = re.compile(
    r"\b(?:in\saddition\sto|together\swith|plus)\s[^,;]{1,80},"
    r"|,\s(?:to\sbe|payable|recoverable|which\s(?:shall|must)\sbe)\s[^,;]{1,120},"
    r"|(?:(?<=penalty\s)|(?<=fine\s))for\s[a-z\s]{1,120}?(?=\s(?:is|(?:shall|must|may)\s(?:be|not))\s)"
    rf"|\b(?:revenues?|turnover|sales|income|assets|value|loss|damage)\s[a-z\s]{{0,30}}{MONEY}(?=,?\s(?!and\s|or\s|to\s|but\s))",
    re.IGNORECASE,
)

_PRISON = (
    r"\b(?:imprison(?:ment|ed)|incarcerat(?:ion|ed)|confine(?:ment|d)\sin|jail|prison|custodial\ssentence"
    r"|(?<=be\ssentenced\sto\s)a\sterm(?!\sof\s(?:imprison|probation|supervis)))\b"
)
_PAST_SENTENCE = re.compile(r"\bbeen\ssentenced\b[^,;]{0,40}$", re.IGNORECASE)
_NOT_A_TERM = r"\b(?:within|after|before|during|preceding|previous|age|fine[sd]?|penalty)\b"
_TERM = rf"(?<![$£€,.\d])(?:{NUMBER}\s(?:to|or|and)\s)?{PERIOD}"
# These say that they are penalties, whatever stands around them.
_SELF_EVIDENT = re.compile(
    rf"{_PRISON}(?:(?!{_NOT_A_TERM})(?:[^.;\n]|\.(?=\d))){{0,140}}?\b(?:{_TERM}|for\slife\b|limit\sin\sa\smagistrates.\scourt)"
    rf"(?:,?\s(?:n?or|but|and)\s(?:(?!{_NOT_A_TERM})[a-z]+\s){{0,6}}?{_TERM}){{0,3}}(?:\sless\s(?:a|one)\sday)?"
    rf"|\b(?:{_TERM}[’']?|life)\s(?:of\s|in\s(?:\w+\s){{0,2}})?(?:rigorous\s|simple\s)?{_PRISON}"
    rf"|(?<![\w.,]){NUMBER}\spenalty\sunits?\b{_RATE}"
    rf"|\b(?:one[-\s][a-z]{{4,10}}\sof\s)?level\s{NUMBER}\s(?:on|of)\sthe\sstandard\sscale{_RATE}"
    r"|\bclass\s[A-E]\sfine\b|\bfined\s(?:under|in\saccordance\swith)\s(?:this\stitle|title\s18)\b"
    r"|\bunlimited\sfine|(?<=exceeding\s)the\s(?:statutory\smaximum|prescribed\ssum)"
    r"|(?<=fine\snot\sexceeding\s)level\s[1-5]\b",
    re.IGNORECASE,
)
# In the United Kingdom a fine without a stated limit has none.
_OPEN_FINE = re.compile(
    r"(?:(?<=\bto\s)|(?<=\bwith\s))a\sfine(?=[.;]|,?\s(?:or|and)\b|,?\n|$)|(?<=\bor\s)a\sfine(?=[.;]|,?\s\(?or\b)", re.I
)


def find_penalties(context: Context) -> Iterator[tuple[int, int]]:
    """Spans may overlap."""
    for match in _SELF_EVIDENT.finditer(context.text):
        if not _PAST_SENTENCE.search(context.before(match.start())):  # that is a condition, as for holding office
            yield match.span()
    for fine in _OPEN_FINE.finditer(context.text):
        if "conviction" in context.before(fine.start()).lower():
            yield fine.span()
    for amount in _AMOUNT.finditer(context.text):
        if _is_fine(context, amount):
            yield amount.span()


def _is_fine(context: Context, amount: re.Match[str]) -> bool:
    start, end = amount.span()
    if _NAMED_AFTER.match(context.text, end) or _FOR_A_BREACH.match(context.text, amount.end("sum")):
        return True
    if _OTHER_AFTER.match(context.text, end):
        return False
    for words in (context.column_title(start), _ASIDE.sub("", context.before(start))):
        if purposes := list(_PURPOSE.finditer(words)):
            return purposes[-1]["penalty"] is not None
    return False
