"""`clausule review`, from files to verdicts, with a real classifier trained on the starter corpus."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import docx
import openpyxl
import pytest
from click.testing import CliRunner
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer

import clausule
from clausule.cli import main
from clausule.documents.folders import output_stems
from clausule.documents.reading import read_document
from clausule.learning.labelled import extract_clauses, read_labelled_lines, records_of, tidy_lines
from clausule.learning.settings import LabelSettings
from tests.support import SAMPLE


@pytest.fixture(scope="module")
def model(starter_project):
    return starter_project / "data/06_models/classifier"


@pytest.fixture
def review(model, tmp_path):
    def run(*arguments):
        options = ["--model", str(model), "--out", str(tmp_path / "out")]
        return CliRunner().invoke(main, ["review", *options, *map(str, arguments)], catch_exceptions=False)

    return run


def written(tmp_path, stem):
    return json.loads((tmp_path / "out" / f"{stem}.json").read_text(encoding="utf-8"))


def sample_lines():
    """Without the annex's table, which plain paragraphs cannot hold."""
    return [block.text for block in read_document(SAMPLE).blocks if " | " not in block.text]


def test_a_whole_run_ends_with_the_review_of_the_sample_and_logs_none_of_it(starter_project):
    log = (starter_project / "log.txt").read_text()
    assert Path(log.splitlines()[-1].split("Open ")[1]).is_file()
    assert not [line for line in sample_lines() if len(line) > 30 and line[5:30] in log]


def test_the_sample_gets_the_verdicts_of_each_side(review, tmp_path):
    before = SAMPLE.read_bytes()
    assert review(SAMPLE).exit_code == 0
    assert SAMPLE.read_bytes() == before
    assert {"voorbeeld.html", "voorbeeld.xlsx", "voorbeeld.marked.docx"} < {
        p.name for p in (tmp_path / "out").iterdir()
    }
    result = written(tmp_path, "voorbeeld")
    clauses = {clause["number"]: clause for clause in result["clauses"]}
    assert clauses["4.1"]["label"] == "datalek-72uur"
    assert {clauses[number]["verdict"] for number in ("4.1", "4.3", "8.1", "8.2", "9.1")} <= {"alert", "not_ok"}
    assert clauses["2.2"]["verdict"] == "ok"
    assert "geheimhouding" in clauses["2.2"]["words"]
    assert {"missing_annex", "placeholder"} <= {alert["kind"] for alert in result["alerts"]}
    assert result["missing"]
    assert "taalmodel" in " ".join(result["notices"])
    unsure = [clause for clause in result["clauses"] if clause["unsure"]]
    assert unsure
    assert all(clause["verdict"] != "ok" and clause["runners_up"] for clause in unsure)

    review(SAMPLE, "--playbook", "processor")
    for_processor = {clause["number"]: clause["verdict"] for clause in written(tmp_path, "voorbeeld")["clauses"]}
    assert for_processor["8.1"] == "ok"


def test_docx_pdf_and_text_get_the_same_verdicts(review, tmp_path):
    folder, lines, word = tmp_path / "in", sample_lines(), docx.Document()
    folder.mkdir()
    (folder / "één.txt").write_bytes("\r\n".join(lines).encode("cp1252"))
    for line in lines:
        word.add_paragraph(line)
    word.save(folder / "één.docx")
    style = getSampleStyleSheet()["Normal"]
    SimpleDocTemplate(str(folder / "één.PDF")).build(
        [x for line in lines for x in (Paragraph(line, style), Spacer(1, 8))]
    )

    assert review(folder).exit_code == 0
    keys = ("text", "number", "label", "confidence", "verdict")
    text, *others = (
        [[clause[key] for key in keys] for clause in written(tmp_path, f"één-{suffix}")["clauses"]]
        for suffix in ("txt", "docx", "pdf")
    )
    assert len(text) > 20
    assert others == [text, text]


