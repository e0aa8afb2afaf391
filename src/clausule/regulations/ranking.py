"""The list that a compliance expert works down."""

from collections import Counter
from typing import Any

import numpy as np
import pandas as pd

from clausule.regulations.corpus import IRRELEVANT, RELEVANT, matches_of
from clausule.regulations.passages import Sentences
from clausule.regulations.saved import SavedModel

UNREAD, PARTLY_UNREAD, UNRATED = "unread", "partly unread", "not rated"
BY_MODEL, OUT_OF_FOLD, BY_KEYWORDS = "model", "out of fold", "keywords"
FOREIGN = "It is not in the language that the model learned, or its text came out garbled."
CANDIDATE_PASSAGES = 6
SHOWN_PASSAGES = 3
SHOWN_KEYWORDS = 6
MIN_PASSAGE_WORDS = 8
DOCUMENTS_AT_ONCE = 200


def rank_by_keywords(documents: pd.DataFrame) -> pd.DataFrame:
    return _ranked(documents.assign(probability=np.nan, status=UNRATED), None, BY_KEYWORDS)


def rank_by_model(documents: pd.DataFrame, model: SavedModel, recall: float) -> pd.DataFrame:
    is_foreign = (documents["text"] != "") & ~documents["text"].map(model.knows_language).astype(bool)
    documents = documents.assign(problem=documents["problem"].mask(is_foreign, FOREIGN), probability=np.nan)
    readable = documents.index[(documents["text"] != "") & ~is_foreign]
    for start in range(0, len(readable), DOCUMENTS_AT_ONCE):
        rows = readable[start : start + DOCUMENTS_AT_ONCE]
        documents.loc[rows, "probability"] = model.probabilities(documents.loc[rows])
    status = np.where(documents["probability"] >= model.triage.threshold(recall), RELEVANT, IRRELEVANT)
    return _ranked(documents.assign(status=status), model, BY_MODEL)


def with_unread(decided: pd.DataFrame, documents: pd.DataFrame) -> pd.DataFrame:
    """Every labelled document, in input order. One without text gets probability 1, so that any sort puts it on top."""
    table = documents.loc[documents["label"] != "", ["id", "label"]].merge(decided, how="left")[decided.columns]
    unread = table["probability"].isna()
    filled = table.fillna({"probability": 1.0, "relevant": True}).assign(unread=unread)
    return filled.astype({"relevant": bool, "family": "Int64", "fold": "Int64"})


def rank_out_of_fold(documents: pd.DataFrame, decided: pd.DataFrame, model: SavedModel) -> pd.DataFrame:
    rated = decided[~decided["unread"]].assign(status=lambda table: np.where(table["relevant"], RELEVANT, IRRELEVANT))
    return _ranked(documents.merge(rated[["id", "probability", "status"]], how="left"), model, OUT_OF_FOLD)


def _ranked(documents: pd.DataFrame, model: SavedModel | None, basis: str) -> pd.DataFrame:
    has_problem = documents["problem"] != ""
    is_unread = (documents["text"] == "") | (documents["problem"] == FOREIGN)
    status = documents["status"].mask(has_problem, PARTLY_UNREAD).mask(is_unread, UNREAD)
    order = [UNREAD, PARTLY_UNREAD, RELEVANT, UNRATED, IRRELEVANT]
    table = documents.assign(status=status, group=status.map(order.index)).sort_values(
        ["group", "probability", "keyword_score", "id"], ascending=[True, False, False, True], ignore_index=True
    )
    rows = list(table.itertuples())
    return table[["id", "status", "probability", "keyword_score", "label", "title", "amends", "problem"]].assign(
        rank=table.index + 1,
        keywords=[_commonest_keywords(row) for row in rows],
        passages=[[] if row.status == UNREAD else _deciding_passages(row, model) for row in rows],
        basis=basis,
    )


def _commonest_keywords(document: Any) -> str:
    """In the document's own spelling, since a keyword can be a pattern."""
    matches = matches_of(document)
    spelling = {match.keyword: " ".join(document.text[match.start : match.end].split()) for match in matches[::-1]}
    counts = Counter(match.keyword for match in matches).most_common(SHOWN_KEYWORDS)
    return ", ".join(f"{spelling[keyword]} ({count})" for keyword, count in counts)


def _deciding_passages(document: Any, model: SavedModel | None) -> list[str]:
    """The sentences that ranked selection reads first. If the model flags the document, its pick of those."""
    sentences = Sentences(document.text, matches_of(document))
    candidates: dict[str, None] = {}
    for number in sentences.ranked() or (range(sentences.first_operative, len(sentences)) if model else []):
        words = sentences[number].split()
        if len(words) >= MIN_PASSAGE_WORDS or number in sentences.matches:
            candidates[" ".join(words)] = None
        if len(candidates) == CANDIDATE_PASSAGES:
            break
    passages = list(candidates)
    if model and document.status != IRRELEVANT and len(passages) > 1:
        passages = [passages[each] for each in np.argsort(-model.weigh(passages), kind="stable")]
    return passages[:SHOWN_PASSAGES]
