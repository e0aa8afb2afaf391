"""Input past a limit is refused quickly, in little memory; input within it takes linear time."""

import shutil
import subprocess
import sys
import time
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pypdfium2
import pytest
import xlsxwriter

import clausule
from clausule.documents import limits
from clausule.documents.blocks import Block, Document
from clausule.documents.reading import read_document

CAPPED_READER = """
import pathlib, resource, sys
from clausule import ClausuleError
from clausule.documents import reading, tables
resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (15, 15))
for path in map(pathlib.Path, sys.argv[1:]):
    try:
        tables.read_tables(path, ["text"]) if path.suffix in tables.SUFFIXES else reading.read_document(path)
    except ClausuleError as error:
        print(error)
"""


def write_sparse(path, size):
    with path.open("wb") as file:
        file.truncate(size)


def write_archive(path, part, size):
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive, archive.open(part, "w") as file:
        for _ in range(size // 10**7 + 1):
            file.write(b" " * 10**7)


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_files_past_a_limit_are_refused_under_a_cap_on_memory_and_time(tmp_path):
    write_sparse(tmp_path / "large.pdf", limits.MAX_FILE_BYTES + 1)
    write_sparse(tmp_path / "large.csv", limits.MAX_TABLE_BYTES + 1)
    write_archive(tmp_path / "packed.docx", "word/document.xml", limits.MAX_UNPACKED_BYTES)
    write_archive(tmp_path / "packed.xlsx", "xl/worksheets/sheet1.xml", limits.MAX_UNPACKED_SHEET_BYTES)
    with xlsxwriter.Workbook(tmp_path / "stray.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, "text")
        sheet.write(1_048_575, 16_383, "x")
    pdf = pypdfium2.PdfDocument.new()
    for _ in range(limits.MAX_PAGES + 1):
        pdf.new_page(100, 100)
    pdf.save(tmp_path / "pages.pdf")
    (tmp_path / "line.txt").write_text("woord " * 10**7)
    (tmp_path / "lines.txt").write_text("Een zin.\n\n" * 5 * 10**6)
    (tmp_path / "lines.html").write_text("<p>Een zin.</p>" * 5 * 10**6)
    (tmp_path / "lines.md").write_text("- Een zin.\n" * 5 * 10**6)
    (tmp_path / "cell.csv").write_text("text\n" + "a" * (limits.MAX_CELL_CHARACTERS + 1))
    files = sorted(tmp_path.iterdir())
    result = subprocess.run([sys.executable, "-c", CAPPED_READER, *files], capture_output=True, text=True)
    messages = result.stdout.splitlines()
    assert len(messages) == len(files), result
    for file, message in zip(files, messages, strict=True):
        assert file.name in message
        assert "limit" in message


UNITS = ["a ", "1.", "1 ", "(", "[", "<a ", "_", ". ", "*", "| ", "bijlage 1 ", "binnen 1 ", "art. 1, ", "-", "A"]


def seconds(job, size):
    started = time.process_time()
    job(size)
    return time.process_time() - started


@pytest.mark.parametrize("unit", UNITS)
def test_a_long_line_is_read_and_reviewed_in_linear_time(starter_project, tmp_path, unit):
    reviewer = clausule.load(starter_project / "data/06_models/classifier").reviewer("controller", "nl")
    sample = read_document(starter_project / "data/01_raw/contracts/voorbeeld.docx")

    def job(size):
        line = f"De verwerker {unit * (size // len(unit))} van de"
        for name in ("a.txt", "a.md", "a.html"):
            (tmp_path / name).write_text(f"Kop\n\n{line}")
            read_document(tmp_path / name)
        assert reviewer.review(Document(sample.path, "text", [*sample.blocks, Block(line)])).clauses

    job(100)
    assert seconds(job, 24_000) < 16 * seconds(job, 3_000) + 0.5


def test_a_classifier_with_a_pickle_is_refused_unopened(starter_project, tmp_path):
    class Payload:
        def __reduce__(self):
            return open, (str(tmp_path / "opened"), "w")

    folder = shutil.copytree(starter_project / "data/06_models/classifier", tmp_path / "classifier")
    np.savez(folder / "combiner.npz", weights=np.array([Payload()]))
    with pytest.raises(clausule.ClausuleError, match="damaged"):
        clausule.load(folder)
    assert not (tmp_path / "opened").exists()
