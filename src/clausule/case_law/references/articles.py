"""Reads runs of article numbers: "de artikelen 3.111, eerste lid, en 3.120 van de"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_HEAD = r"(?:wets)?art(?:ikel(?:en|s)?|t)?\b\.?|(?:wets)?art(?:ikel)?(?=\d)"
_DIVISION = r"hoofdstuk(?:ken)?|afdeling(?:en)?|titels?|paragraaf|paragrafen|§|tabel(?:post)?|bijlage|post(?:en)?"
_LETTERS = r"(?:(?!en\b|of\b|jo\b)(?:bis|ter|quater|[a-z]{1,3}))?"
_NUMBER = (
    rf"\d{{1,4}}{_LETTERS}(?:(?:\.|: ?)\d{{1,4}}{_LETTERS}){{0,4}}(?![\w/%]|,\d\d\b)|(?-i:[IVXL]{{1,7}}[A-Za-z]?)\b"
)
_ORDINAL = (
    r"eerste|tweede|derde|vierde|vijfde|zesde|\w{3,12}(?:ende|tste|gste)|tiende"
    r"|elfde|twaalfde|\d{1,2}(?:de|ste|e(?= (?:lid|volzin|zin|alinea)))"
)
_PART = r"lid|leden|onderdeel|onderdelen|subonderdeel|onder|letters?|sub|punt(?:en)?|ten|nummer|categorie|boek"
_ASIDE = (
    r"aanhef|slot|(?:vol)?zin(?:nen|snede)?|alinea|gedachtestreepje|streepje|laatste|oud|nieuw|e\.v|volgende|verder"
    r"|(?:wet)?tekst(?: tot| vanaf)? \d{4}"
)
_JOINER = (
    r"tot en met|t/m|en/of|en|of|juncto|junctis|jo|j[°º]|alsmede|respectievelijk|onderscheidenlijk|dan wel|noch"
    r"|(?:gelezen )?in (?:verbinding|samenhang|verband|combinatie) met"
)
_START = re.compile(
    rf"\b(?=a[rf]|wets|ho|t[ai]|p[ao]|bijl)(?:{_HEAD}|(?P<division>{_DIVISION})\b)"
    r"(?= ?\s?(?:\d|(?-i:[IVXL]+\b)|[a-b][ .-]?\d|(?-i:[A-Z]\b)))",
    re.I,
)
_REMARK = r"(?<=\()(?-i:[a-z][a-z -]{5,60})(?=\)(?:,| en| of))"
_TOKEN = re.compile(
    rf"(?P<gap>[\s,.()–-]{{0,5}})(?:(?P<head>{_HEAD})|(?P<division>{_DIVISION})\b|(?P<joiner>{_JOINER})(?!\w)"
    rf"|(?P<part>{_PART})\b|(?P<aside>(?:{_ASIDE})\b|\d{{1,2}} ?[°º˚])|(?P<ordinal>{_ORDINAL})\b"
    rf"|(?P<filler>{_REMARK}|(?:de|het|van(?= (?:de |het )?(?:{_DIVISION}|boek|artikel)\b))\b)|(?P<number>{_NUMBER})"
    r"|(?P<letter>[a-z](?:[ .-]?\d{1,2})?|(?-i:(?!i[ns]|op|te|er|om|nu|al|zo)[a-z]{2}|[ivx]{3,4}))\b)",
    re.IGNORECASE,
)
_UNIT = re.compile(r" (?:jan|febr|maart|april|mei\b|ju[nl]i|aug|sept|okt|nov|dec|jaar|jaren|maand|weken|dagen|procent)")
_SMALL = re.compile(r"\d[eo]?|1[0-2]")
_MAX_TOKENS = 200


class Citation(NamedTuple):
    start: int
    end: int
    articles: tuple[str, ...]
    divisions: tuple[str, ...] = ()  # chapters, tables and annexes, such as "tabel ii"


def find_citations(text: str) -> Iterator[Citation]:
    position = 0
    while match := _START.search(text, position):
        citation = _read(text, match.start())
        position = max(citation.end, match.end())
        if citation.end > match.end():
            yield citation


def separator_of(article: str) -> str:
    return ":" if ":" in article else "." if "." in article else ""


def _read(text: str, start: int) -> Citation:
    articles: list[str] = []
    divisions: list[str] = []
    position = end = start
    previous = previous_word = head = part = ""
    for _ in range(_MAX_TOKENS):
        token = _TOKEN.match(text, position)
        if not token or not (kind := token.lastgroup):
            break
        word, gap = token[kind], token["gap"]
        if previous and previous_word != "e.v" and _is_new_sentence(gap, word, previous):
            break
        if kind in ("head", "division"):
            head, part = word.lower() if kind == "head" else "", ""
        elif kind == "part":
            part = "" if previous == "ordinal" else word.lower()
        elif kind == "number":
            is_listed = previous == "joiner" or "," in gap or "-" in gap
            if _UNIT.match(text, token.end()) or not (is_listed or previous in ("head", "division", "part", "letter")):
                break
            is_stray = word[0].isalpha() and any(each[0].isdigit() for each in articles) and previous != "head"
            if head and not is_stray and not _is_part_number(word, head, part, previous):
                articles.append(word.replace(" ", "").lower() if word[0].isdigit() else word)
                part = ""
        if previous == "division" and word.isupper():
            divisions.append(f"{previous_word} {word}".lower())
        position = token.end()
        may_end = kind in ("number", "letter", "aside", "part") and word.lower() not in ("onder", "ten")
        if may_end or (kind == "ordinal" and previous_word in ("ten", "onder")):
            end = position
        previous, previous_word = kind, word.lower()
    return Citation(start, end, tuple(dict.fromkeys(articles)), tuple(divisions))


def _is_new_sentence(gap: str, word: str, previous: str) -> bool:
    if previous in ("head", "joiner"):
        return False
    return ("." in gap or "\n" in gap) and not word[0].islower() and gap[-1].isspace()


def _is_part_number(number: str, head: str, part: str, previous: str) -> bool:
    """In "artikel 7, leden 1 en 2" the 2 is a paragraph; in "artikelen 7, lid 1, en 9" the 9 is an article."""
    if not part:
        return False
    if previous == "part":
        return True
    lists_articles = head.startswith(("artikelen", "artt")) and not part.endswith(("en", "s"))
    return bool(_SMALL.fullmatch(number)) and not lists_articles
