"""Tell the metal from the verb in "lead to" and the adjective in "lead authority"."""

import re

_CONTEXT = 40
_METAL_AFTER = re.compile(
    r"\s?\(Pb\)|[-\u2010-\u2013\s](?:free|based|acid|containing|contaminated|bearing|added|alloys?|ammunition|shot|bullets?"
    r"|paints?|pipes?|solders?|contents?|concentrations?|levels?|exposure|poisoning|hazards?|batter(?:y|ies)|compounds?"
    r"|salts?|dust|metal|crystal|glass|weights?|sinkers?|emissions?|service\slines?|abatement|smelt\w+|ores?|scrap"
    r"|pigments?|stabili[sz]ers?|limits?|contamination|shielding|projectiles?|fragments?|particles?|gunshot|fishing)\b",
    re.IGNORECASE,
)
_NOUN_ENDS = re.compile(
    r"\s*(?:$|[^\w\s-]|\d)|\s(?:and|or|in|as|is|are|was|by|from|at|per|shall|must|may|has|used|contained|that|which"
    r"|for|with|of|exceed\w*|above|below|present)\b",
    re.IGNORECASE,
)
_NO_METAL_BEFORE = re.compile(
    r"(?:\b(?:to|may|might|can|could|will|would|shall|should|must|not|also|they|we|who|which|a|(?:t[ao]+k\w*|in)\sthe"
    r"|policy|project|team|technical|test|power|mains|extension|jump|their|its)\s|\bco-)$",
    re.IGNORECASE,
)
_EXPOSED_TO = re.compile(r"\b(?:expos\w+|appl\w+|relat\w+|respect|regard|due|alternatives?)\sto\s$", re.IGNORECASE)


def is_metal(text: str, start: int, end: int) -> bool:
    before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
    if _METAL_AFTER.match(after):
        return True
    return bool(_NOUN_ENDS.match(after) and (_EXPOSED_TO.search(before) or not _NO_METAL_BEFORE.search(before)))
