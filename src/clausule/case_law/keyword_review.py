"""How well the weak labels and each keyword do, and which words could join the keywords."""

from collections import Counter, defaultdict
from collections.abc import Collection

import pandas as pd

from clausule.case_law.archive import Archive
from clausule.case_law.hits import keyword_spellings
from clausule.case_law.settings import CaseLawSettings
from clausule.case_law.training import shuffled
from clausule.case_law.weak_labels import SOURCES, passing_keywords
from clausule.keywords.matcher import Matcher
from clausule.keywords.words import fold
from clausule.models.linear.features import words_of

SUGGESTION_RULINGS = 5000
MIN_LETTERS, MIN_RULINGS, MIN_PRECISION, SUGGESTIONS_PER_AREA = 5, 3, 0.9, 10


class Judge:
    """Counts how often a label agrees with the final answer and, where there is one, with the gold label."""

    def __init__(self, predictions: pd.DataFrame, gold: pd.DataFrame) -> None:
        self.predicted = dict(zip(predictions["id"], predictions["label"], strict=True))
        self.accepted = {name: {label, also} for name, label, also in gold[["id", "label", "also"]].to_numpy()}

    def figures(self, labels: Collection[tuple[str, str]]) -> dict[str, float | None]:
        """For pairs of id and label."""
        judged = [label in self.accepted[name] for name, label in labels if name in self.accepted]
        agreeing = sum(self.predicted[name] == label for name, label in labels)
        return {
            "rulings": len(labels),
            "agreement": round(agreeing / len(labels), 4) if labels else None,
            "gold_rulings": len(judged),
            "precision": round(sum(judged) / len(judged), 4) if judged else None,
        }


def source_table(weak: pd.DataFrame, judge: Judge) -> pd.DataFrame:
    rows = []
    for source in SOURCES:
        labelled = weak[weak[source] != ""]
        coverage = round(len(labelled) / max(len(weak), 1), 4)
        row = {"source": source, "coverage": coverage, "conflicts": int(weak[f"{source}_conflict"].sum())}
        rows.append(row | judge.figures(list(zip(labelled["id"], labelled[source], strict=True))))
    return pd.DataFrame(rows)


def keyword_table(archive: Archive, weak: pd.DataFrame, judge: Judge, settings: CaseLawSettings) -> pd.DataFrame:
    """Each keyword, judged on the rulings in which it is over the threshold."""
    passed: dict[tuple[str, str], list[tuple[str, str]]] = {
        (area.name, spellings[0]): [] for area in settings.areas for spellings in keyword_spellings(area)
    }
    for ruling in archive.rulings(weak["id"]):
        for area, keyword in passing_keywords(ruling.hits, settings.weak_labels.keyword_threshold):
            passed[area, keyword].append((ruling.id, area))
    rows = [{"area": area, "keyword": keyword, **judge.figures(labels)} for (area, keyword), labels in passed.items()]
    return pd.DataFrame(rows, columns=["area", "keyword", *judge.figures([])])


def suggest_keywords(
    archive: Archive, weak: pd.DataFrame, judge: Judge, settings: CaseLawSettings, seed: int
) -> pd.DataFrame:
    """Words that pass the threshold in one predicted area alone, and are no keyword. Gold labels play no part."""
    threshold = settings.weak_labels.keyword_threshold
    sample = shuffled(weak, "suggestions", seed).head(SUGGESTION_RULINGS)
    unlabelled = set(sample.loc[sample["keywords"] == "", "id"])
    areas_of: dict[str, Counter[str]] = defaultdict(Counter)
    gains: Counter[tuple[str, str]] = Counter()
    for ruling in archive.rulings(sample["id"]):
        area = judge.predicted[ruling.id]
        for word, count in Counter(map(fold, words_of(ruling.text))).items():
            if count > threshold and len(word) >= MIN_LETTERS and word.isalpha():
                areas_of[word][area] += 1
                gains[word, area] += ruling.id in unlabelled
    known = Matcher(each for area in settings.areas for spellings in keyword_spellings(area) for each in spellings)
    rows = []
    for word, areas in areas_of.items():
        area, count = areas.most_common(1)[0]
        share = count / areas.total()
        if count >= MIN_RULINGS and share >= MIN_PRECISION and not known.find(word):
            rows.append((area, word, areas.total(), round(share, 4), gains[word, area]))
    table = pd.DataFrame(rows, columns=["area", "keyword", "rulings", "agreement", "newly_labelled"])
    ranked = table.sort_values(["area", "newly_labelled", "rulings", "keyword"], ascending=[True, False, False, True])
    return ranked.groupby("area").head(SUGGESTIONS_PER_AREA)
