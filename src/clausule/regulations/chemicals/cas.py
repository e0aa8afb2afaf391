"""CAS Registry Numbers."""

import re
from collections.abc import Iterator

_DASH = r"[-\u2010-\u2013\u2212]"
_NUMBER = re.compile(rf"(?<![\w/])(?<!\d{_DASH})([1-9]\d{{1,6}}){_DASH} ?(\d\d){_DASH} ?(\d)(?![\w/]|(?:{_DASH}|\.)\d)")
# Several US states number their statutes in the same form, and one such number in ten passes the check.
_CITATION = re.compile(r"(?:§|\b(?:sections?|sec\.|code|rule|chapter|docket|tel\.?|phone|fax))\s*$", re.IGNORECASE)


def find_cas_numbers(text: str) -> Iterator[tuple[int, int]]:
    for match in _NUMBER.finditer(text):
        digits = reversed(match[1] + match[2])
        checks = sum(place * int(digit) for place, digit in enumerate(digits, 1)) % 10 == int(match[3])
        if checks and not _CITATION.search(text[max(match.start() - 12, 0) : match.start()]):
            yield match.span()
