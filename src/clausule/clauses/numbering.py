"""The number, letter or bullet at the start of a line."""

import re
from dataclasses import dataclass
from typing import Literal

Style = Literal["none", "article", "number", "letter", "bullet"]

_DOTTED = r"\d{1,2}(?:\.\d{1,2}){1,4}"
_ROMAN = r"(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})"
# "Artikel 28 AVG geldt" opens with a reference, not with the line's own number.
_REFERENCE = r"(?i:(?:lid|van|avg|gdpr|wbp|bw|uavg)\b)|[a-z]"
_PATTERNS: list[tuple[Style, re.Pattern[str]]] = [
    (
        "article",
        re.compile(
            rf"(?i:artikel|article|art\.?|section|sectie|clause|clausule|hoofdstuk|chapter|paragraaf|punt) ?"
            rf"(?P<value>(?>{_DOTTED}|\d{{1,3}}[a-z]?\b|[IVX]{{1,6}}\b|(?<= )[A-H]\b))"
            rf"(?: ?[.:)|·—–-]+ ?|$| (?!{_REFERENCE}))"
        ),
    ),
    ("number", re.compile(rf"(?P<value>(?>{_DOTTED}))(?:\.? ?[)—–:-] |\.? (?!uur\b|%)|\.?(?=[A-Z][a-zA-Z])|\.?$)")),
    ("number", re.compile(r"\(?(?P<value>\d{1,3})(?:\.?\)|°\.?|\.(?!\d)| [—–·/-](?= [A-Z])|(?= [A-Z][a-zA-Z])) ?")),
    ("number", re.compile(rf"§ ?(?P<value>(?>{_DOTTED}|\d{{1,3}}))\.? ?")),
    ("number", re.compile(r"(?P<value>[A-H]\.?\d{1,2}(?:\.\d{1,2})?)\.? (?=[A-Z])")),
    ("letter", re.compile(rf"\(?(?P<value>(?i:{_ROMAN})|[a-zA-Z]|aa|bb|cc|dd)(?:\.?\) ?|\.(?: |$))")),
    ("bullet", re.compile(r"(?P<value>[•◦▪▫■□●○‣⁃·►▶➢➤→✓✔☐☑☒✅❌]\ufe0f? ?|\[[ xX]\] |[-–—*+o](?: |$))")),
]


@dataclass(frozen=True, slots=True)
class Marker:
    style: Style = "none"
    text: str = ""  # as written: "a)"
    value: str = ""  # without punctuation: "a"

    @property
    def depth(self) -> int:
        """1 for "3.", 2 for "3.1", and 0 for all that is no number."""
        return self.value.count(".") + 1 if self.style in ("article", "number") else 0

    @property
    def shape(self) -> str:
        """What the items of one list have in common."""
        return re.sub(r"[A-Z]+", "A", re.sub(r"[a-z]+", "a", re.sub(r"\d+", "1", self.text)))

    @property
    def opens_list(self) -> bool:
        return self.value.lower() in ("1", "a", "i")

    def follows(self, other: "Marker") -> bool:
        """Whether this is the next number or letter of the list that `other` is in."""
        if self.shape != other.shape:
            return False
        if self.style == "letter":
            return self.value > other.value or other.value.lower() == "ix"
        return self.depth > 0 and self.value == re.sub(r"\d+$", lambda last: str(int(last[0]) + 1), other.value)


def split_marker(text: str) -> tuple[Marker, str]:
    """The line's marker, and the rest of the line."""
    for style, pattern in _PATTERNS:
        if match := pattern.match(text):
            return Marker(style, match[0].strip(), match["value"].strip()), text[match.end() :].strip()
    return Marker(), text
