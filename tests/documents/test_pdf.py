import random
import shutil

import pypdfium2 as pdfium
import pytest
from pypdf import PdfReader, PdfWriter
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph, Table

from clausule.documents.blocks import Mark
from clausule.documents.pdf import reader
from clausule.documents.pdf.marker import mark_pdf
from clausule.documents.pdf.reader import read_pdf
from clausule.errors import ClausuleError

WORDS = "de leverancier bewaart alle bestanden van een klant zorgvuldig binnen zijn eigen beveiligde omgeving en meldt"
SENTENCE = "De leverancier meldt elke storing binnen twee dagen aan de klant."
needs_tesseract = pytest.mark.skipif(shutil.which("tesseract") is None, reason="Tesseract is not installed")


def clauses(count):
    rng = random.Random(4)
    bodies = (" ".join(rng.choices(WORDS.split(), k=rng.randint(8, 70))) for _ in range(count))
    return [f"{index // 9 + 1}.{index % 9 + 1} {body.capitalize()}." for index, body in enumerate(bodies)]


def typeset(path, story, columns=1):
    def furniture(canvas, document):
        canvas.drawString(66, 800, "Afspraken over hosting")
        canvas.drawString(400, 30, f"Kenmerk 12, blad {document.page}")

    width = 480 / columns
    frames = [Frame(60 + width * index, 70, width - 10, 700) for index in range(columns)]
    BaseDocTemplate(str(path), pageTemplates=[PageTemplate(frames=frames, onPage=furniture)]).build(story)
    return path


def draw(path, *pages, **options):
    """A page is a function of the canvas, or a list of lines."""
    canvas = Canvas(str(path), **options)
    for page in pages:
        if callable(page):
            page(canvas)
        else:
            for index, line in enumerate(page):
                canvas.drawString(70, 740 - 14 * index, line)
        canvas.showPage()
    canvas.save()
    return path


def content(path):
    return [block.text for block in read_pdf(path).blocks if not block.noise]


def highlights(path):
    return [(n, a.get_object()) for n, page in enumerate(PdfReader(path).pages) for a in page.get("/Annots", [])]


def text_under(path, number, annotation):
    text = pdfium.PdfDocument(path)[number].get_textpage()
    points = [float(value) for value in annotation["/QuadPoints"]]
    quads = [(points[i : i + 8 : 2], points[i + 1 : i + 8 : 2]) for i in range(0, len(points), 8)]
    return "".join(text.get_text_bounded(min(x) + 1, min(y) + 2, max(x) - 1, max(y) - 2) for x, y in quads)


def scan_of(path, angle=0):
    image = pdfium.PdfDocument(path)[0].render(scale=2.5, grayscale=True).to_pil().rotate(angle, fillcolor=255)
    return lambda canvas: canvas.drawImage(ImageReader(image), 0, 0, 595, 842)


@pytest.mark.parametrize("columns", [1, 2])
@pytest.mark.parametrize(("alignment", "space", "indent"), [(0, 6, 0), (4, 0, 0), (0, 0, 28), (4, 6, 28)])
def test_paragraphs_survive_wrapping_columns_and_page_breaks(tmp_path, columns, alignment, space, indent):
    texts = clauses(45)
    style = ParagraphStyle("clause", alignment=alignment, spaceAfter=space, leftIndent=indent)
    parts = [text.split(" ", 1) if indent else (None, text) for text in texts]
    path = typeset(tmp_path / "a.pdf", [Paragraph(body, style, number) for number, body in parts], columns)
    blocks = read_pdf(path).blocks
    assert [block.text for block in blocks if not block.noise] == texts
    furniture = [block.text for block in blocks if block.noise == "page furniture"]
    assert furniture[:3] == ["Afspraken over hosting", "Kenmerk 12, blad 1", "Afspraken over hosting"]


@pytest.mark.parametrize("rules", ["GRID", "LINEBELOW", None])
@pytest.mark.parametrize("position", ["TOP", "MIDDLE"])
def test_table_rows_join_their_wrapped_cells(tmp_path, rules, position):
    rows = [["Partij", "Taak", "Land"], ["Wolk B.V.", SENTENCE, "Ierland"], ["Post B.V.", "", "Spanje"]]
    style = [("VALIGN", (0, 0), (-1, -1), position)] + ([(rules, (0, 0), (-1, -1), 0.5, "black")] if rules else [])
    table = Table([[Paragraph(cell) for cell in row] for row in rows], colWidths=[110, 190, 90], style=style)
    path = typeset(tmp_path / "a.pdf", [Paragraph(clauses(1)[0]), table, Paragraph(clauses(2)[1])])
    assert content(path)[2:-2] == [" | ".join(filter(None, row)) for row in rows]


@pytest.mark.parametrize(
    ("end", "start", "joined"),
    [
        ("lever-", "ancier", "leverancier"),
        ("in-", "en uitvoer", "in- en uitvoer"),
        ("e-", "mail", "e-mail"),
        ("ICT-", "dienst", "ICT-dienst"),
        ("artikel", "7.2 van de wet", "artikel 7.2 van de wet"),
        ("dertig", "(30) dagen", "dertig (30) dagen"),
    ],
)
def test_line_ends(tmp_path, end, start, joined):
    opening = f"{SENTENCE} Dat geldt ook voor"
    assert content(draw(tmp_path / "a.pdf", [f"{opening} {end}", f"{start}."])) == [f"{opening} {joined}."]


