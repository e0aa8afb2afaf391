"""Join words, locants and brackets into whole chemical names."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from clausule.regulations.chemicals.cas import find_cas_numbers
from clausule.regulations.chemicals.lead import is_metal
from clausule.regulations.chemicals.words import FORMULAS, PHRASE, SYMBOLS, TRAILING, Role, role_of, singular

Span = tuple[int, int]

# What stands between spaces, from its first letter, digit or bracket.
_CHUNK = re.compile(r"[\w(\[{][\w()\[\]{}'’′″,.:+±\u2010-\u2013-]*")
_LETTERS = re.compile(r"[^\W\d_]+")
_AFFIX = re.compile(
    r"[^\W\d_]|[a-z]{1,2}[HRS]|[a-l]{2}|alpha|beta|gamma|delta|omega|cis|trans|tert|sec|iso|ortho|meta|para|endo|exo"
    r"|mono|di|tri|tetra|bis|tris|poly|oxo|oxa|aza|azo|oxy|epoxy|hydro|cyclo|bicyclo|spiro|[IV]{2,3}"
    r"|(?:di|tri)?(?:yl|ol|one?|ene?|yne?|al|oic|ylidene)|(?:meth|eth|prop|but|pent|hex|hept|oct)(?:a|an|en)?",
    re.IGNORECASE,
)
_LOCANTS = re.compile(r"\(?(?:\d{1,2}|[NOS])['’′]*(?:,(?:\d{1,2}|[NOS])['’′]*)*[,\u2010-\u2013-]")
_CODE = re.compile(r"2,4(?:,5)?-(?:D[BP]?|TP?)\b|R-?\d{2,4}[a-zA-Z]{1,2}\b|R-\d{2,4}\b")
_FORMULA = re.compile(rf"\b(?:{'|'.join(sorted(FORMULAS))})\b")
_SUBSCRIPTS = str.maketrans("₂₃₄₆", "2346")
_PHRASE = re.compile(rf"\b{PHRASE}\b", re.IGNORECASE)
_OXIDATION_STATE = re.compile(r"\((?:[IV]{1,3}|\d\+)\)|VI|III")
_SPACE = re.compile(r"[ \xa0]|[ \t]*\r?\n[ \t]*")
_SYMBOL = re.compile(rf" ?\((?:{'|'.join(sorted(SYMBOLS))})\)")
_OPENING, _CLOSING = "([{", ")]}"


class _Piece(NamedTuple):
    start: int
    end: int
    role: Role


def find_chemicals(text: str) -> list[Span]:
    """The start and end of each chemical name and valid CAS number, in text order and without overlaps."""
    spans = [*_names(text), *find_cas_numbers(text), *(match.span() for match in _PHRASE.finditer(text))]
    spans += [match.span() for match in _FORMULA.finditer(text.translate(_SUBSCRIPTS))]
    return _merged(spans)


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def _names(text: str) -> Iterator[Span]:
    run: list[_Piece] = []
    for chunk in _CHUNK.finditer(text):
        piece = _piece(text, chunk) or (_ending(text, chunk, run[-1]) if run else None)
        if run and not (piece and _SPACE.fullmatch(text, run[-1].end, piece.start)):
            yield from _name(text, run)
            run = []
        if piece:
            run.append(piece)
    yield from _name(text, run)


def _name(text: str, run: list[_Piece]) -> Iterator[Span]:
    if any(piece.role is Role.NAME for piece in run):
        while run[-1].role is Role.PART and text[run[-1].end - 1] in ",-":
            run = run[:-1]
        symbol = _SYMBOL.match(text, run[-1].end)
        yield run[0].start, symbol.end() if symbol else run[-1].end


def _ending(text: str, chunk: re.Match[str], previous: _Piece) -> _Piece | None:
    """A word that only continues a name: the "acid" of "boric acid", the "(VI)" of "chromium (VI)"."""
    if not _SPACE.fullmatch(text, previous.end, chunk.start()):
        return None
    if state := _OXIDATION_STATE.match(chunk[0]):
        return _Piece(chunk.start(), chunk.start() + state.end(), previous.role)
    word = _LETTERS.match(chunk[0])
    if not word or not {word[0].lower(), singular(word[0].lower())} & TRAILING:
        return None
    completes = singular(word[0].lower()) in ("acid", "black") or not text[previous.start : previous.end].isalpha()
    completes |= text[previous.start : previous.end].lower().endswith(("yl", "ated", "mustard"))
    return _Piece(chunk.start(), chunk.start() + word.end(), Role.NAME if completes else previous.role)


def _piece(text: str, chunk: re.Match[str]) -> _Piece | None:
    """The chemical part of a chunk: all of "2,4-dinitrotoluene", and "mercury" in "mercury-added"."""
    if chunk[0].isalpha() and role_of(chunk[0]) is Role.NONE and len(chunk[0]) > 4 and chunk[0][-2:].lower() != "ic":
        return None  # most words
    if code := _CODE.match(chunk[0].lstrip("(")):
        start = chunk.end() - len(code.string)
        return _Piece(start, start + code.end(), Role.NAME)
    if _LOCANTS.fullmatch(chunk[0]) and not chunk[0].endswith(","):
        return _Piece(*chunk.span(), Role.PART)
    words = list(_LETTERS.finditer(text, *chunk.span()))
    roles = [_role(text, word) for word in words]
    chemical = [index for index, role in enumerate(roles) if role is not Role.NONE]
    if not chemical:
        return None
    first, last = chemical[0], chemical[-1]
    while first and _AFFIX.fullmatch(words[first - 1][0]):
        first -= 1
    while last + 1 < len(words) and _AFFIX.fullmatch(words[last + 1][0]):
        last += 1
    start = words[first].start() if first else chunk.start()
    end = words[last].end() if last + 1 < len(words) else chunk.end()
    has_locants = _LOCANTS.search(text, start, end) is not None
    is_name = Role.NAME in roles or has_locants or last > chemical[-1]
    return _Piece(*_trimmed(text, start, end), Role.NAME if is_name else Role.PART)


def _role(text: str, word: re.Match[str]) -> Role:
    lower = word[0].lower()
    if lower == "lead":
        return Role.NAME if is_metal(text, *word.span()) else Role.PART if _precedes_name(text, word) else Role.NONE
    if lower.endswith("ic") and len(lower) > 5 and text[word.end() + 1 : word.end() + 5].lower() == "acid":
        return Role.PART
    return role_of(word[0])


def _precedes_name(text: str, word: re.Match[str]) -> bool:
    following = _LETTERS.match(text, word.end() + 1)
    return following is not None and (role_of(following[0]) is not Role.NONE or bool(_AFFIX.fullmatch(following[0])))


def _trimmed(text: str, start: int, end: int) -> Span:
    """Without the sentence's punctuation, and without brackets that enclose the name or have no partner in it."""
    opened: list[int] = []
    partners: dict[int, int] = {}
    for index in range(start, end):
        if text[index] in _OPENING:
            opened.append(index)
        elif text[index] in _CLOSING and opened:
            partners[index] = opened.pop()
    unclosed = set(opened)
    while True:
        if start in unclosed:
            start += 1
        elif partners.get(end - 1) == start:
            start, end = start + 1, end - 1
        elif not text[end - 1].isalnum() and end - 1 not in partners:
            end -= 1
        else:
            return start, end
