"""The ranked list as a page and a spreadsheet, and the page of scores."""

from collections.abc import Iterator

import pandas as pd

from clausule.regulations.corpus import IRRELEVANT, RELEVANT
from clausule.regulations.dictionary import Dictionary
from clausule.regulations.ranking import OUT_OF_FOLD
from clausule.regulations.saved import SavedModel
from clausule.regulations.scores import MEASURES
from clausule.regulations.triage import supported_recall
from clausule.reports.pages import render
from clausule.reports.spreadsheets import Column, Row, Sheet, workbook_bytes

PACKAGE = "clausule.regulations"

_COLUMNS = [
    Column("rank", 7, number_format="0"),
    Column("id", 28),
    Column("status", 13),
    Column("probability", 13, number_format="0.0%"),
    Column("title", 45),
    Column("passages", 80),
    Column("keywords", 28),
    Column("amends", 24),
    Column("problem", 36),
    Column("decision", 13, [RELEVANT, IRRELEVANT]),
]


def basis_note(basis: str, recall: float, model: SavedModel | None) -> str:
    """What the list rests on."""
    if model is None:
        return (
            "No document has a label, so this list is ranked by keywords alone and rules nothing out. "
            "Label some to train a model, or name a trained one in regulations.saved_model."
        )
    if basis == OUT_OF_FOLD:
        opening = "There are no new documents, so these are the labelled ones, rated by models that did not see them."
    else:
        opening = f"A document counts as relevant from a probability of {model.triage.threshold(recall):.1%}."
    sample = " The model learned from the invented sample: replace that with your own documents."
    return f"{opening} {_aim(recall, len(model.triage.relevant_probabilities))}{sample * model.learned_from_sample}"


def _aim(recall: float, relevant: int) -> str:
    aim = f"The threshold aims to find {100 * recall:g}% of the relevant documents."
    if recall <= (supported := supported_recall(relevant)):
        return aim
    return f"{aim} With {relevant} relevant examples it can stand for {supported:.0%} at most, so label more."


def ranking_page(ranking: pd.DataFrame, dictionary: Dictionary, note: str) -> str:
    def pieces(passage: str) -> Iterator[tuple[str, bool]]:
        position = 0
        for start, end, _ in dictionary.find(passage):
            yield from ((passage[position:start], False), (passage[max(position, start) : end], True))
            position = end
        yield passage[position:], False

    counts = ranking["status"].value_counts(sort=False).to_dict()
    return render("ranking.html", PACKAGE, documents=_records(ranking), counts=counts, note=note, pieces=pieces)


def ranking_sheet(ranking: pd.DataFrame, note: str) -> bytes:
    rows = [Row(each | {"passages": "\n\n".join(each["passages"])}) for each in _records(ranking)]
    return workbook_bytes([Sheet("Regulations", _COLUMNS, rows, note)])


def _records(table: pd.DataFrame) -> list[dict]:
    return table.astype(object).where(table.notna(), None).to_dict("records")


def scores_page(
    scores: pd.DataFrame, decided: pd.DataFrame, documents: pd.DataFrame, suggestions: pd.DataFrame, recall: float
) -> str:
    rated = decided[~decided["unread"]].merge(documents[["id", "title", "amends"]])
    relevant = rated[rated["label"] == RELEVANT]
    return render(
        "scores.html",
        PACKAGE,
        triage=scores.iloc[0],
        keywords=scores.iloc[1],
        readers=scores.iloc[2:].to_dict("records"),
        measures=MEASURES,
        note=_aim(recall, len(relevant)),
        total=len(rated),
        relevant=len(relevant),
        folds=rated["fold"].nunique(),
        unread=decided.loc[decided["unread"], "id"].tolist(),
        missed=relevant[~relevant["relevant"]].to_dict("records"),
        suggestions=suggestions.to_dict("records"),
    )