def test_bad_files_are_named_and_the_rest_is_done(review, tmp_path):
    folder = tmp_path / "in"
    folder.mkdir()
    shutil.copy(SAMPLE, folder / "zaak.docx")
    bad = {"broken.docx": b"no zip", "broken.pdf": b"%PDF-1.4", "empty.txt": b"", "old.doc": b"old"}
    for name, content in (bad | {"~$zaak.docx": b"lock"}).items():
        (folder / name).write_bytes(content)
    result = review(folder, tmp_path / "absent.docx")
    assert result.exit_code == 1
    assert len(result.stderr.splitlines()) == len(bad) + 1
    assert all(name in result.stderr for name in [*bad, "absent.docx"])
    assert written(tmp_path, "zaak")["clauses"]
    assert "broken.pdf" in (tmp_path / "out/overview.html").read_text(encoding="utf-8")


def test_earlier_reviews_inside_the_folder_are_not_reviewed(review, tmp_path):
    shutil.copy(SAMPLE, tmp_path)
    assert [review(tmp_path).exit_code for _ in range(2)] == [0, 0]
    assert [path.name for path in (tmp_path / "out").glob("*.json")] == ["voorbeeld.json"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("The processor shall notify the controller of a personal data breach without undue delay.", "language"),
        ("De huurder betaalt de huur op de eerste dag van de maand en houdt de tuin van de woning bij.", "not seem"),
    ],
)
def test_other_texts_get_no_verdicts(review, tmp_path, text, reason):
    (tmp_path / "other.txt").write_text("\n".join(f"{number}. {text}" for number in range(1, 20)))
    review(tmp_path / "other.txt", "--language", "en")
    result = written(tmp_path, "other")
    assert reason in result["not_reviewed"]
    assert not result["missing"]
    assert {clause["verdict"] for clause in result["clauses"]} == {""}


def test_the_spreadsheet_trains_on_confirmed_labels_with_the_records_of_the_review(model, tmp_path):
    classifier = clausule.load(model)
    reviewed = classifier.review(SAMPLE, out=tmp_path)
    book = openpyxl.load_workbook(tmp_path / "voorbeeld.xlsx")
    rows = list(book.worksheets[0].iter_rows())
    header = next(position for position, row in enumerate(rows) if "confirmed" in [cell.value for cell in row])
    names = [cell.value for cell in rows[header]]
    chosen = reviewed.clauses[5:9]
    for clause in chosen:
        rows[header + 1 + clause.block][names.index("confirmed")].value = "ja"
    book.save(tmp_path / "voorbeeld.xlsx")

    clauses, _ = extract_clauses(tidy_lines(read_labelled_lines(tmp_path / "voorbeeld.xlsx"), LabelSettings()))
    assert clauses["label"].tolist() == [clause.label for clause in chosen]
    again = classifier.predict_proba(records_of(clauses)).max(axis=1)
    assert again.tolist() == pytest.approx([clause.confidence for clause in chosen])


def test_without_a_model_or_with_a_playbook_that_does_not_fit(review, trained_project, tmp_path):
    assert "make run" in review(SAMPLE, "--model", tmp_path).stderr
    refused = review(SAMPLE, "--model", trained_project / "data/06_models/classifier")
    assert refused.exit_code == 1
    assert "class" in refused.stderr
    assert not (tmp_path / "out").exists()


def test_reviewing_imports_no_training_library(model, tmp_path):
    program = """
import sys, clausule
clausule.load(sys.argv[1]).review(sys.argv[2], out=".")
print(sorted({"torch", "fastai", "kedro", "sklearn", "pandas", "transformers", "matplotlib"} & set(sys.modules)))
"""
    command = [sys.executable, "-c", program, model, SAMPLE]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout == "[]\n"


def test_files_with_one_stem_get_names_of_their_own():
    files = map(Path, ["a.docx", "A.pdf", "sub/a.docx", "a-docx.txt", "b.md"])
    assert output_stems(list(files)) == ["a-docx-2", "A-pdf", "a-docx-3", "a-docx", "b"]


def test_a_users_own_json_is_not_overwritten(review, tmp_path):
    assert review(SAMPLE).exit_code == review(SAMPLE).exit_code == 0
    (tmp_path / "out/voorbeeld.json").write_text('{"mine": 1}')
    assert "would be overwritten" in review(SAMPLE).output
    assert written(tmp_path, "voorbeeld") == {"mine": 1}
