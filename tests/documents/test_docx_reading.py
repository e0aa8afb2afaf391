import pytest

from clausule.documents import limits
from clausule.documents.reading import read_document
from clausule.errors import ClausuleError
from tests.documents.word_files import definition, item, level, numbered_list, paragraph, run, table, write_docx

ARTICLES = definition(
    0, level(0, "decimal", "Artikel %1"), level(1, "decimal", "%1.%2"), level(2, "lowerLetter", "(%3)")
)


@pytest.fixture
def read(tmp_path):
    def texts(*body, **parts):
        blocks = read_document(write_docx(tmp_path / "a.docx", *body, **parts)).blocks
        return [(block.text, block.noise) if block.noise else block.text for block in blocks]

    return texts


def test_levels_restart_under_a_new_parent(read):
    body = [item("X", 1, depth) for depth in (0, 1, 2, 2, 1, 2, 0, 1)]
    labels = ["Artikel 1", "1.1", "(a)", "(b)", "1.2", "(a)", "Artikel 2", "2.1"]
    assert read(*body, numbering=ARTICLES + numbered_list(1, 0)) == [f"{label} X" for label in labels]


def test_lists_count_on_unless_their_start_is_overridden(read):
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'
    roman = f'<w:lvlOverride w:ilvl="0">{level(0, "upperRoman", "%1.")}</w:lvlOverride>'
    numbering = ARTICLES + numbered_list(1, 0) + numbered_list(2, 0) + numbered_list(3, 0, restart)
    texts = read(*(item("X", each) for each in (1, 2, 3, 3, 4, 0)), numbering=numbering + numbered_list(4, 0, roman))
    assert texts == ["Artikel 1 X", "Artikel 2 X", "Artikel 7 X", "Artikel 8 X", "IX. X", "X"]


def test_legal_numbers_and_levels_that_never_restart(read):
    inner = level(1, "decimal", "%1.%2", '<w:lvlRestart w:val="0"/><w:isLgl/>')
    numbering = definition(0, level(0, "upperRoman", "%1."), inner) + numbered_list(1, 0)
    assert read(*(item("X", 1, n) for n in (0, 1, 0, 1)), numbering=numbering) == ["I. X", "1.1 X", "II. X", "2.2 X"]


def test_numbers_come_through_styles(read):
    styles = (
        '<w:style w:styleId="Kop"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
        '<w:style w:styleId="Lid"><w:basedOn w:val="Kop"/></w:style>'
    )
    levels = level(0, "decimal", "%1."), level(1, "decimal", "%1.%2", '<w:pStyle w:val="Lid"/>')
    body = paragraph("Duur", '<w:pStyle w:val="Kop"/>'), paragraph("Een jaar.", '<w:pStyle w:val="Lid"/>')
    numbering = definition(0, *levels) + numbered_list(1, 0)
    assert read(*body, styles=styles, numbering=numbering) == ["1. Duur", "1.1 Een jaar."]


def test_tracked_changes_are_accepted(read):
    removed = '<w:numPr><w:numId w:val="1"/></w:numPr><w:rPr><w:del/></w:rPr>'
    deletion = "<w:del><w:r><w:delText>24</w:delText></w:r></w:del>"
    body = [
        paragraph(deletion, removed),
        item(run("Binnen ") + deletion + f"<w:ins>{run('72')}</w:ins>" + run(" uur.")),
        paragraph("Eerste helft, ", "<w:rPr><w:del/></w:rPr>"),
        item(f"<w:moveFrom>{run('weg')}</w:moveFrom><w:moveTo>{run('tweede helft.')}</w:moveTo>"),
        f"<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>{paragraph('Weg')}</w:tc></w:tr></w:tbl>",
    ]
    expected = ["Artikel 1 Binnen 72 uur.", "Artikel 2 Eerste helft, tweede helft."]
    assert read(*body, numbering=ARTICLES + numbered_list(1, 0)) == expected


def test_controls_links_and_fields_show_their_text(read):
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{k}"/></w:r>' for k in ("begin", "separate", "end"))
    reference = f"{begin}<w:r><w:instrText>REF x</w:instrText></w:r>{separate}{run('4.2')}{end}"
    content = f"<w:hyperlink>{run('Zie ')}</w:hyperlink>{reference}<w:fldSimple>{run(' hierna.')}</w:fldSimple>"
    assert read(f"<w:sdt><w:sdtPr/><w:sdtContent>{paragraph(content)}</w:sdtContent></w:sdt>") == ["Zie 4.2 hierna."]


