import json
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from itertools import pairwise

import docx
import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph

from clausule.cli import main
from clausule.documents.blocks import Block, Document
from clausule.regulations.dictionary import Dictionary
from clausule.regulations.highlighting import highlight
from clausule.regulations.highlighting.finding import find_highlights
from tests.documents.test_pdf import draw, highlights, needs_tesseract, scan_of, text_under, typeset
from tests.documents.word_files import paragraph, run, write_docx

LAW = [
    "1. A laptop must not contain cadmium.",
    "2. A seller is liable to a fine of $5,000 per day.",
    "3. This Act takes effect on July 1, 2031.",
]
EXPECTED = [
    ("keyword", "laptop"),
    ("chemical", "cadmium"),
    ("penalty", "$5,000 per day"),
    ("effective_date", "July 1, 2031"),
]
FILLER = "every seller in the region keeps a record of each order and shows it to an officer who asks for one"
SENTENCES = {
    ("keyword", "portable laptops"): "It covers {} too.",
    ("chemical", "1,2-dichloroethane"): "It bans {} too.",
    ("penalty", "five thousand dollars for each day"): "The fine is {} at most.",
    ("effective_date", "1 March 2031"): "This rule shall apply from {} onwards.",
}


@pytest.fixture
def keywords(tmp_path):
    path = tmp_path / "keywords.txt"
    path.write_text("laptop\nportable laptop\n")
    return path


def command(*arguments):
    return CliRunner().invoke(main, ["highlight", *map(str, arguments)])


def listed(path):
    return [(each["kind"], each["text"]) for each in json.loads(path.read_text())["highlights"]]


def random_law(rng):
    planted = rng.choices(list(SENTENCES), k=60)
    texts = [
        f"{' '.join(rng.choices(FILLER.split(), k=rng.randint(3, 60))).capitalize()}. {SENTENCES[each].format(each[1])}"
        for each in planted
    ]
    return texts, planted


