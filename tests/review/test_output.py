import json
import zipfile
from dataclasses import replace

import docx
import pytest
from pypdf import PdfReader
from reportlab.pdfgen.canvas import Canvas

from clausule.documents.reading import read_document
from clausule.errors import ClausuleError
from clausule.review.output.marks import internal_marks, neutral_marks
from clausule.review.output.overview import write_overview
from clausule.review.output.terminal import summary
from clausule.review.output.writing import write_review
from clausule.review.results import Alert
from tests.review.output_examples import COSTS, HEDGE, example_review, text_document

SECRETS = [COSTS.reason, COSTS.fallback, HEDGE.reason, "bijstand-kosten", "streng", "ernst", "Instructies", "in orde"]


def write(review, directory, stem="a"):
    return write_review(review, text_document(review), directory, stem)


def test_json_holds_every_line_once(tmp_path):
    review = example_review()
    written = write(review, tmp_path, "a.v2")
    assert {key: path.name for key, path in written.items()} == {key: f"a.v2.{key}" for key in ("json", "html", "xlsx")}
    data = json.loads(written["json"].read_bytes())
    lines = sorted(data["clauses"] + data["dropped"], key=lambda line: line["block"])
    assert [line["text"] for line in lines] == [line.text for line in review.lines]
    assert [line["reason"] for line in data["dropped"]] == ["heading", "page furniture", "heading"]
    costs = data["clauses"][1]
    assert (costs["number"], costs["verdict"], costs["severity"]) == ("1.2", "not_ok", "high")
    assert (costs["reason"], costs["fallback"]) == (COSTS.reason, f"{COSTS.fallback}\n{HEDGE.fallback}")
    assert data["clauses"][-1]["runners_up"] == [{"label": "audit-derde", "confidence": 0.4}]
    assert [item["id"] for item in data["missing"]] == ["instructions"]
    assert data["alerts"][0]["places"] == ["2.2"]


def test_a_text_that_was_not_reviewed_gets_no_verdicts_or_labels(tmp_path):
    review = example_review(not_reviewed="Dit is een huurcontract.")
    written = write(review, tmp_path)
    clauses = json.loads(written["json"].read_bytes())["clauses"]
    assert {(clause["label"], clause["verdict"], clause["reason"]) for clause in clauses} == {("", "", "")}
    for text in (written["html"].read_text(encoding="utf-8"), summary(review)):
        assert "Dit is een huurcontract." in text
        assert not [secret for secret in SECRETS if secret in text]
    assert neutral_marks(review, text_document(review)) == internal_marks(review, text_document(review)) == []


def test_summary_gives_the_worst_first():
    assert summary(example_review("en")).splitlines() == [
        "één.docx (streng): 1 not ok, 2 alert, 1 unsure, 1 not assessed, 1 ok",
        "  Missing: Instructies",
        "  Partial: Teruggave",
        "  Annex missing: Bijlage 4 is er niet.",
        f"  Not OK (1.2): {COSTS.reason}",
        f"  Alert (2.1(a)): {HEDGE.reason}",
        "  Notice: Het model is nieuw.",
    ]


def test_summary_is_short_and_has_no_control_characters():
    alerts = [Alert("placeholder", "[naam]\x1b[2J\r\n\x9b\u202e" * 500)] * 40
    lines = summary(replace(example_review(), name="a\x07\udce9.txt", alerts=alerts)).split("\n")
    assert all(line.isprintable() and len(line) < 200 for line in lines)
    assert "  ... en nog 35" in lines


def test_marks_for_the_other_party_are_all_alike():
    review = example_review()
    marks = neutral_marks(review, text_document(review))
    assert [(mark.block, mark.start, mark.end) for mark in marks] == [
        (block, 0, len(review.lines[block].text)) for block in (2, 5, 6)
    ]
    assert {(mark.colour, mark.note) for mark in marks} == {("yellow", "Graag bespreken")}


def test_internal_marks_give_colours_reasons_and_doubts():
    review = example_review()
    marks = {mark.block: mark for mark in internal_marks(review, text_document(review))}
    assert {block: mark.colour for block, mark in marks.items()} == {2: "red", 5: "orange", 6: "orange", 8: "blue"}
    assert all(text in marks[2].note for text in (COSTS.reason, COSTS.fallback, HEDGE.reason, "ernst hoog"))
    assert "audit-derde 40%" in marks[8].note


