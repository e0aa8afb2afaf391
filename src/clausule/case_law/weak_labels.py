"""Label the rulings that show their area plainly (de Ronde 2021, section 4.2)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, get_args

import pandas as pd

from clausule.case_law.archive import Scanned
from clausule.case_law.cues import Cues
from clausule.case_law.hits import Hit
from clausule.case_law.settings import CaseLawSettings, Source, WeakLabelSettings

SOURCES: tuple[Source, ...] = get_args(Source)


class Vote(NamedTuple):
    label: str  # empty if there is none
    is_conflict: bool


def passing_keywords(hits: Sequence[Hit], threshold: int) -> dict[tuple[str, str], int]:
    """The count of each area and keyword that is over the threshold, in the order of first mention."""
    counts = Counter((hit.area, hit.key) for hit in hits if hit.kind == "keyword")
    return {keyword: count for keyword, count in counts.items() if count > threshold}


def by_keywords(hits: Sequence[Hit], settings: WeakLabelSettings) -> Vote:
    totals: Counter[str] = Counter()
    for (area, _), count in passing_keywords(hits, settings.keyword_threshold).items():
        totals[area] += count
    return _decide(totals, settings)


def by_references(hits: Sequence[Hit], settings: WeakLabelSettings) -> Vote:
    counts = Counter(hit.area for hit in hits if hit.kind == "reference")
    return _decide({area: count for area, count in counts.items() if count > settings.reference_threshold}, settings)


def _decide(totals: dict[str, int], settings: WeakLabelSettings) -> Vote:
    """The area with the most hits. Of equals, `max` takes the one that was mentioned first."""
    is_conflict = len(totals) > 1
    if not totals or (is_conflict and settings.conflicts == "drop"):
        return Vote("", is_conflict)
    return Vote(max(totals, key=totals.__getitem__), is_conflict)


def combine(one: Vote, other: Vote) -> Vote:
    """The label of either, unless they disagree."""
    labels = {one.label, other.label} - {""}
    return Vote("", True) if len(labels) > 1 else Vote("".join(labels), False)


def weak_labels(rulings: Iterable[Scanned], settings: CaseLawSettings) -> pd.DataFrame:
    """For each ruling and source, the label in `SOURCE` and whether areas competed in `SOURCE_conflict`."""
    cues, rules, rows = Cues(settings.areas, settings.cues), settings.weak_labels, []
    for ruling in rulings:
        keywords, references = by_keywords(ruling.hits, rules), by_references(ruling.hits, rules)
        probabilities = cues.probabilities(ruling.hits)
        is_sure = probabilities.max() >= rules.cue_confidence
        by_cues = Vote(cues.names[probabilities.argmax()] if is_sure else "", False)
        row: dict[str, Any] = {"id": ruling.id}
        for source, vote in zip(SOURCES, [keywords, references, combine(keywords, references), by_cues], strict=True):
            row |= {source: vote.label, f"{source}_conflict": vote.is_conflict}
        rows.append(row)
    types = {"id": str} | dict.fromkeys(SOURCES, str) | {f"{source}_conflict": bool for source in SOURCES}
    return pd.DataFrame(rows, columns=list(types)).astype(types)
