import textwrap

import pytest

from clausule.documents import limits
from clausule.documents.reading import read_document
from clausule.errors import ClausuleError
from tests.documents.word_files import definition, item, level, numbered_list, paragraph, table, write_docx

LONG = (
    "De kwekerij bewaart de adressen van haar afnemers niet langer dan nodig is voor het bezorgen van de bollen "
    "en wist ze daarna uit alle bestanden, ook uit de reservekopieën die zij elders heeft ondergebracht."
)
BLOCKS = [
    "Artikel 1 Bewaren",
    f"1. {LONG}",
    "2. Dit geldt voor:",
    "• namen;",
    "• adressen.",
    "Wie | Waar",
    "Bode | Ede",
]


def test_one_contract_gives_the_same_blocks_in_every_format(tmp_path):
    numbering = definition(0, level(0, "decimal", "%1."), level(1, "bullet", "o")) + numbered_list(1, 0)
    items = item(LONG), item("Dit geldt voor:"), item("namen;", 1, 1), item("adressen.", 1, 1)
    rows = table(["Wie", "Waar"], ["Bode", "Ede"])
    write_docx(tmp_path / "a.DOCX", paragraph(BLOCKS[0]), *items, rows, numbering=numbering)
    tabbed = [block.replace(" | ", "\t") for block in BLOCKS]
    sources = {
        "a.Htm": f"<h2>{BLOCKS[0]}</h2><ol><li>{LONG}<li>Dit geldt voor:<ul><li>namen;<li>adressen.</ul></ol>"
        "<table><tr><th>Wie<th>Waar<tr><td>Bode<td><td>Ede</table>",
        "a.md": f"# {BLOCKS[0]}\n1. {textwrap.fill(LONG)}\n2. Dit geldt voor:\n   - namen;\n   - *adressen*.\n\n"
        "|Wie|Waar|\n|-|-|\n|Bode|Ede|",
        "a.TXT": "\r\n".join(tabbed),
        "wrapped.txt": "\n".join(textwrap.fill(line, 60) if "\t" not in line else line for line in tabbed),
    }
    for name, source in sources.items():
        (tmp_path / name).write_bytes(source.encode())
    for path in tmp_path.iterdir():
        assert [block.text for block in read_document(path).blocks] == BLOCKS, path.name


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", None, "does not exist"),
        ("a.docx", b"", "is empty"),
        ("a.txt", b" \n\n", "no text"),
        ("a.md", b"---\n", "no text"),
        ("a.html", b"<script>tekst()</script>", "no text"),
        ("a.DOC", b"x", "Save it as .docx"),
        ("a.odt", b"x", "Save it as .docx"),
        ("a.png", b"x", "not supported"),
        ("a.txt", b"{\\rtf1 tekst}", "is not text"),
        ("a.docx", b"tekst", "corrupt"),
        ("a.docx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "password"),
        pytest.param("a.html", b"<div>a" * 5000, "cannot be read as HTML", id="deep html"),
        pytest.param("a.md", b"a\n" + b">" * 100 + b"b", "too deeply", id="deep markdown"),
    ],
)
def test_refusals_name_the_file_and_the_cause(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(ClausuleError, match=f"{name}.*{cause}"):
        read_document(tmp_path / name)


@pytest.mark.parametrize("limit", ["MAX_FILE_BYTES", "MAX_BLOCKS", "MAX_BLOCK_CHARACTERS"])
def test_limits(tmp_path, monkeypatch, limit):
    (tmp_path / "a.txt").write_text("Eerst.\nDan.\nSlot.")
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(ClausuleError, match=r"a\.txt.*limit (is|of) 2"):
        read_document(tmp_path / "a.txt")


def test_a_locked_file_is_named(tmp_path, monkeypatch):
    def locked(path):
        raise PermissionError(13, "Permission denied")

    (tmp_path / "a.txt").write_text("Tekst.")
    monkeypatch.setattr("pathlib.Path.read_bytes", locked)
    with pytest.raises(ClausuleError, match=r"a\.txt cannot be read: Permission denied"):
        read_document(tmp_path / "a.txt")