def save_docx(texts, path):
    document = docx.Document()
    for text in texts:
        document.add_paragraph(text)
    document.save(path)


def save_pdf(texts, path):
    canvas = Canvas(str(path))
    for position, text in enumerate(texts):
        canvas.drawString(70, 700 - 50 * position, text)
    canvas.save()


def all_in(path):
    if path.suffix == ".pdf":
        reader = PdfReader(path)
        return str([reader.metadata, *(note.get_object() for page in reader.pages for note in page.annotations or [])])
    with zipfile.ZipFile(path) as archive:
        return "".join(archive.read(name).decode(errors="ignore") for name in archive.namelist())


@pytest.mark.parametrize(("suffix", "save"), [("docx", save_docx), ("pdf", save_pdf)])
def test_the_copy_tells_nothing_unless_asked_and_keeps_edits(tmp_path, suffix, save):
    review, original = example_review(), tmp_path / f"a.{suffix.upper()}"
    save([line.text for line in review.lines], original)
    before, document = original.read_bytes(), read_document(original)

    copy = write_review(review, document, tmp_path, "a")["marked"]
    internal = write_review(review, document, tmp_path, "a", internal_notes=True)["marked"]
    assert (copy.name, internal.name) == (f"a.marked.{suffix}", f"a.internal.{suffix}")
    assert "Graag bespreken" in all_in(copy)
    assert not [secret for secret in SECRETS if secret in all_in(copy)]
    assert COSTS.reason in all_in(internal)

    copy.write_bytes(b"edited")
    assert write_review(review, document, tmp_path, "a")["marked"].name == f"a.marked (2).{suffix}"
    assert (copy.read_bytes(), original.read_bytes()) == (b"edited", before)


def test_a_rerun_replaces_only_its_own_untouched_spreadsheet(tmp_path):
    review = example_review()
    first = write(review, tmp_path)["xlsx"]
    assert write(review, tmp_path)["xlsx"] == first
    first.write_bytes(b"an hour of work")
    assert [write(review, tmp_path)["xlsx"].name for _ in range(2)] == ["a (2).xlsx"] * 2
    assert write(review, tmp_path, "a (2)")["xlsx"].name == "a (2) (2).xlsx"
    assert first.read_bytes() == b"an hour of work"


@pytest.mark.parametrize(
    ("file", "content"),
    [("~$a.xlsx", b""), (".~lock.a.xlsx#", b""), (".a.xlsx.digest", b"\xff"), (".a.xlsx.digest", None)],
)
def test_in_doubt_the_spreadsheet_is_kept(tmp_path, file, content):
    write(example_review(), tmp_path)
    if content is None:
        (tmp_path / file).unlink()
    else:
        (tmp_path / file).write_bytes(content)
    assert write(example_review(), tmp_path)["xlsx"].name == "a (2).xlsx"


@pytest.mark.parametrize("reviewed", ["a.html", "a.txt"])
def test_a_contract_in_html_is_never_overwritten(tmp_path, reviewed):
    review, contract = example_review(), tmp_path / "a.html"
    contract.write_text("<p>Artikel 1</p>")
    with pytest.raises(ClausuleError, match=r"a\.html.*--out"):
        write_review(review, text_document(review, tmp_path / reviewed), tmp_path, "a")
    assert contract.read_text() == "<p>Artikel 1</p>"


def test_the_overview_leaves_a_contract_called_overview_its_page(tmp_path):
    page = write(example_review(), tmp_path, "overview")["html"]
    assert write_overview({"overview": example_review()}, {}, tmp_path) != page


def test_an_overview_of_failures_alone(tmp_path):
    assert "heeft een slot" in write_overview({}, {"b\udce9.pdf": "heeft een slot"}, tmp_path).read_text("utf-8")


def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "out").touch()
    with pytest.raises(ClausuleError, match=r"a\.json cannot be written"):
        write(example_review(), tmp_path / "out")
