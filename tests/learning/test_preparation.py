import pandas as pd
import pytest

from benchmarks.corpus_overlap import near_duplicate_share
from clausule.errors import ClausuleError
from clausule.learning.labelled import extract_clauses, read_labelled_lines, records_of, tidy_lines
from clausule.learning.partitions import TEST, partition
from clausule.learning.settings import LabelSettings, PartitionSettings
from tests.support import STARTER, toy_lines

LABELS = LabelSettings(leftover=["compliance-present"])


@pytest.fixture
def prepare(tmp_path):
    def run(lines):
        lines.to_csv(tmp_path / "lines.csv", index=False)
        return extract_clauses(tidy_lines(read_labelled_lines(tmp_path / "lines.csv"), LABELS))

    return run


@pytest.fixture(scope="module")
def starter():
    return extract_clauses(tidy_lines(read_labelled_lines(STARTER), LABELS))[0]


def folds_by_contract(placed):
    return placed.groupby("document")["fold"].agg(set).to_dict()


def test_every_row_is_a_clause_or_listed(prepare):
    lines = toy_lines(2)
    lines.loc[1, "text"] = "Eerste regel\ntweede regel"
    lines.loc[len(lines) - 1, "label"] = "compliance-present"  # a label makes a clause even of a signature field
    clauses, unused = prepare(lines)
    assert clauses["row"].tolist() == lines.index[lines["label"] != ""].tolist()
    assert sorted([*clauses["row"], *unused["row"]]) == lines.index.tolist()
    assert clauses.loc[0, "text"] == "Eerste regel tweede regel"


def test_labels_do_not_change_records(prepare):
    lines = toy_lines(2)
    labelled_headings = lines.assign(label=lines["label"].replace("", "kop"))
    clauses = prepare(labelled_headings)[0]
    assert records_of(clauses[clauses["label"] != "kop"]) == records_of(prepare(lines)[0])


def test_letter_case_makes_no_new_class(prepare):
    lines = toy_lines(2)
    lines.loc[1, "label"] = " Geheimhouding-Present "
    lines["label"] = lines["label"].replace("compliance-present", "COMPLIANCE-PRESENT")
    assert prepare(lines)[0]["label"].tolist() == prepare(toy_lines(2))[0]["label"].tolist()


@pytest.mark.parametrize(
    ("column", "value", "message"),
    [
        ("document", "", "row 3 has text but no 'document'"),
        ("text", "", "label but no text"),
        ("split", "dev", "'dev'"),
        ("split", "Jansen betaalt de boete aan Visser", "has a text of 34 characters under 'split'"),
    ],
)
def test_an_ambiguous_row_is_named(prepare, column, value, message):
    lines = toy_lines(2)
    lines.loc[1, column] = value
    with pytest.raises(ClausuleError, match=message):
        prepare(lines)


@pytest.mark.parametrize("seed", range(5))
def test_families_stay_whole_and_shares_are_kept(starter, seed):
    placed, _ = partition(starter, None, PartitionSettings(seed=seed))
    assert (placed.groupby("family")["fold"].nunique() == 1).all()
    shares = placed["fold"].value_counts(normalize=True)
    assert shares[TEST] == pytest.approx(0.2, abs=0.04)
    assert shares.drop(TEST).between(0.1, 0.22).all()


def test_the_split_by_line_is_stratified(starter):
    placed, _ = partition(starter, None, PartitionSettings(by="line"))
    assert (placed["fold"] == TEST).groupby(placed["label"]).mean().between(0.15, 0.25).all()
    assert (placed.groupby("document")["fold"].nunique() > 1).all()


def test_near_copies_stay_together_without_a_family(prepare):
    originals = toy_lines(10)
    copies = originals.assign(document=originals["document"] + "-copy")
    copies.loc[copies.index % 7 == 1, "text"] += " Met een aanvulling."
    folds = folds_by_contract(partition(prepare(pd.concat([originals, copies]))[0], None, PartitionSettings())[0])
    assert all(folds[name] == folds[f"{name}-copy"] for name in originals["document"])


def test_a_contract_keeps_its_place_when_labels_change_and_contracts_are_added(prepare):
    before, ledger = partition(prepare(toy_lines(12))[0], None, PartitionSettings())
    grown = toy_lines(20).replace({"label": {"audit-zelf": "audit-derde"}})
    grown.loc[1, "label"] = "seen-once"
    after, _ = partition(prepare(grown)[0], ledger, PartitionSettings())
    assert folds_by_contract(before).items() <= folds_by_contract(after).items()


@pytest.mark.parametrize("on_first_row_only", [False, True])
def test_a_given_split_is_obeyed(prepare, on_first_row_only):
    lines = toy_lines(7)
    lines["split"] = ["Test" if name == "contract-03" else "train" for name in lines["document"]]
    lines["split"] = lines["split"].mask(lines["document"].duplicated() & on_first_row_only, "")
    placed, _ = partition(prepare(lines)[0], None, PartitionSettings())
    assert set(placed.loc[placed["fold"] == TEST, "document"]) == {"contract-03"}
    assert set(placed["fold"]) == {TEST, 0, 1, 2, 3, 4}


def test_the_starter_corpus_covers_every_class(starter):
    by_class = starter.groupby("label")["document"].agg(["size", "nunique"])
    assert len(by_class) == 68
    assert by_class["size"].min() >= 25
    assert by_class["nunique"].min() >= 10
    assert starter["document"].nunique() >= 60
    assert len(starter) >= 4000
    assert set(starter["origin"]) == {"model-written"}
    assert near_duplicate_share(starter["text"].tolist()) < 0.05
