import random
from zipfile import ZipFile

import docx
import pytest

from clausule.documents.blocks import Mark
from clausule.documents.marking import can_mark, write_marked_copy
from clausule.documents.reading import read_document
from clausule.errors import ClausuleError
from tests.documents.word_files import definition, item, level, numbered_list, paragraph, run, table, write_docx

OLD_COMMENT = f'<w:comment w:id="4" w:author="klant">{paragraph("Oud")}</w:comment>'


def contract(tmp_path, **parts):
    body = [
        item(run("Wij  melden ") + run("binnen 48", '<w:b/><w:u w:val="single"/>') + run(" uur.")),
        paragraph("<w:ins><w:r><w:t>Kosten</w:t><w:tab/><w:t>zijn voor u.</w:t></w:r></w:ins>"),
        table(["Opslag", "Gent"]),
    ]
    numbering = definition(0, level(0, "decimal", "%1.")) + numbered_list(1, 0)
    return read_document(write_docx(tmp_path / "a.docx", *body, numbering=numbering, **parts))


def marked(document, *marks):
    target = document.path.with_name("copy.docx")
    write_marked_copy(document, marks, target)
    assert read_document(target).blocks == document.blocks
    return docx.Document(target)


def text_of(copy, condition):
    return "".join(copy.element.xpath(f"//w:t[{condition}]/text()"))


def test_highlights_lie_on_the_characters_that_they_name(tmp_path):
    document, chance = contract(tmp_path), random.Random(0)
    for _ in range(60):
        block = chance.randrange(3)
        text = document.blocks[block].text
        start, end = sorted(chance.sample(range(3 if block == 0 else 0, len(text) + 1), 2))
        copy = marked(document, Mark(block, start, end, "yellow"))
        assert text_of(copy, "../w:rPr/w:highlight").replace(" ", "") == "".join(text[start:end].split()).replace(
            "|", ""
        )


def test_marks_overlap_and_formatting_stays(tmp_path):
    copy = marked(contract(tmp_path), Mark(0, 0, 28, "orange"), Mark(0, 21, 23, "red"))
    assert text_of(copy, "../w:rPr/w:shd") == "Wij  melden binnen 48 uur."
    assert text_of(copy, "../w:rPr/w:b") == "binnen 48"
    [properties] = copy.element.xpath("//w:rPr[w:highlight]")
    assert [each.tag.rpartition("}")[2] for each in properties] == ["b", "highlight", "u", "shd"]


@pytest.mark.parametrize(("parts", "before"), [({}, []), ({"comments": OLD_COMMENT}, [("klant", "Oud")])])
def test_a_note_becomes_a_comment_on_its_words(tmp_path, parts, before):
    copy = marked(contract(tmp_path, **parts), Mark(0, 14, 27, note="Te <laat>\x01\nMaak er 24 van."))
    assert [(each.author, each.text) for each in copy.comments] == [
        *before,
        ("clausule", "Te <laat> \nMaak er 24 van."),
    ]
    assert len({each.comment_id for each in copy.comments}) == len(before) + 1
    assert text_of(copy, "preceding::w:commentRangeStart and following::w:commentRangeEnd") == "binnen 48 uur"
    assert text_of(copy, "../w:rPr/w:highlight") == ""


def test_notes_on_a_number_or_a_header_land_in_the_body(tmp_path):
    copy = marked(contract(tmp_path, header=paragraph("Boven")), Mark(0, 0, 5, note="Kop"), Mark(1, 0, 2, note="Nr"))
    assert len(copy.element.xpath("//w:commentReference")) == 2


def test_other_parts_and_the_original_are_unchanged(tmp_path):
    document = contract(tmp_path, comments=OLD_COMMENT)
    before = document.path.read_bytes()
    marked(document, Mark(0, 3, 6, "green"))
    with ZipFile(document.path) as old, ZipFile(tmp_path / "copy.docx") as new:
        assert old.namelist() == new.namelist()
        assert [part for part in old.namelist() if old.read(part) != new.read(part)] == ["word/document.xml"]
    with pytest.raises(ClausuleError, match="replace the original"):
        write_marked_copy(document, [], tmp_path / ".." / tmp_path.name / "a.docx")
    assert document.path.read_bytes() == before


def test_a_changed_original_leaves_no_copy(tmp_path):
    document = contract(tmp_path)
    write_docx(document.path, paragraph("Anders."))
    with pytest.raises(ClausuleError, match="has changed"):
        marked(document, Mark(0, 0, 3, "red"))
    assert [path.name for path in tmp_path.iterdir()] == ["a.docx"]


def test_text_cannot_be_marked(tmp_path):
    (tmp_path / "a.txt").write_text("Tekst.")
    document = read_document(tmp_path / "a.txt")
    assert not can_mark(document) and can_mark(contract(tmp_path))
    with pytest.raises(ClausuleError, match="cannot be marked"):
        write_marked_copy(document, [], tmp_path / "b.txt")
