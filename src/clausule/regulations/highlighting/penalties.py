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
    rf"(?<![\w.,]){NUMBER}\s?(?:%|per\s?cent\b\.?)\sof\s(?:[\w’'-]+\s){{0,7}}?(?:turnover|revenues?|sales|value|profits?)\b"
    rf"|\b(?:twice|double|{NUMBER}\stimes)\sthe\s(?:[\w-]+\s){{0,2}}?(?:value|amount|gain|benefit)\b"
)
_AMOUNT = re.compile(rf"(?:{MONEY}|{_SHARE}){_RATE}", re.IGNORECASE)
_PURPOSE = re.compile(
    r"\b(?:(?P<penalty>fine[sd]?\b(?!\s(?:partic|dust|pitch|paper|chemical))|penalt(?:y|ies)|forfeit\w*|punish\w*"
    r"|sanctions?|conviction|liable\s(?:to|for)(?:\spay)?(?=\s(?:an?\s(?:sum|amount)|up\sto|not\smore|\W?\d))"
    r"|environmental\scompensation)"
    r"|fees?|appropriat(?:ion|ions|ed)|budgets?|costs?|grants?|loans?|bonds?|balance|deposits?|refunds?|salar(?:y|ies)"
    r"|prices?|tax(?:es)?|lev(?:y|ies)\sof|rewards?|awards?|insurance|damages?|expenditures?|fund|worth|valued"
    r"|(?:revenues?|turnover|sales|income|assets|value|loss)(?=\s(?:of\s|is\s)?(?:\W?\d|less|more|at\s|exceed|over|under|in\sexcess)))\b",
    re.IGNORECASE,
)
_NAMED_AFTER = re.compile(
    r"\s(?:(?:civil|administrative|criminal|fixed|monetary|daily)\s){0,2}(?:fine|penalty)\b", re.I
)
_OTHER_AFTER = re.compile(r"\s(?:or\s(?:more|less)\s)?(?:in\s)?(?:\w+\s){0,2}(?:fees?|revenues?|sales|damages)\b", re.I)
# Words that name another sum, and are done with it.
_ASIDE = re.compile(
    r"\b(?:in\saddition\sto|together\swith|plus)\s[^,;]{1,80},"
    rf"|\b(?:revenues?|turnover|sales|income|assets|value|loss)\s[a-z\s]{{0,30}}{MONEY}(?=,?\s(?!and\s|or\s|to\s|but\s))",
    re.IGNORECASE,
)

_PRISON = r"\b(?:imprison(?:ment|ed)|incarcerat(?:ion|ed)|confine(?:ment|d)\sin|jail|prison|custodial\ssentence)\b"
_NOT_A_TERM = r"\b(?:within|after|before|during|preceding|previous|age|fine[sd]?|penalty)\b"
_TERM = rf"(?<![$£€,.\d])(?:{NUMBER}\s(?:to|or|and)\s)?{PERIOD}"
# These say that they are penalties, whatever stands around them.
_SELF_EVIDENT = re.compile(
    rf"{_PRISON}(?:(?!{_NOT_A_TERM})(?:[^.;\n]|\.(?=\d))){{0,140}}?\b(?:{_TERM}|for\slife\b|limit\sin\sa\smagistrates.\scourt)"
    rf"(?:,?\s(?:n?or|but|and)\s(?:(?!{_NOT_A_TERM})[a-z]+\s){{0,6}}?{_TERM})?"
    rf"|\b(?:{_TERM}[’']?|life)\s(?:of\s|in\s(?:\w+\s){{0,2}})?(?:rigorous\s|simple\s)?{_PRISON}"
    rf"|(?<![\w.,]){NUMBER}\spenalty\sunits?\b{_RATE}"
    rf"|\b(?:one[-\s][a-z]{{4,10}}\sof\s)?level\s{NUMBER}\s(?:on|of)\sthe\sstandard\sscale{_RATE}"
    r"|\bunlimited\sfine|(?<=exceeding\s)the\s(?:statutory\smaximum|prescribed\ssum)",
    re.IGNORECASE,
)
# In the United Kingdom a fine without a stated limit has none.
_OPEN_FINE = re.compile(
    r"(?<=\bto\s)a\sfine(?=[.;]|,?\s(?:or|and)\b|,?\n|$)|(?<=\bor\s)a\sfine(?=[.;]|,?\s\(?or\b)", re.I
)


def find_penalties(context: Context) -> Iterator[tuple[int, int]]:
    """Spans may overlap."""
    yield from (match.span() for match in _SELF_EVIDENT.finditer(context.text))
    for fine in _OPEN_FINE.finditer(context.text):
        if "conviction" in context.before(fine.start()).lower():
            yield fine.span()
    for amount in _AMOUNT.finditer(context.text):
        if _is_fine(context, *amount.span()):
            yield amount.span()


def _is_fine(context: Context, start: int, end: int) -> bool:
    if _NAMED_AFTER.match(context.text, end):
        return True
    if _OTHER_AFTER.match(context.text, end):
        return False
    for words in (context.column_title(start), _ASIDE.sub("", context.before(start))):
        if purposes := list(_PURPOSE.finditer(words)):
            return purposes[-1]["penalty"] is not None
    return False
