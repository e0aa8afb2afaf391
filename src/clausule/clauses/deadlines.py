"""Read the deadlines that a clause states: "48 (achtenveertig) uur", "twee werkdagen", "one day"."""

import re
from typing import NamedTuple

_UNITS = ["een", "twee", "drie", "vier", "vijf", "zes", "zeven", "acht", "negen"]
_TEENS = ["tien", "elf", "twaalf", "dertien", "veertien", "vijftien", "zestien", "zeventien", "achttien", "negentien"]
_TENS = ["twintig", "dertig", "veertig", "vijftig", "zestig", "zeventig", "tachtig", "negentig"]
_ORDINALS = ["eerste", "tweede", "derde", "vierde", "vijfde"]
_ENGLISH_UNITS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_ENGLISH_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def _number_words() -> dict[str, float]:
    words: dict[str, float] = {"anderhalf": 1.5, "anderhalve": 1.5, "halve": 0.5, "half": 0.5, "a": 1, "an": 1}
    words |= dict.fromkeys(["eerstvolgende", "volgende", "dezelfde", "het", "next", "same"], 1)
    for names in (_UNITS + _TEENS, [*_ENGLISH_UNITS, "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen"]):
        words |= {name: value for value, name in enumerate(names, start=1)}
    words |= {name: value for value, name in enumerate(_ORDINALS, start=1)}
    for tens, (dutch, english) in enumerate(zip(_TENS, _ENGLISH_TENS, strict=True), start=2):
        words |= {dutch: 10 * tens, english: 10 * tens}
        for unit, (dutch_unit, english_unit) in enumerate(zip(_UNITS, _ENGLISH_UNITS, strict=True), start=1):
            words |= {f"{dutch_unit}en{dutch}": 10 * tens + unit, english + english_unit: 10 * tens + unit}
    return words


_NUMBERS = _number_words()
_PLAIN = str.maketrans("éèë", "eee")
_HOURS = {
    name: hours
    for hours, names in [
        (1 / 60, "minuten minutes"),
        (1, "uur uren u h hour hours hrs"),
        (24, "dag dagen etmaal etmalen day days"),
        (168, "week weken weeks"),
        (720, "maand maanden month months"),
    ]
    for name in names.split()
}
_UNIT = re.compile(
    rf"(?<![a-z])(?:(?:werk|kalender|klok|kantoor|business |working |calendar ) ?)?"
    rf"(?P<unit>{'|'.join(_HOURS)})\b(?!\.[a-z])"
)
_PADDING = {"volle", "aaneengesloten", "zegge", "full", "enkele", "achtereenvolgende", "consecutive"}
_NO_DEADLINE_AFTER = re.compile(r"\)? ?(?:per (?:dag|week|etmaal)|a day|/ ?7|bereikbaar|beschikbaar)")
_NO_DEADLINE_BEFORE = re.compile(r"\b(?:elke|iedere|every|om de) \S+ ?$")
_AIM = re.compile(r"\b(?:stre[ev]f?\w*|voorkeur|aims?)\b")
_WITHIN = re.compile(
    r"\b(?:binnen|uiterlijk|later dan|laatste|maxim\w+|max\b|hoog\w+|termijn\w*|\w+termijn|verloop van"
    r"|within|later than)"
)
# The controller's own 72 hours, and the date of a later report, are not the processor's deadline.
_OTHER_DUTY = re.compile(
    r"\b(?:zodat|opdat|teneinde|so that|autoriteit|toezichthoud\w+|ap|gba|cbp|supervisory"
    r"|vervolg\w+|eind(?:rapport|verslag)\w*|aanvullende|volledige? (?:rapport|verslag)\w*)\b"
)


class Deadline(NamedTuple):
    hours: float
    for_other_duty: bool


def notice_deadline(text: str) -> Deadline | None:
    """The period in which the clause wants notice: the first that is worded as a firm limit on that duty."""
    plain = text.lower().translate(_PLAIN)
    candidates, previous_end = [], 0
    for unit in _UNIT.finditer(plain):
        before = plain[max(previous_end, unit.start() - 100) : unit.start()]
        amount = _amount_ending(before, in_figures_only=len(unit["unit"]) == 1)
        is_pronoun = unit["unit"] == "u" and before.endswith(" ") and not _WITHIN.search(before[-20:])
        if (
            not amount
            or is_pronoun
            or _NO_DEADLINE_BEFORE.search(before)
            or _NO_DEADLINE_AFTER.match(plain, unit.end())
        ):
            continue
        after = re.split(r"[,.;(]| (?:zodat|opdat|om|en|so)\b", plain[unit.end() : unit.end() + 80])[0]
        deadline = Deadline(amount * _HOURS[unit["unit"]], _OTHER_DUTY.search(before + " " + after) is not None)
        rank = (deadline.for_other_duty, _AIM.search(before) is not None, _WITHIN.search(before[-60:]) is None)
        candidates.append((rank, deadline))
        previous_end = unit.end() + len(after) * bool(_OTHER_DUTY.search(after))
    return min(candidates, key=lambda candidate: candidate[0])[1] if candidates else None


def _amount_ending(text: str, in_figures_only: bool) -> float | None:
    text = re.sub(r"(?<=\d) ?\([^()\d]*\) ?$", "", text)  # the figure counts, however its words are spelt
    words = [word for word in re.findall(r"\d+(?:[.,:]\d+)?|[a-z]+|[.,;:]", text) if word not in _PADDING]
    amount: float | None
    if words and re.fullmatch(r"\d{1,3}(?:[.,]5)?", words[-1]):  # "17.00 uur" is a time of day
        amount = float(words[-1].replace(",", "."))
    else:
        spellings = [] if in_figures_only else ["".join(words[-size:]) for size in (3, 2, 1)]
        amount = next((_NUMBERS[word] for word in spellings if word in _NUMBERS), None)
    if amount and (
        times := re.search(r"\b(\d|twee|drie|vier|vijf) ?(?:[x×]|maal|keer) ?(?:24|vierentwintig) ?$", text)
    ):
        return amount * (_NUMBERS.get(times[1]) or int(times[1]))
    return amount
