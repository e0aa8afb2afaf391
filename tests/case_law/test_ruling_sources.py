import shutil

import pandas as pd
import pytest

from clausule.case_law.gold import tidy_gold
from clausule.case_law.sources import Ruling, Skipped, rulings_in
from clausule.documents import decoding
from clausule.documents.tables import read_tables
from clausule.errors import ClausuleError
from tests.case_law.tax_examples import RULINGS


def test_a_mixed_folder_is_read_and_its_faults_are_listed(tmp_path):
    shutil.copy(RULINGS / "INVENTED-001.xml", tmp_path / "a.XML")
    (tmp_path / "cut.xml").write_text("<open-rechtspraak><uitspraak>")
    (tmp_path / "empty.txt").touch()
    (tmp_path / "index.csv").write_text("file,size\na,1\n")
    for name in ("one.txt", "two.txt", "two.md"):
        (tmp_path / name).write_text("Een aanslag in de erfbelasting.")
    rows = {"ID": ["x", "y", None, "x", 7], "Text": ["tekst", None, "tekst", "andere", "tekst"]}
    pd.DataFrame(rows).astype({"ID": "string"}).to_parquet(tmp_path / "rows.parquet")

    found = list(rulings_in(tmp_path))
    assert [each.id for each in found if isinstance(each, Ruling)] == [
        "INVENTED-001",
        "one",
        "x",
        "7",
        "two.md",
        "two.txt",
    ]
    reasons = [each.reason for each in found if isinstance(each, Skipped)]
    expected = ["not well-formed", "is empty", "no column 'id'", "'y' has no text", "has no id", "rows.parquet, row 2"]
    assert all(part in reason for part, reason in zip(expected, reasons, strict=True))


def test_the_one_table_that_was_asked_for_must_be_readable(tmp_path):
    pd.DataFrame({"id": ["a"], "tekst": ["b"]}).to_parquet(tmp_path / "rows.parquet")
    with pytest.raises(ClausuleError, match="no column 'text'"):
        list(rulings_in(tmp_path / "rows.parquet"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("title", ["", "Uitspraken\r\n\r\n"])
def test_a_large_table_reads_like_a_small_one(tmp_path, monkeypatch, encoding, title):
    rows = "".join(f'{number};"regel\r\nen; nog een"\r\n' for number in range(40))
    path = tmp_path / "rows.csv"
    path.write_bytes(f'{title}"ID";Text\r\n{rows}\r\nlaatste;€ 5 privé\r\n\r\n\r\n'.encode(encoding))
    whole = read_tables(path, ["id", "text"])
    monkeypatch.setattr(decoding, "CHUNK", 7)
    streamed = read_tables(path, ["id", "text"])
    assert streamed == whole
    assert (len(streamed), streamed[-1]["text"]) == (41, "€ 5 privé")


def test_gold_is_read_as_people_type_it(tmp_path, caplog):
    def tidy(lines):
        (tmp_path / "gold.csv").write_text("id;label;also\n" + lines)
        rows = read_tables(tmp_path / "gold.csv", ["id", "label"], ["also"])
        return tidy_gold(rows, ["A", "B", "C"], ["corporate_dividend", "wage"]).values.tolist()

    assert tidy("a;Corporate Dividend;not_tax\nB;;\nC;wagee;\nD;wage;\n") == [
        ["A", "corporate_dividend", "not_tax"],
        ["C", "wagee", ""],
    ]
    assert "Did you mean 'wage'" in caplog.text
    assert "1 of 3 ids" in caplog.text
    with pytest.raises(ClausuleError, match="row 3 labels 'A' again"):
        tidy("A;wage;\nA;corporate_dividend;\n")
