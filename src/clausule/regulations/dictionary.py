"""The keywords that say what a business cares about."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from clausule.documents import tables
from clausule.documents.decoding import read_text
from clausule.errors import ClausuleError
from clausule.keywords.matcher import Match, Matcher
from clausule.keywords.words import HYPHEN, LETTER

SHIPPED = Path(__file__).parent / "dictionaries" / "electronics.txt"
MAX_FILE_BYTES = 20_000_000

_HYPHEN = re.compile(rf"(?<={LETTER}){HYPHEN}(?={LETTER})")
_WORD = re.compile(rf"(?:{LETTER}|\*)+(?:{HYPHEN}(?:{LETTER}|\*)+)*")
_ENDINGS = [  # singular, plural
    ("y", "ies"),
    ("s", "ses"),
    ("x", "xes"),
    ("ch", "ches"),
    ("sh", "shes"),
    ("ife", "ives"),
    ("lf", "lves"),
    ("ysis", "yses"),
    ("dex", "dices"),
    ("dix", "dices"),
    ("terion", "teria"),
    ("edium", "edia"),
    ("ntenna", "ntennae"),
    ("mouse", "mice"),
    ("child", "children"),
]
_NO_PLURAL_S = ("ss", "us", "is", "ics", "ies", "gas", "lens", "news", "means", "goods")


class Dictionary:
    """Finds keywords in the singular and the plural, whichever of the two was written down."""

    def __init__(self, keywords: Iterable[str]) -> None:
        self.keywords = list(dict.fromkeys(keywords))
        owners = defaultdict(list)
        for keyword in self.keywords:
            for spelling in _spellings(keyword):
                owners[spelling].append(keyword)
        self._keyword_of = {spelling: keywords[0] for spelling, keywords in owners.items()}
        try:
            self._matcher = Matcher(self._keyword_of)
        except ClausuleError:
            Matcher(self.keywords)  # fails on the same keyword, and quotes it as it was written
            raise

    def find(self, text: str) -> list[Match]:
        """The matches in text order, without those that lie within another."""
        found: list[Match] = []
        for start, end, spelling in sorted(self._matcher.spans(text), key=lambda span: (span[0], -span[1])):
            if not found or end > found[-1].end:
                found.append(Match(start, end, self._keyword_of[spelling]))
        return found


def load_dictionary(path: Path | None = None) -> Dictionary:
    """A text file with a keyword on each line, or a table with a `keyword` column. By default, the shipped one."""
    keywords = read_keywords(path or SHIPPED)
    try:
        return Dictionary(keywords)
    except ClausuleError as error:
        raise ClausuleError(f"{path}: {error}") from error


def read_keywords(path: Path) -> list[str]:
    if not path.is_file():
        raise ClausuleError(f"The keyword list {path} is not a file. Check the path.")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise ClausuleError(f"The keyword list {path} is over the limit of {MAX_FILE_BYTES:,} bytes. Shorten it.")
    if any(tables.is_table(path, [header]) for header in ("keyword", "keywords")):
        lines = _keyword_column(path)
    elif path.suffix.lower() in (".txt", ""):
        lines = read_text(path).splitlines()
    else:
        raise ClausuleError(f"The keyword list {path} must be one of: .txt, {', '.join(tables.SUFFIXES)}.")
    tidy = (" ".join(line.split()) for line in lines)
    keywords = [line for line in tidy if not line.startswith("#") and any(map(str.isalnum, line))]
    if not keywords:
        raise ClausuleError(f"{path} holds no keywords. Write one on each line.")
    return keywords


def _keyword_column(path: Path) -> list[str]:
    try:
        return [row["keyword"] for row in tables.read_tables(path, ["keyword"])]
    except tables.MissingColumnError as error:
        try:
            return [row["keywords"] for row in tables.read_tables(path, ["keywords"])]
        except tables.MissingColumnError:
            raise error from None


def _spellings(keyword: str) -> set[str]:
    """The matcher reads a keyword with choices only as it is hyphenated, so the spaced form is spelt out."""
    spaced = " ".join(part if "|" in part else _HYPHEN.sub(" ", part) for part in keyword.split())
    return {_WORD.sub(lambda word: "|".join(_forms(word[0])), each) for each in (keyword, spaced)}


def _forms(word: str) -> list[str]:
    lower = word.lower()
    if not lower[-1].isalpha() or (len(word) < 3 and lower not in ("tv", "pc")):  # "IT" must not find "its"
        return [word]
    forms = {lower, f"{lower}s"} if not lower.endswith("s") else {lower}
    if lower.endswith("s") and not lower.endswith(_NO_PLURAL_S):
        forms.add(lower[:-1])
    for singular, plural in _ENDINGS:
        if lower.endswith(singular):
            forms.add(lower.removesuffix(singular) + plural)
        if lower.endswith(plural) and len(stem := lower.removesuffix(plural) + singular) > 2:
            forms.add(stem)
    return sorted(forms)
