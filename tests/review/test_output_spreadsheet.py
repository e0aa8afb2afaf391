import io
from dataclasses import replace

import openpyxl
import pytest

from clausule.learning.labelled import extract_clauses, read_labelled_lines, tidy_lines
from clausule.learning.settings import LabelSettings
from clausule.reports.spreadsheets import MAX_CELL_UNITS, Column, Row, Sheet, workbook_bytes
from clausule.review.output.sheets import review_workbook
from tests.review.output_examples import CLASSES, example_review


def opened(content):
    return openpyxl.load_workbook(io.BytesIO(content))


def cells_under(sheet, name):
    return next(column[2:] for column in sheet.columns if column[1].value == name)


def choices_under(sheet, name):
    cell = cells_under(sheet, name)[-1].coordinate
    source = next(each.formula1 for each in sheet.data_validations.dataValidation if cell in each.sqref)
    title, cells = source.split("!")
    assert sheet.parent[title].sheet_state == "hidden"
    return [row[0].value for row in sheet.parent[title][cells.replace("$", "")]]


def written_cell(value):
    return opened(workbook_bytes([Sheet("s", [Column("c")], [Row({"c": value})])])).active["A2"]


@pytest.mark.parametrize("language", ["nl", "en"])
def test_as_written_it_has_every_line_and_trains_on_nothing(tmp_path, language):
    review = example_review(language)
    (tmp_path / "a.xlsx").write_bytes(review_workbook(review))
    table = tidy_lines(read_labelled_lines(tmp_path), LabelSettings())
    assert list(table["line"]) == [line.text for line in review.lines]
    assert (set(table["document"]), set(table["label"])) == ({"één.docx"}, {""})


@pytest.mark.parametrize("language", ["nl", "en"])
def test_only_confirmed_and_corrected_rows_are_trained_on(tmp_path, language):
    book = opened(review_workbook(example_review(language)))
    sheet = book.worksheets[0]
    yes, no = choices_under(sheet, "confirmed")
    for position, answer in {0: yes, 1: yes, 2: no, 8: yes}.items():
        cells_under(sheet, "confirmed")[position].value = answer
    cells_under(sheet, "label")[8].value = "audit-derde"
    book.save(tmp_path / "a.xlsx")
    clauses, _ = extract_clauses(tidy_lines(read_labelled_lines(tmp_path), LabelSettings()))
    assert clauses[["row", "label"]].to_numpy().tolist() == [[1, "geheimhouding-present"], [8, "audit-derde"]]
    assert list(clauses["heading"]) == ["Plichten", "Einde"]


def test_a_sorted_sheet_trains_in_the_order_of_the_contract(tmp_path):
    review = example_review()
    book = opened(review_workbook(review))
    rows = sorted(book.worksheets[0].iter_rows(min_row=3, values_only=True), key=lambda row: row[2])
    book.worksheets[0].delete_rows(3, len(rows))
    for row in rows:
        book.worksheets[0].append(row)
    book.save(tmp_path / "a.xlsx")
    assert [row["text"] for row in read_labelled_lines(tmp_path)] == [line.text for line in review.lines]


def test_the_drop_down_offers_every_class_however_many():
    classes = [*CLASSES, "text", "label", "document", *(f"onderwerp-{number}, of zo" for number in range(80))]
    sheet = opened(review_workbook(replace(example_review(), classes=classes))).worksheets[0]
    assert choices_under(sheet, "label") == classes


def test_a_text_that_was_not_reviewed_has_no_suggestions():
    sheet = opened(review_workbook(example_review(not_reviewed="Dit is Duits."))).worksheets[0]
    assert "Dit is Duits." in sheet["A1"].value
    assert {cell.value for name in ("suggested", "verdict") for cell in cells_under(sheet, name)} == {None}


@pytest.mark.parametrize("text", ["=1+1", "{=A1}", "- a", "@x", "1.10", "https://example.org", "<r>a</r>", "a\nb"])
def test_text_stays_text(text):
    cell = written_cell(text)
    assert (cell.value, cell.data_type, cell.hyperlink) == (text, "s", None)


def test_characters_that_a_cell_cannot_hold_become_spaces():
    assert written_cell("a\x00b\x1bc\ud800d\uffffe").value == "a b c d e"


@pytest.mark.parametrize("character", ["a", "😀"])
def test_a_cut_text_says_how_much_is_left_out(character):
    value = written_cell(character * 40_000).value
    assert len(value.encode("utf-16-le")) <= 2 * MAX_CELL_UNITS
    assert value.endswith(f"[… +{40_000 - value.count(character)}]")


def test_a_row_is_tall_enough_for_its_text():
    rows = [Row({"c": text}) for text in ("kort", "woord " * 20)]
    heights = opened(workbook_bytes([Sheet("s", [Column("c", 20)], rows)])).active.row_dimensions
    assert heights[3].height > 5 * heights[2].height
