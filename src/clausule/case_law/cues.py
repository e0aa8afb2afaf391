"""Weigh a ruling's hits by their kind and place. A court names the tax at stake in its opening lines."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from clausule.case_law.hits import Hit
from clausule.case_law.settings import Area, CueSettings
from clausule.models.contract import Floats

# Every area starts with this score, so that one stray word decides little. The fallback area starts with more.
BASE_SCORE, FALLBACK_SCORE = 0.3, 0.6
MANY_AREAS, SPREAD_WEIGHT = 4, 2.0  # the fallback area gains twice the score of the fourth area
POWER = 3  # from scores to odds


class Cues:
    def __init__(self, areas: Sequence[Area], settings: CueSettings) -> None:
        self.settings = settings
        self.names = [area.name for area in areas]
        self.area_weights = np.array([area.weight for area in areas])
        self.is_fallback = np.array([name == settings.fallback_area for name in self.names])
        self.kind_weights = {"name": 1.0, "term": settings.term_weight, "reference": settings.reference_weight}

    def strength(self, hit: Hit) -> float:
        early = self.settings.opening_boost * math.exp(-hit.start / self.settings.opening_characters)
        return 1 + early

    def probabilities(self, hits: Sequence[Hit]) -> Floats:
        totals: dict[tuple[str, str], float] = defaultdict(float)
        for hit in hits:
            if hit.kind in self.kind_weights:
                totals[hit.area, hit.kind] += self.strength(hit)
        scores = np.zeros(len(self.names))
        for (area, kind), total in totals.items():
            scores[self.names.index(area)] += self.kind_weights[kind] * math.sqrt(total)
        scores *= self.area_weights
        # A text that treats many areas alike is about what they have in common.
        if len(scores) > MANY_AREAS:
            scores += self.is_fallback * SPREAD_WEIGHT * np.sort(scores[~self.is_fallback])[-MANY_AREAS]
        odds = (np.where(self.is_fallback, FALLBACK_SCORE, BASE_SCORE) + scores) ** POWER
        return odds / odds.sum()
