"""The parts of a regulation's text: its title, its sentences, and where the preamble ends."""

import re

MAX_SENTENCE_WORDS = 100
MAX_TITLE_WORDS = 90
OPENING_CHARACTERS = 2_000

Span = tuple[int, int]

# A line break before a small letter is a wrapped line, unless the line before closes an item of a list.
_BREAK = re.compile(r"\n(?![a-z])|(?<=[;:.])\n|(?<=[\w)][.!?])(?<!\bNo\.)(?<!\bArt\.)(?<!\b[A-Z\d]\.) (?=[A-Z“‘\"])")
_RUN_OF_WORDS = re.compile(rf"\S+(?:\s+\S+){{0,{MAX_SENTENCE_WORDS - 1}}}")
_INSTRUMENT = re.compile(
    r"^.*\b(?:regulations?|directive|decision|recommendation|act|rules?|order|ordinance|bill|decree|law)\b",
    re.IGNORECASE | re.MULTILINE,
)
_AFTER_TITLE = re.compile(
    r"\s(?:THE (?:EUROPEAN|COUNCIL|COMMISSION)\b[A-Z\s]{0,80},|Having\sregard|Whereas|WHEREAS|Official\sJournal)"
    r"|\s\((?:Text with EEA|notified under|Only the)|\sFOR the purpose of|\s(?i:be it enacted)"
    r"|\s(?:CONTENTS|EXPLANATORY NOTE)\b"
    r"|\n(?:(?i:article|section|regulation) 1\b|\(?1[.)]\s)"
)
_ENACTING_WORDS = re.compile(
    r"HA(?:S|VE)\s(?:ADOPTED|DECIDED)\s|(?:BE\sIT|[Bb]e\sit)\s(?:ENACTED|[Ee]nacted)|do\senact\sas\sfollows"
    r"|makes\sthe\sfollowing\s(?:Regulations|Order|rules)"
)


def sentence_spans(text: str) -> list[Span]:
    """Sentences and list items. A table or a text without full stops is cut into runs of words."""
    spans: list[Span] = []
    start = 0
    for end in [*(match.start() for match in _BREAK.finditer(text)), len(text)]:
        piece = text[start:end].rstrip()
        spans += [run.span() for run in _RUN_OF_WORDS.finditer(text, start, start + len(piece))]
        start = end
    return spans


def title_of(text: str) -> str:
    """From the first line that names a kind of law, which passes over a journal's masthead, to the preamble."""
    opening = text[:OPENING_CHARACTERS]
    named = _INSTRUMENT.search(opening, 0, OPENING_CHARACTERS // 4)
    opening = opening[named.start() if named else 0 :]
    end = _AFTER_TITLE.search(opening, 10)
    return " ".join(opening[: end.start() if end else None].split()[:MAX_TITLE_WORDS])


def operative_start(text: str) -> int:
    """Where the enacting words end the preamble, or 0 if there are none."""
    match = _ENACTING_WORDS.search(text)
    return match.start() if match else 0
