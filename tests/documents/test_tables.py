import csv
import io

import openpyxl
import pandas as pd
import pytest

from clausule.documents import decoding, limits
from clausule.documents.tables import read_tables
from clausule.errors import ClausuleError

HEADER = ["document", "text", "label"]
ROWS = [
    ["één", "Beëindiging; geschiedt, zo nodig, “schriftelijk” à € 5.", "NA"],
    ["één", 'Twee\nregels met "citaat"', "1"],
    ["twee", "Kop", ""],
]


def read(path):
    return [[row[name] for name in HEADER] for row in read_tables(path, HEADER)]


def as_csv(rows, delimiter=",", newline="\n"):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return buffer.getvalue().replace("\n", newline)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("delimiter", "newline"), [(",", "\n"), (";", "\r\n"), ("\t", "\r\n")])
def test_delimited_files_as_excel_saves_them(tmp_path, encoding, delimiter, newline):
    rows = [["Export van labels"], [], [" Document", "TEXT ", "Label"], ROWS[0], ["", "", ""], *ROWS[1:]]
    path = tmp_path / "mijn café.CSV"
    path.write_bytes(as_csv(rows, delimiter, newline).encode(encoding))
    assert read(path) == ROWS


def test_spreadsheet_with_a_title_a_numeric_class_and_a_sheet_of_notes(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Toelichting"])
    sheet = book.create_sheet()
    for row in [["Titel"], [], HEADER, ROWS[0], [*ROWS[1][:2], 1], ROWS[2]]:
        sheet.append(row)
    book.save(tmp_path / "lines.xlsx")
    assert read(tmp_path / "lines.xlsx") == ROWS


def test_folder_of_mixed_tables_without_lock_files(tmp_path):
    pd.DataFrame(ROWS[:2], columns=HEADER).assign(other=1).to_parquet(tmp_path / "a.parquet")
    (tmp_path / "b.tsv").write_text(as_csv([HEADER, ROWS[2]], "\t"), encoding="utf-8")
    (tmp_path / "~$b.xlsx").write_bytes(b"lock")
    assert read(tmp_path) == ROWS


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "is empty"),
        ("a.csv", "document,text,label\n", "is empty"),
        ("a.csv", "document,tekst,label\na,b,c\n", "no column 'text'.*'tekst'"),
        ("a.csv", "document,text,label,Label\na,b,c,d\n", "two columns called 'label'"),
        ("a.csv", "document,text,label\na,een, twee,c\n", "row 2 has more cells"),
        ("a.csv", 'document,text,label\na,"open,c\na,dicht,c\n', "row 2 cannot be read"),
        ("a.csv", "document,text,label\na,b,#N/B\n", "row 2 has the error #N/B"),
        ("a.xlsx", "no spreadsheet", "cannot be opened"),
        ("a.parquet", "no parquet", "cannot be opened"),
        ("a.docx", "text", "no table"),
    ],
)
def test_bad_tables_name_the_cause(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(ClausuleError, match=message):
        read(tmp_path / name)


def test_valid_utf8_is_never_taken_for_windows_1252(tmp_path):
    rows = [["a", "Overeenkomst met 测幢胶甫", "één"]]
    (tmp_path / "a.csv").write_text(as_csv([HEADER, *rows]), encoding="utf-8")
    assert read(tmp_path / "a.csv") == rows


def test_hidden_sheets_are_skipped_and_a_sheet_that_nearly_fits_is_refused(tmp_path):
    book = openpyxl.Workbook()
    other = book.create_sheet()
    for sheet, header in [(book.active, HEADER), (other, ["document", "tekst", "label"])]:
        sheet.append(header)
        sheet.append(ROWS[0])
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(ClausuleError, match="no column 'text'"):
        read(tmp_path / "a.xlsx")
    other.sheet_state = "hidden"
    book.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx") == ROWS[:1]


def test_plain_tsv_may_open_a_cell_with_a_quoted_term(tmp_path):
    (tmp_path / "a.tsv").write_text('document\ttext\tlabel\na\t"Dienst" is de software\tb\n')
    assert read(tmp_path / "a.tsv") == [["a", '"Dienst" is de software', "b"]]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_the_only_accent_may_be_far_down(tmp_path, encoding):
    rows = [*[["a", "b" * 1000, "c"]] * (decoding.CHUNK // 900), ["a", "privé", "c"]]
    (tmp_path / "a.csv").write_bytes(as_csv([HEADER, *rows]).encode(encoding))
    assert read(tmp_path / "a.csv") == rows


def test_a_line_of_short_cells_has_a_limit_too(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CELL_CHARACTERS", 100)
    (tmp_path / "a.csv").write_text("document,text,label\n" + "a," * 100)
    with pytest.raises(ClausuleError, match="line 2 is over the limit of 100 characters"):
        read(tmp_path / "a.csv")


def test_one_column_is_not_split(tmp_path):
    (tmp_path / "a.csv").write_text('keyword\n1,5 V\n"a;b"\nc;d\n')
    assert [row["keyword"] for row in read_tables(tmp_path, ["keyword"])] == ["1,5 V", "a;b", "c;d"]


def test_a_folder_loses_no_unicode_text_or_macro_workbook(tmp_path):
    (tmp_path / "a.txt").write_bytes(as_csv([HEADER, *ROWS[:2]], "\t", "\r\n").encode("utf-16"))
    pd.DataFrame(ROWS[2:], columns=HEADER).to_excel(tmp_path / "b.xlsm", index=False, engine="openpyxl")
    (tmp_path / "readme.txt").write_text("Each row has a document, text\nand label.")
    assert read(tmp_path) == ROWS


def test_merged_cells_hold_for_each_row_and_a_failed_lookup_is_named(tmp_path):
    book = openpyxl.Workbook()
    for row in [HEADER, ["a", "een", "x"], [], [None, "twee"]]:
        book.active.append(row)
    book.active.merge_cells("A2:A9")
    book.active.merge_cells("C2:C4")
    book.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx") == [["a", "een", "x"], ["a", "twee", "x"]]
    book.active["B4"] = "#N/A"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(ClausuleError, match="row 4 has the error #N/A under 'text'"):
        read(tmp_path / "a.xlsx")


def test_parquet_text_stored_as_bytes(tmp_path):
    pd.DataFrame(ROWS, columns=HEADER).map(str.encode).to_parquet(tmp_path / "a.parquet")
    assert read(tmp_path / "a.parquet") == ROWS
