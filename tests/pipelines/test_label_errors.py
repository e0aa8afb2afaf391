"""From suspect labels, through a lawyer's spreadsheet, to corrected training data."""

import shutil

import openpyxl
import pandas as pd
import pytest

from clausule.errors import ClausuleError
from clausule.learning.corrections import apply_decisions, read_decisions
from clausule.learning.labelled import extract_clauses, read_labelled_lines, tidy_lines
from clausule.learning.settings import LabelSettings
from tests.support import make_project, run_kedro, toy_lines

LINES, SHEET = "data/01_raw/clauses/lines.csv", "data/08_reporting/label_errors.xlsx"
FLIPPED = {1: "audit-zelf", 48: "geheimhouding-present", 102: "audit-derde", 211: "compliance-present"}


def flipped_lines():
    lines = toy_lines()
    lines.loc[list(FLIPPED), "label"] = list(FLIPPED.values())
    lines.loc[lines.index[-2], "label"] = "seen-once"
    return lines.assign(split=["test" if row < 63 else "train" for row in lines.index])


def asked(project):
    return pd.read_excel(project / SHEET, header=1, keep_default_na=False)


def test_flips_are_found_decided_and_not_asked_again(tmp_path):
    lines = flipped_lines()
    project = make_project(tmp_path, lines=lines, members=["linear"], label_errors={"rows": 5})
    assert run_kedro(project, "--pipeline=label_errors").returncode == 0
    ranked = pd.read_parquet(project / "data/07_model_output/label_errors.parquet")
    assert sorted(ranked["row"]) == lines.index[lines["label"] != ""].tolist()
    assert ranked["loss"].is_monotonic_decreasing
    judged = ranked[ranked["note"] != "too few to judge"]
    assert len(judged) == len(ranked) - 1
    top = judged.head(4).set_index("row")["suggested"]
    assert top.to_dict() == toy_lines().loc[list(FLIPPED), "label"].to_dict()

    book = openpyxl.load_workbook(project / SHEET)
    for clause, _, _, _, decision, *_ in book.active.iter_rows(min_row=3):
        decision.value = "(keep)" if clause.value == lines["text"].iloc[-2] else "(use suggested)"
    book.save(project / "data/01_raw/nagekeken.xlsx")
    contracts = [rows for _, rows in lines.groupby("document")]
    pd.concat([toy_lines(1, seed=5).assign(document="new"), *contracts[::-1]]).to_csv(project / LINES, index=False)
    raw = (project / LINES).read_bytes()

    assert run_kedro(project, "--pipelines=label_errors,train_level1,train_level2,evaluate").returncode == 0
    assert (project / LINES).read_bytes() == raw
    log = pd.read_csv(project / "data/08_reporting/corrections.csv")
    assert log["outcome"].value_counts().to_dict() == {"changed": 4, "confirmed": 1}
    assert not set(asked(project)["clause"]) & {*lines.loc[list(FLIPPED), "text"], lines["text"].iloc[-2]}
    ensemble = pd.read_csv(project / "data/08_reporting/scores.csv", index_col="model").loc["ensemble"]
    assert ensemble["accuracy"] - ensemble["accuracy_uncorrected"] == pytest.approx(2 / 45, abs=1e-3)

    shutil.copy(project / "data/01_raw/nagekeken.xlsx", project / SHEET)
    run_kedro(project, "--pipeline=label_errors")
    assert set(asked(project)["decision"]) == {"(keep)", "(use suggested)"}


@pytest.fixture
def decide(tmp_path):
    lines = toy_lines(2)
    lines.to_csv(tmp_path / "lines.csv", index=False)  # lies beside the decisions, and is none

    def run(*decisions, settings=None, **changes):
        settings = settings or LabelSettings()
        row = {"Contract": "contract-00", "Clause": lines.loc[1, "text"], "Given": "geheimhouding-present"} | changes
        table = pd.DataFrame([row | {"Decision": decision} for decision in decisions])
        table.to_csv(tmp_path / "decisions.csv", sep=";", index=False, encoding="utf-16")
        clauses, _ = extract_clauses(tidy_lines(read_labelled_lines(tmp_path / "lines.csv"), settings))
        return apply_decisions(clauses, read_decisions(tmp_path), settings)

    return run


def test_a_typed_label_applies_in_any_letter_case(decide):
    clauses, _ = decide(" Audit-Derde ")
    assert clauses.loc[clauses["label"] != clauses["raw_label"], ["row", "label"]].values.tolist() == [
        [1, "audit-derde"]
    ]


def test_unknown_and_conflicting_decisions_are_refused(decide):
    with pytest.raises(ClausuleError, match=r"row 2 .*'audit-drede'.*Did you mean 'audit-derde'"):
        decide("audit-drede")
    with pytest.raises(ClausuleError, match=r"row 2 and .*row 3"):
        decide("audit-derde", "keep")


@pytest.mark.parametrize(
    ("changes", "outcome"), [({"Given": "audit-zelf"}, "has changed since"), ({"Clause": "Weg."}, "no such clause")]
)
def test_a_decision_that_no_longer_fits_is_logged_and_not_applied(decide, changes, outcome):
    clauses, log = decide("audit-derde", **changes)
    assert outcome in log["outcome"].item()
    assert (clauses["label"] == clauses["raw_label"]).all()


def test_a_clause_under_decision_stays_out_of_the_message(decide):
    with pytest.raises(ClausuleError, match="a text of 34 characters as its decision"):
        decide("Jansen betaalt de boete aan Visser")
    with pytest.raises(ClausuleError, match="nothing under 'suggested'"):
        decide("(use suggested)")


def test_decisions_saved_as_unicode_text_are_read(tmp_path):
    (tmp_path / "a.txt").write_text("contract\tclause\tgiven\tdecision\nc\tZin.\ta\tb\n", encoding="utf-16")
    (tmp_path / "notes.txt").write_text("contract\nclause\n")
    assert [row["decision"] for row in read_decisions(tmp_path)] == ["b"]


def test_classes_merge_also_in_decisions(decide):
    clauses, _ = decide("audit-derde", settings=LabelSettings(merge={"audit-derde": "audit", "audit-zelf": "audit"}))
    assert (clauses["label"] == "audit").sum() == 13
    with pytest.raises(ClausuleError, match="Did you mean 'audit-zelf'"):
        decide("keep", settings=LabelSettings(loss_weights={"audit-self": 2}))