def test_a_footnote_comes_after_the_paragraph_it_interrupts(tmp_path):
    opening = f"{SENTENCE} Dat geldt ook voor"

    def first(canvas):
        line = canvas.beginText(70, 130)
        line.textOut(opening)
        line.setFont("Helvetica", 7)
        line.setRise(4)
        line.textOut("1")
        line.setRise(0)
        canvas.drawText(line)
        canvas.line(70, 110, 214, 110)
        canvas.setFont("Helvetica", 9)
        canvas.drawString(70, 95, "1 Zie de handleiding.")

    path = draw(tmp_path / "a.pdf", first, ["onderhoud."])
    assert content(path) == [f"{opening} onderhoud.", "1 Zie de handleiding."]


def test_line_numbers_and_watermarks_are_furniture(tmp_path):
    def page(canvas):
        for index in range(12):
            canvas.drawRightString(50, 700 - 14 * index, str(index + 1))
            canvas.drawString(70, 700 - 14 * index, WORDS[:69])
        canvas.rotate(45)
        canvas.drawString(550, 300, "CONCEPT")

    blocks = read_pdf(draw(tmp_path / "a.pdf", page)).blocks
    assert [block.text for block in blocks if not block.noise] == [" ".join([WORDS[:69]] * 12)]
    assert [block.text for block in blocks if block.noise] == ["1 2 3 4 5 6 7 8 9 10 11 12", "CONCEPT"]


def test_spaces_follow_what_the_page_shows(tmp_path):
    def page(canvas):
        x = 70
        for piece, gap in [("De", 3.3), ("le ", -3.3), ("verancier", 3.3), ("meldt.", 0)]:
            canvas.drawString(x, 700, piece)
            x += canvas.stringWidth(piece) + gap

    assert content(draw(tmp_path / "a.pdf", page)) == ["De leverancier meldt."]


def test_struck_out_text_is_set_apart(tmp_path):
    def page(canvas):
        canvas.drawString(70, 700, "Melden binnen 7224 uur.")
        start, end, last = (70 + canvas.stringWidth(f"Melden binnen {digits}") for digits in ("", "72", "7224"))
        canvas.line(start, 703.5, end, 703.5)
        canvas.line(end, 698.5, last, 698.5)

    blocks = read_pdf(draw(tmp_path / "a.pdf", page)).blocks
    assert [(block.text, block.noise) for block in blocks] == [("Melden binnen 24 uur.", ""), ("72", "struck out")]


def test_filled_form_fields_are_read(tmp_path):
    def page(canvas):
        canvas.drawString(70, 700, "Termijn:")
        canvas.acroForm.textfield(value="48 uur", x=115, y=694, height=18, width=80, borderWidth=0)

    assert "48 uur" in " ".join(content(draw(tmp_path / "a.pdf", page)))


@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_a_mark_lies_on_its_words_on_a_turned_page(tmp_path, angle):
    def page(canvas):
        canvas.translate(300, 400)
        canvas.rotate(angle)
        canvas.drawString(-180, 0, SENTENCE)

    writer = PdfWriter(clone_from=draw(tmp_path / "drawn.pdf", page))
    writer.pages[0].rotate(angle)
    writer.write(tmp_path / "a.pdf")
    document = read_pdf(tmp_path / "a.pdf")
    assert [block.text for block in document.blocks] == [SENTENCE]
    mark_pdf(document, [Mark(0, 26, 33, "red")], tmp_path / "b.pdf")
    assert [text_under(tmp_path / "b.pdf", *found).strip() for found in highlights(tmp_path / "b.pdf")] == ["storing"]


def test_marks_lie_on_any_range_and_leave_the_rest_unchanged(tmp_path):
    path = typeset(tmp_path / "a.pdf", [Paragraph(text) for text in clauses(45)], columns=2)
    original, document, rng = path.read_bytes(), read_pdf(path), random.Random(2)
    marks = [
        Mark(index, rng.randrange(10), rng.randrange(15, len(block.text)), "green", f"Één → {index}")
        for index, block in enumerate(document.blocks)
        if not block.noise
    ]
    mark_pdf(document, marks, tmp_path / "b.pdf")
    found = highlights(tmp_path / "b.pdf")
    covered = "".join(text_under(tmp_path / "b.pdf", *each) for each in found)
    expected = "".join(document.blocks[mark.block].text[mark.start : mark.end] for mark in marks)
    assert "".join(covered.split()) == "".join(expected.split())
    assert [a["/Contents"] for _, a in found if a["/Contents"]] == [mark.note for mark in marks]
    assert {(a["/Subtype"], a["/T"], "/AP" in a) for _, a in found} == {("/Highlight", "clausule", True)}
    assert (tmp_path / "b.pdf").read_bytes().startswith(original)
    with pytest.raises(ClausuleError, match="would replace"):
        mark_pdf(document, marks, path)
    assert path.read_bytes() == original