@pytest.mark.parametrize("seed", range(4))
def test_pdf_highlights_lie_on_the_words_they_name(tmp_path, keywords, seed):
    texts, planted = random_law(random.Random(seed))
    style = ParagraphStyle("law", alignment=4 * (seed % 2), spaceAfter=6)
    path = typeset(tmp_path / "law.pdf", [Paragraph(text, style) for text in texts], columns=1 + seed // 2)
    result = highlight(path, keywords=keywords, out=tmp_path / "out")
    assert [(each.kind, each.text) for each in result.highlights] == planted

    copy, under, colours = result.written["marked"], Counter(), set()
    for page, annotation in highlights(copy):
        under.update("".join(text_under(copy, page, annotation).split()))
        if annotation.get("/Contents"):
            colours.add((annotation["/Contents"], tuple(annotation["/C"])))
    assert under == Counter("".join(text.replace(" ", "") for _, text in planted))
    assert len(colours) == len({colour for _, colour in colours}) == 4
    noted = sorted((page + 1, each["/Contents"]) for page, each in highlights(copy) if each.get("/Contents"))
    assert noted == sorted((each.page, each.kind.replace("_", " ")) for each in result.highlights)
    assert copy.read_bytes().startswith(path.read_bytes())


@pytest.mark.parametrize("seed", range(4))
def test_word_highlights_lie_on_the_words_they_name(tmp_path, keywords, seed):
    rng = random.Random(seed)
    texts, planted = random_law(rng)

    def in_runs(text):
        cuts = [0, *sorted(rng.sample(range(1, len(text)), 12)), len(text)]
        return "".join(run(text[a:b], rng.choice(["", "<w:b/>"])) for a, b in pairwise(cuts))

    path = write_docx(tmp_path / "law.docx", *(paragraph(in_runs(text)) for text in texts))
    paragraphs = docx.Document(highlight(path, keywords=keywords, out=tmp_path / "out").written["marked"]).paragraphs
    assert [each.text for each in paragraphs] == texts
    colours = set()
    for each, (kind, text) in zip(paragraphs, planted, strict=True):
        marked = [part for part in each.runs if part.font.highlight_color]
        assert "".join(part.text for part in marked) == text
        colours |= {(kind, part.font.highlight_color) for part in marked}
    assert len(colours) == len({colour for _, colour in colours}) == 4


@needs_tesseract
def test_a_scan_is_marked_where_its_original_is(tmp_path, keywords):
    original = draw(tmp_path / "original.pdf", LAW)
    result = highlight(draw(tmp_path / "scan.pdf", scan_of(original)), keywords=keywords, out=tmp_path / "out")
    under = [text_under(original, page, each).strip(" .") for page, each in highlights(result.written["marked"])]
    assert sorted(under) == sorted(text for _, text in EXPECTED)
    assert result.notices[0] in result.written["summary"].read_text()


def test_other_formats_get_a_page_in_which_text_stays_text(tmp_path, keywords):
    lines = [*LAW, "4. <script>alert(1)</script> is no markup."]
    (tmp_path / "law.txt").write_text("\n".join(lines))
    assert command(tmp_path / "law.txt", "--keywords", keywords, "--out", tmp_path / "out").exit_code == 0
    assert listed(tmp_path / "out" / "law.json") == EXPECTED
    page = BeautifulSoup((tmp_path / "out" / "law.marked.html").read_text(), "lxml")
    assert [each.text for each in page.select("main p")] == lines
    assert [each.text for each in page.select("main mark")] == [text for _, text in EXPECTED]


def test_the_summary_gives_each_page_and_leaves_out_struck_text(tmp_path, keywords):
    new_page = "<w:r><w:lastRenderedPageBreak/></w:r>"
    body = run(LAW[0]) + run(" Nor mercury.", "<w:strike/>") + new_page + run(" Nor benzene.")
    result = highlight(write_docx(tmp_path / "law.docx", paragraph(body)), keywords=keywords, out=tmp_path / "out")
    rows = BeautifulSoup(result.written["summary"].read_text(), "lxml").select("tr:has(td)")
    assert [(row.td.text, row.mark.text) for row in rows] == [("1", "laptop"), ("1", "cadmium"), ("2", "benzene")]


def test_a_bad_file_does_not_stop_a_folder(tmp_path, keywords):
    (tmp_path / "a.pdf").write_text("no PDF")
    draw(tmp_path / "law.PDF", LAW)
    (tmp_path / "law.txt").write_text("\n".join(LAW))
    for _ in range(2):  # the second run must not read the output of the first
        result = command(tmp_path, "--keywords", keywords, "--out", tmp_path / "out")
        assert result.exit_code == 1
        assert result.stderr.count("Error:") == 1
        assert "a.pdf" in result.stderr
    assert {path.name: listed(path) for path in (tmp_path / "out").glob("*.json")} == {
        "law-pdf.json": EXPECTED,
        "law-txt.json": EXPECTED,
    }


def test_nothing_of_the_user_is_overwritten(tmp_path):
    page = tmp_path / "law.html"
    page.write_text(original := f"<p>{LAW[0]}</p>")
    for source in (page, draw(tmp_path / "law.pdf", LAW)):
        assert "--out" in command(source, "--out", tmp_path).stderr
    assert page.read_text() == original

    copy = highlight(tmp_path / "law.pdf", out=tmp_path / "out").written["marked"]
    shutil.copy(tmp_path / "law.pdf", copy)
    assert highlight(tmp_path / "law.pdf", out=tmp_path / "out").written["marked"].name == "law.marked (2).pdf"


def test_it_runs_on_the_light_install(tmp_path):
    script = (
        "import sys; from clausule.cli import main; main(sys.argv[1:], standalone_mode=False);"
        "print(sorted({'pandas', 'sklearn', 'torch', 'kedro', 'pyarrow', 'matplotlib'} & set(sys.modules)))"
    )
    arguments = ["highlight", draw(tmp_path / "law.pdf", LAW), "--out", tmp_path / "out"]
    output = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, check=True)
    assert output.stdout.splitlines()[-1] == "[]"


@pytest.mark.parametrize(
    "unit", ["1,", "(", "one ", "chloro", "methyl ", "lead-", "prison ", "$1 is the sum. ", "effective the "]
)
def test_time_is_linear_on_a_long_line(tmp_path, unit):
    def seconds(size):
        document = Document(tmp_path, "text", [Block(unit * (size // len(unit)))])
        start = time.process_time()
        find_highlights(document, Dictionary(["laptop"]))
        return time.process_time() - start

    assert seconds(16_000) < 20 * seconds(2_000) + 0.1
