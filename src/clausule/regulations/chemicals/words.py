"""What one word can be in a chemical name."""

import re
import tomllib
from enum import Enum, auto
from functools import lru_cache
from importlib.resources import files

MAX_WORD_LETTERS = 200


class Role(Enum):
    NAME = auto()  # a chemical by itself: benzene
    PART = auto()  # only with another word: methyl, ferric, chlorinated
    NONE = auto()


_LEXICON = tomllib.loads(files(__package__).joinpath("lexicon.toml").read_text(encoding="utf-8"))


def _words(table: str, *keys: str) -> frozenset[str]:
    return frozenset(word for key in keys for word in _LEXICON[table][key].split())


def _pattern(table: str, *keys: str) -> str:
    return f"(?:{'|'.join(entry for key in keys for entry in _LEXICON[table][key].split())})"


ACRONYMS = _words("names", "acronyms")
FORMULA = _pattern("names", "formulas")
QUALIFIER = _pattern("names", "qualifiers")
PHRASE = _pattern("names", "phrases")
IDIOM = re.compile(rf"{_pattern('names', 'idioms')}\b", re.IGNORECASE)
TRAILING = _words("words", "trailing")
_NAMES = _words("words", "elements", "industrial", "natural", "pesticides", "drugs")
_PARTS = _words("words", "dependent") | _words("endings", "acids")
_COUNTERIONS = _words("words", "counterions")
_WEAK = tuple(_words("endings", "weak"))
_ORDINARY = _words("words", "ordinary")

_MULTIPLIER = re.compile(r"^(?:mono|di|tri|tetra|penta|hexa|hepta|octa|deca|poly|bis|tris|iso|per|ortho|meta|para)")
_STEM = re.compile(_pattern("stems", "anywhere"))
_CHAIN = re.compile(_pattern("stems", "chain"))
_ENDING = re.compile(rf"(?:{_pattern('endings', 'salts')}|..{_pattern('endings', 'classes', 'pesticides', 'drugs')})$")
# Processes, enzymes, ailments and qualities are named after chemicals too.
_NO_SUBSTANCE = re.compile(
    r"(?:[ast]tion|ation|ing|scen(?:t|ce)|[oy]sis|ase|ity|ly|ism|ist|[iy][sz]e[dr]?|a?emia|uria|pathy|logy|logical"
    r"|graphy?|scopy|metry|meter|ator|ergic|genic|toxic|philic|bacteria|able|ant|ive)$"
)
_PART_ENDING = re.compile(r"(?:yl|[^t]o|oxy|ic|ous|ated)$")


def is_acid(word: str, following: str) -> bool:
    return singular(following.lower()) == "acid" and word.endswith("ic") and word not in _ORDINARY


def is_anion(previous: str, word: str) -> bool:
    """Whether an unknown word completes an ester or a salt: "ethyl nicotinate", "sodium erythorbate"."""
    is_cation = previous.endswith(("yl", "sodium", "potassium", "calcium", "ammonium"))
    return (
        is_cation
        and len(word) > 7
        and word.endswith(("ate", "ide", "ite"))
        and role_of(word) is Role.NONE
        and word not in _ORDINARY
    )


def is_base_of(word: str, following: str) -> bool:
    """Whether an unknown word and the next one make a salt."""
    return following.lower() in _COUNTERIONS and len(word) > 6 and word.endswith(_WEAK) and word not in _ORDINARY


def singular(word: str) -> str:
    return word.removesuffix("s")


@lru_cache(maxsize=100_000)
def role_of(word: str) -> Role:
    """For a run of letters in any case."""
    if word in ACRONYMS or singular(word) in ACRONYMS:
        return Role.NAME
    word = word.lower()
    forms = {word, singular(word)}
    if not 3 <= len(word) <= MAX_WORD_LETTERS or forms & _ORDINARY:
        return Role.NONE
    bare = {_MULTIPLIER.sub("", form) for form in forms}
    if forms & _NAMES or any(len(form) > 3 and form in _NAMES for form in bare) or "lead" in bare - forms:
        return Role.NAME
    if (forms | bare) & _PARTS:
        return Role.PART
    if any(_ENDING.search(form) for form in forms):
        return Role.NAME
    if not (_STEM.search(word) or any(_CHAIN.fullmatch(form) for form in forms)) or _NO_SUBSTANCE.search(
        singular(word)
    ):
        return Role.NONE
    return Role.PART if _PART_ENDING.search(word) else Role.NAME