def test_a_text_box_is_read_once(read):
    box = f"<w:pict><w:txbxContent>{paragraph('In het kader.')}</w:txbxContent></w:pict>"
    both = f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
    assert read(paragraph(f"<w:r>{both}</w:r>{run('Ernaast.')}")) == ["Ernaast.", "In het kader."]


def test_notes_follow_the_body_and_page_edges_are_noise(read):
    body = paragraph(run("Een jaar.") + '<w:r><w:footnoteReference w:id="2"/></w:r>')
    notes = "".join(f'<w:footnote w:id="{n}">{paragraph(f"Noot {n}.")}</w:footnote>' for n in (1, 2))
    texts = read(body, footnotes=notes, header=paragraph("Boven"), footer=paragraph("Onder"))
    assert texts == [("Boven", "page furniture"), "Een jaar.", "Noot 2.", ("Onder", "page furniture")]


@pytest.mark.parametrize(("switch", "reason"), [("vanish", "hidden text"), ("strike", "struck out")])
def test_text_that_does_not_count_is_listed_apart(read, switch, reason):
    content = run("Dit is ") + run("niet ", f"<w:{switch}/>") + run("gratis.", f'<w:{switch} w:val="0"/>')
    assert read(paragraph(content)) == ["Dit is gratis.", ("niet", reason)]


def test_a_line_break_splits_unless_the_sentence_goes_on(read):
    lines = ["Wij melden een lek", "zodra het kan:", "a) per post;", "Plaats: Ede"]
    content = "<w:r><w:br/></w:r>".join(map(run, lines))
    assert read(paragraph(content)) == ["Wij melden een lek zodra het kan:", "a) per post;", "Plaats: Ede"]


def test_tables_of_data_give_rows_and_layout_tables_give_paragraphs(read):
    clauses = [f"3.{number} Wij bewaren de logboeken een jaar." for number in (1, 2)]
    rows = [
        ["Opslag", "", paragraph("Ede") + paragraph("Gent")],
        ["2.1", "Wij zwijgen."],
        ["Bewaren", "".join(map(paragraph, clauses))],
        ["Binnenin", table(["Naam", "Land"], ["Bode", "Peru"])],
    ]
    expected = ["Opslag | Ede Gent", "2.1 Wij zwijgen.", "Bewaren", *clauses, "Binnenin", "Naam | Land", "Bode | Peru"]
    assert read(table(*rows)) == expected


def test_entities_are_refused(read, tmp_path):
    (tmp_path / "other.txt").write_text("elders")
    with pytest.raises(ClausuleError, match="entities"):
        read(paragraph("&x;"), prolog=f'<!DOCTYPE d [<!ENTITY x SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>')


def test_an_archive_over_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 5_000)
    with pytest.raises(ClausuleError, match="unpacks to more"):
        read(paragraph("a" * 5_000))


def test_an_embedded_file_is_not_skipped_silently(read):
    with pytest.raises(ClausuleError, match="embedded file"):
        read(paragraph("Begin."), "<w:altChunk/>")


def test_a_damaged_file_gives_a_message_or_its_whole_text(tmp_path):
    path = write_docx(tmp_path / "a.docx", paragraph("Heel."))
    whole = path.read_bytes()
    for position in range(0, len(whole), 2):
        path.write_bytes(whole[:position] + bytes([whole[position] ^ 0xFF]) + whole[position + 1 :])
        try:
            assert [block.text for block in read_document(path).blocks] == ["Heel."]
        except ClausuleError as error:
            assert "a.docx" in str(error)


def test_pages_are_counted_once_from_the_breaks_that_word_recorded(tmp_path):
    recorded, typed = "<w:r><w:lastRenderedPageBreak/></w:r>", '<w:r><w:br w:type="page"/></w:r>'
    cut = paragraph(run("Boven ") + recorded + run("onder"))
    body = [paragraph(run("Een.") + typed), paragraph(recorded + run("Twee.")), table([cut, cut]), paragraph("Drie.")]
    document = read_document(write_docx(tmp_path / "a.docx", *body))
    assert [document.page_at(block, 0) for block in range(4)] == [1, 2, 2, 3]
    assert document.page_at(2, len("Boven ")) == 3
    assert read_document(write_docx(tmp_path / "b.docx", body[0], body[3])).page_at(1, 0) is None
