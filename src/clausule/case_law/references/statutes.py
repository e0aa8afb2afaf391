"""The table of statutes, and the names that each goes by."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from clausule.case_law.references.names import Names, name_key
from clausule.documents.tables import Row, read_tables
from clausule.errors import ClausuleError

SHIPPED_TABLE = Path(__file__).with_name("statutes.csv")
KINDS = ("wetboek", "wet", "besluit", "regeling", "beschikking", "verdrag", "richtlijn", "verordening", "leidraad")

_KIND = re.compile(rf"({'|'.join(KINDS)})\b", re.IGNORECASE)
_YEAR = re.compile(r" (?:18|19|20)(\d\d)$")
_SHORTENED = {
    "Uitvoeringsbesluit": ("Uitv. besl.", "Uitv. besluit", "Uitvoeringsbesl.", "UB"),
    "Uitvoeringsregeling": ("Uitv. reg.", "Uitv. regeling", "Uitvoeringsreg.", "UR"),
    "Uitvoeringsbeschikking": ("Uitv. besch.", "Uitv. beschikking"),
}
_NUMBERINGS = {"": None, "plain": "", "dot": ".", "colon": ":"}
_ROLES = ("", "incidental")


@dataclass(frozen=True, eq=False)
class Statute:
    title: str
    bwb_id: str = ""
    area: str = ""
    abbreviations: tuple[str, ...] = ()
    separator: str | None = None  # within its article numbers, if known: ":" for 8:54
    is_incidental: bool = False  # cited in cases of any kind, so "de wet" is seldom this one
    is_listed: bool = True

    @cached_property
    def kind(self) -> str:
        return kind_of(self.title)

    @cached_property
    def has_year(self) -> bool:
        return bool(_YEAR.search(self.title))


class Statutes:
    def __init__(self, statutes: Iterable[Statute]) -> None:
        self.all = list(statutes)
        spellings = [(name, each) for each in self.all for name in (each.title, *each.abbreviations)]
        spellings += [(variant, each) for name, each in spellings for variant in _variants(name)]
        by_key: dict[str, dict[Statute, None]] = defaultdict(dict)
        for name, statute in spellings:
            by_key[name_key(name)][statute] = None
        # Several can share a name, such as "Wet IB". The first is the default.
        self.by_key = {key: tuple(named) for key, named in by_key.items()}
        self.names = Names(name for name, _ in spellings)

    @classmethod
    def load(cls, path: Path | None = None) -> Self:
        """A table with the columns area, bwb_id, title and abbreviations. Without a path, that of Dutch tax law."""
        required, optional = ["area", "bwb_id", "title", "abbreviations"], ["numbering", "role"]
        rows = read_tables(path or SHIPPED_TABLE, required, optional)
        statutes = [_statute(row) for row in rows]
        seen: dict[str, Row] = {}
        for row, statute in zip(rows, statutes, strict=True):
            for identity in filter(None, (statute.bwb_id, name_key(statute.title))):
                if (first := seen.setdefault(identity, row)) is not row:
                    raise ClausuleError(
                        f"{row.place} repeats the statute of row {first.number}. "
                        "Keep one row, and put other names under 'abbreviations'."
                    )
        return cls(statutes)

    @property
    def areas(self) -> list[str]:
        return sorted({each.area for each in self.all if each.area})


def kind_of(name: str) -> str:
    """The kind of a Gemeentewet is "wet", and that of an Uitvoeringsbesluit "besluit"."""
    match = _KIND.search(name)
    return match[1].lower() if match else ""


def _statute(row: Row) -> Statute:
    title, bwb_id = " ".join(row["title"].split()), row["bwb_id"].upper()
    if not name_key(title):
        raise ClausuleError(f"{row.place} has no title. Give the statute's full name.")
    if bwb_id and not re.fullmatch(r"BWB[RV]\d{7}", bwb_id):
        raise ClausuleError(f"{row.place} has the bwb_id '{bwb_id}'. Give one like BWBR0011353, or leave it empty.")
    for column, allowed in (("numbering", _NUMBERINGS), ("role", _ROLES)):
        if row[column].lower() not in allowed:
            choices = ", ".join(filter(None, allowed))
            raise ClausuleError(f"{row.place} has the {column} '{row[column]}'. Leave it empty, or use: {choices}.")
    names = (" ".join(name.split()) for name in re.split(r"[;,|\n]", row["abbreviations"]))
    area = area_key(row["area"])
    separator = _NUMBERINGS[row["numbering"].lower()]
    return Statute(title, bwb_id, area, tuple(filter(name_key, names)), separator, bool(row["role"]))


def _variants(name: str) -> Iterator[str]:
    """The name with its first word shortened, its plural dropped, and its year shortened or dropped."""
    first, _, rest = name.partition(" ")
    shortened = (f"{short} {rest}" for short in _SHORTENED.get(first, ()) if rest)
    for form in (name, name.replace("belastingen", "belasting"), *shortened):
        yield from (form, _YEAR.sub(r" \1", form), _YEAR.sub("", form))


def area_key(name: str) -> str:
    """An area's name however it was typed in a table."""
    return "_".join(name.casefold().split())