def test_a_file_with_an_index_stream_gives_a_valid_copy(tmp_path):
    writer = PdfWriter(draw(tmp_path / "drawn.pdf", [SENTENCE]), incremental=True)
    writer.add_metadata({"/Title": "Afspraken"})
    writer.write(tmp_path / "a.pdf")
    assert b"/XRef" in (tmp_path / "a.pdf").read_bytes()
    mark_pdf(read_pdf(tmp_path / "a.pdf"), [Mark(0, 0, 2, "blue")], tmp_path / "b.pdf")
    copy = PdfReader(tmp_path / "b.pdf", strict=True)
    assert (copy.metadata.title, len(copy.pages[0]["/Annots"])) == ("Afspraken", 1)


def test_an_owner_password_is_no_obstacle(tmp_path):
    path = draw(tmp_path / "a.pdf", [SENTENCE], encrypt=StandardEncryption("", "geheim", canModify=0))
    mark_pdf(read_pdf(path), [Mark(0, 0, 2, note="Let op")], tmp_path / "b.pdf")
    assert content(tmp_path / "b.pdf") == [SENTENCE]
    assert [annotation["/Contents"] for _, annotation in highlights(tmp_path / "b.pdf")] == ["Let op"]


def test_refusals_name_the_file_and_the_cause(tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "MAX_PAGES", 2)
    draw(tmp_path / "locked.pdf", [SENTENCE], encrypt="geheim")
    (tmp_path / "cut.pdf").write_bytes(draw(tmp_path / "long.pdf", [], [], []).read_bytes()[:200])
    for name, cause in [("locked", "is encrypted"), ("cut", "is damaged"), ("long", "has 3 pages"), ("no", "cannot")]:
        with pytest.raises(ClausuleError, match=f"{name}.pdf {cause}"):
            read_pdf(tmp_path / f"{name}.pdf")


@needs_tesseract
@pytest.mark.parametrize("angle", [1, 180])
def test_a_scan_among_text_pages_is_read_and_marked(tmp_path, angle):
    lines = [f"{SENTENCE} Dat geldt ook voor", "onderhoud aan de systemen."]
    scan = scan_of(draw(tmp_path / "source.pdf", lines), angle)
    document = read_pdf(draw(tmp_path / "a.pdf", ["Afspraken."], scan, []))
    assert [block.text for block in document.blocks] == ["Afspraken.", " ".join(lines)]
    assert (document.scanned_pages, document.unread_pages) == ([2], [])
    mark_pdf(document, [Mark(1, 0, 14, "yellow")], tmp_path / "b.pdf")
    [(number, annotation)] = highlights(tmp_path / "b.pdf")
    expected = [70, 737, 146, 750] if angle == 1 else [449, 92, 525, 105]
    assert (number, [float(value) for value in annotation["/Rect"]]) == (1, pytest.approx(expected, abs=8))


@needs_tesseract
def test_a_picture_without_words_is_listed_as_unread(tmp_path):
    picture = scan_of(draw(tmp_path / "source.pdf", lambda canvas: canvas.rect(100, 300, 300, 300, fill=1)))
    assert read_pdf(draw(tmp_path / "a.pdf", [SENTENCE], picture)).unread_pages == [2]


def test_without_tesseract_the_message_says_what_to_install(tmp_path, monkeypatch):
    path = draw(tmp_path / "a.pdf", scan_of(draw(tmp_path / "source.pdf", [SENTENCE])))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ClausuleError, match=r"a\.pdf has scanned pages.*apt install tesseract-ocr tesseract-ocr-nld"):
        read_pdf(path)


@needs_tesseract
def test_without_dutch_data_the_message_says_what_to_install(tmp_path, monkeypatch):
    path = draw(tmp_path / "a.pdf", scan_of(draw(tmp_path / "source.pdf", [SENTENCE])))
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    with pytest.raises(ClausuleError, match="lacks its Dutch data"):
        read_pdf(path)


def test_white_boxes_behind_lines_are_no_table(tmp_path):
    lines = [f"{SENTENCE} Dat geldt ook voor"] * 2 + ["andere fouten."]

    def page(canvas):
        for index, line in enumerate(lines):
            canvas.setFillGray(1)
            canvas.rect(70, 737 - 14 * index, 470 if index < 2 else 90, 14, stroke=0, fill=1)
            canvas.setFillGray(0)
            canvas.drawString(71, 740 - 14 * index, line)

    assert content(draw(tmp_path / "a.pdf", page)) == [" ".join(lines)]


def test_line_numbers_are_found_under_the_title_of_a_bill(tmp_path):
    def page(unnumbered):
        def write(canvas):
            for index, line in enumerate(random.Random(unnumbered).sample(WORDS.split(), 12)):
                canvas.drawString(90, 640 - 14 * index, f"{line} {SENTENCE}")
                if index >= unnumbered:
                    canvas.drawRightString(70, 640 - 14 * index, str(index - unnumbered + 1))

        return write

    assert not any(map(str.isdigit, "".join(content(draw(tmp_path / "a.pdf", page(6), page(0))))))
