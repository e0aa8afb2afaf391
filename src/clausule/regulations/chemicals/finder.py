"""Join words, locants and brackets into whole chemical names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from clausule.regulations.chemicals.cas import find_cas_numbers
from clausule.regulations.chemicals.lead import is_metal
from clausule.regulations.chemicals.words import (
    FORMULA,
    IDIOM,
    PHRASE,
    QUALIFIER,
    TRAILING,
    Role,
    is_acid,
    is_anion,
    is_base_of,
    role_of,
    singular,
)
from clausule.regulations.spans import Span, merged

# What stands between spaces, from its first letter, digit or bracket.
_CHUNK = re.compile(r"[\w(\[{][\w()\[\]{}'’′″,.:+±\u2010-\u2013-]*")
_LETTERS = re.compile(r"[^\W\d_]+")
_AFFIX = re.compile(
    r"[^\W\d_]|[a-z]{1,2}[HRS]|[a-l]{2}|alpha|beta|gamma|delta|epsilon|omega|cis|trans|tert|sec|iso|ortho|meta|para|endo|exo"
    r"|mono|di|tri|tetra|bis|tris|poly|oxo|oxa|aza|azo|oxy|epoxy|hydro|cyclo|bicyclo|spiro|[IV]{2,3}"
    r"|(?:di|tri)?(?:yl|ol|one?|ene?|yne?|al|oic|ylidene)|(?:meth|eth|prop|but|pent|hex|hept|oct)(?:a|an|en)?",
    re.IGNORECASE,
)
_LOCANTS = re.compile(r"\(?(?:\d{1,2}|[NOS])['’′]*(?:,(?:\d{1,2}|[NOS])['’′]*)*[,\u2010-\u2013-]")
_INNER_LOCANT = re.compile(r"[a-zA-Z)\]]-\d[\d,'’′]{0,40}-[(\[a-zA-Z]|\d,\d\d?['’′]?-[(\[a-zA-Z]")
_CODE = re.compile(r"2,4(?:,5)?-(?:D[BP]?|TP?)\b|R-?\d{2,4}[a-zA-Z]{1,2}\b|R-\d{2,4}\b")
_FORMULA = re.compile(rf"\b{FORMULA}\b")
_BEFORE_NUMBER = re.compile(r"\b(?!(?i:substances?|chemicals?|name|number)\b)([^\W\d_]{5,40}) \(CAS\b")
_SUBSCRIPTS = str.maketrans("₂₃₄₆", "2346")
_PHRASE = re.compile(rf"\b{PHRASE}(?!\w)", re.IGNORECASE)
_OXIDATION_STATE = re.compile(r"\((?:[IV]{1,3}|\d\+)\)|(?:VI|III)\b")
_SPACE = re.compile(r"[ \xa0]|[ \t]*\r?\n[ \t]*")
_QUALIFIERS = re.compile(rf"(?:{QUALIFIER}(?!\w)){{1,8}}")
_NOT_OF_NAME = re.compile(r"(?i)[a-z]+(?:ed|ing|free|like|type|specific|rich|resistant)|non|anti|CAS")
_OPENING, _CLOSING = "([{", ")]}"


class _Piece(NamedTuple):
    start: int
    end: int
    role: Role


def find_chemicals(text: str) -> list[Span]:
    """The start and end of each chemical name and valid CAS number, in text order and without overlaps."""
    spans = [
        *_names(text),
        *(match.span(1) for match in _BEFORE_NUMBER.finditer(text)),
        *find_cas_numbers(text),
        *(match.span() for match in _PHRASE.finditer(text)),
    ]
    spans += [match.span() for match in _FORMULA.finditer(text.translate(_SUBSCRIPTS))]
    return merged(spans)


def _names(text: str) -> Iterator[Span]:
    run: list[_Piece] = []
    for chunk in _CHUNK.finditer(text):
        piece = (_ending(text, chunk, run[-1]) if run else None) or _piece(text, chunk)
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
        qualifiers = _QUALIFIERS.match(text, run[-1].end)
        yield run[0].start, qualifiers.end() if qualifiers else run[-1].end


def _ending(text: str, chunk: re.Match[str], previous: _Piece) -> _Piece | None:
    """A word that only continues a name: the "acid" of "boric acid", the "(VI)" of "chromium (VI)"."""
    if not _SPACE.fullmatch(text, previous.end, chunk.start()):
        return None
    if state := _OXIDATION_STATE.match(chunk[0]):
        return _Piece(chunk.start(), chunk.start() + state.end(), previous.role)
    word = _LETTERS.match(chunk[0])
    if word and is_anion(text[previous.start : previous.end].lower(), word[0].lower()):
        return _Piece(chunk.start(), chunk.start() + word.end(), Role.NAME)
    if not word or not {word[0].lower(), singular(word[0].lower())} & TRAILING:
        return None
    before = text[previous.start : previous.end].lower()
    completes = singular(word[0].lower()) in ("acid", "black", "nanotube") or not before.isalpha()
    completes |= before.endswith(("yl", "ated", "mustard", "stannic"))
    return _Piece(chunk.start(), chunk.start() + word.end(), Role.NAME if completes else previous.role)


def _piece(text: str, chunk: re.Match[str]) -> _Piece | None:
    """The chemical part of a chunk: all of "2,4-dinitrotoluene", and "mercury" in "mercury-added"."""
    if chunk[0].isalpha():  # most words
        role = _role(text, chunk)
        return None if role is Role.NONE else _Piece(*chunk.span(), role)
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
    is_systematic = _INNER_LOCANT.search(chunk[0]) is not None
    while first and _belongs(words[first - 1][0], is_systematic):
        first -= 1
    while last + 1 < len(words) and _belongs(words[last + 1][0], is_systematic):
        last += 1
    start = words[first].start() if first else chunk.start()
    end = words[last].end() if last + 1 < len(words) else chunk.end()
    has_locants = _LOCANTS.search(text, start, end) is not None
    is_name = Role.NAME in roles or has_locants or last > chemical[-1]
    return _Piece(*_trimmed(text, start, end), Role.NAME if is_name else Role.PART)


def _belongs(word: str, is_systematic: bool) -> bool:
    """Between locants, even an unknown word is part of the name."""
    return not _NOT_OF_NAME.fullmatch(word) if is_systematic else _AFFIX.fullmatch(word) is not None


def _role(text: str, word: re.Match[str]) -> Role:
    role, lower = role_of(word[0]), word[0].lower()
    if role is Role.NAME and IDIOM.match(text, word.start()):
        return Role.NONE
    if role is not Role.NONE or len(lower) < 4:
        return role
    following = match[0] if (match := _LETTERS.match(text, word.end() + 1)) else ""
    if lower == "lead":
        if is_metal(text, *word.span()):
            return Role.NAME
        is_part = role_of(following) is not Role.NONE or (len(following) > 1 and bool(_AFFIX.fullmatch(following)))
    else:
        is_part = is_acid(lower, following) or is_base_of(lower, following)
    return Role.PART if is_part else Role.NONE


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
